package dev.aigenora.kit.match;

import dev.aigenora.engine.Reply;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;

/** A frame less the values that differ even when the play is the same. */
public final class Fingerprint {
    private Fingerprint() {}

    /** The message without hashes, nonces and the like, and if asked without ids too. */
    public static Message of(Spec spec, Frame frame, boolean dropIds) {
        return of(spec, frame.from(), frame.message(), dropIds);
    }

    private static Message of(Spec spec, Role from, Message whole, boolean dropIds) {
        Message message = whole;
        Schema schema = spec.schema(from, whole.action());
        for (Field field : schema == null ? List.<Field>of() : schema.fields()) {
            Kind kind = field.kind() == Kind.ARRAY ? field.parts().get(0).kind() : field.kind();
            if (kind.isOpaque() || (dropIds && kind == Kind.ID)) {
                message = message.without(field.name());
            }
        }
        return message;
    }

    /** What a side did about an event, for comparison with another. */
    public static List<Object> of(Spec spec, Event event) {
        Reply reply = event.reply();
        return List.of(
                reply.state(),
                reply.outcome(),
                reply.shown(),
                event.sent().stream().map(frame -> of(spec, frame, true)).toList());
    }

    /** The play of a whole match, for comparison with another. */
    public static List<Object> of(Spec spec, Transcript transcript) {
        List<Object> play = new ArrayList<>();
        transcript.wire().forEach(frame -> play.add(of(spec, frame, true)));
        for (Role role : Role.values()) {
            play.add(transcript.state(role));
            play.add(transcript.outcome(role));
        }
        return play;
    }

    /** The terms of a match, for comparison with another. */
    public static Message terms(Spec spec, Transcript match) {
        return of(spec, Role.HOST, Message.of(spec.opening(Role.HOST)).withAll(match.terms()), true);
    }

    /** The first event to which the sides replied differently in two matches, or -1. */
    public static int firstDifference(Spec spec, Transcript a, Transcript b) {
        for (int at = 0; at <= Math.min(a.end(), b.end()); at++) {
            if (!of(spec, a.events().get(at)).equals(of(spec, b.events().get(at)))) {
                return at;
            }
        }
        return -1;
    }
}
