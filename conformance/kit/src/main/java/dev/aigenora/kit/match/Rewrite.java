package dev.aigenora.kit.match;

import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.SealForm;
import dev.aigenora.kit.scenario.Spelling;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the line that an edit puts in place of a frame; null if the edit does not fit that frame. */
final class Rewrite {
    private Rewrite() {}

    static Line line(Object value) {
        return value instanceof Fields fields ? Line.of(Message.of(fields)) : Line.of(value.toString());
    }

    static @Nullable Line frame(Edit edit, Frame frame, Transcript sofar) {
        Message message = frame.message();
        String field = edit.field();
        Fields settings = edit.settings();
        return switch (edit.op()) {
            case SET -> Line.of(message.with(field, edit.value()));
            case REMOVE -> Line.of(message.without(field));
            case REPLACE -> line(edit.value());
            case SPELL -> Line.of(Spelling.of(edit).apply(message));
            case SHIFT -> shift(message, field, edit.value());
            case DIGIT -> digit(message, field, edit.value());
            case COPY_PEER -> copy(message, edit.value(), frame.from().peer(), sofar);
            case COPY_OWN -> copy(message, edit.value(), frame.from(), sofar);
            case RECOMMIT ->
                Line.of(message.with(field, SealForm.of(edit).hash(settings.get("value"), settings.text("nonce"))));
            case MIRROR -> {
                Message theirs = latest(sofar, frame.from().peer(), List.of(settings.text("peer_hash_field")));
                yield theirs == null
                        ? null
                        : Line.of(message.with(field, theirs.get(settings.text("peer_hash_field"))));
            }
            default -> throw new IllegalArgumentException("edit: " + edit.op() + " does not rewrite a frame");
        };
    }

    /** The reveal that goes with a forged or mirrored commitment. */
    static @Nullable Line opening(Edit edit, Frame frame, Transcript sofar) {
        Fields settings = edit.settings();
        Fields opened = settings;
        if (settings.has("opening")) {
            // How the hash is made is not known, so everything that might go into it is copied.
            return copy(frame.message(), settings.get("fields"), frame.from().peer(), sofar);
        } else if (edit.op() == Edit.Op.MIRROR) {
            String value = settings.text("peer_value_field");
            String nonce = settings.text("peer_nonce_field");
            Message theirs = latest(sofar, frame.from().peer(), List.of(value, nonce));
            if (theirs == null) {
                return null;
            }
            opened = Fields.EMPTY.with("value", theirs.get(value)).with("nonce", theirs.get(nonce));
        }
        return Line.of(frame.message()
                .with(settings.text("value_field"), opened.get("value"))
                .with(settings.text("nonce_field"), opened.get("nonce")));
    }

    private static @Nullable Line shift(Message message, String field, Object by) {
        if (!(message.find(field) instanceof Long number) || !(by instanceof Long || by instanceof BigInteger)) {
            return null;
        }
        BigInteger step = by instanceof BigInteger big ? big : BigInteger.valueOf((Long) by);
        return Line.of(message.with(field, step.add(BigInteger.valueOf(number))));
    }

    private static @Nullable Line digit(Message message, String field, Object position) {
        if (!(message.find(field) instanceof String hex) || hex.isEmpty() || !(position instanceof Long at)) {
            return null;
        }
        char[] digits = hex.toCharArray();
        int index = Math.floorMod(at, digits.length);
        digits[index] = digits[index] == '1' ? '2' : '1';
        return Line.of(message.with(field, new String(digits)));
    }

    private static @Nullable Line copy(Message message, Object listed, Role source, Transcript sofar) {
        List<String> names = Fields.EMPTY.with("fields", listed).list("fields", String.class);
        Message from = latest(sofar, source, names);
        if (from == null) {
            return null;
        }
        Message copy = message;
        for (String name : names) {
            copy = copy.with(name, from.get(name));
        }
        return Line.of(copy);
    }

    private static @Nullable Message latest(Transcript sofar, Role sender, List<String> fields) {
        for (int i = sofar.end(); i >= 0; i--) {
            Frame frame = sofar.events.get(i).frame();
            if (frame != null && frame.from() == sender && fields.stream().allMatch(frame.message()::has)) {
                return frame.message();
            }
        }
        return null;
    }
}
