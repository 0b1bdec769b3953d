package dev.aigenora.kit.fuzz;

import dev.aigenora.engine.Crash;
import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.rules.InputRules;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.lang.reflect.Field;
import java.util.List;

/** Turns what Jazzer's sanitizers report into a crash of the side that caused it, so that the rules judge it. */
final class Sanitized implements Target {
    private final Target target;
    private final Field lastFinding;

    Sanitized(Target target) {
        this.target = target;
        try {
            // Jazzer keeps a finding here in case the code under test swallows it, and would stop on it unless cleared.
            lastFinding = Class.forName("com.code_intelligence.jazzer.runtime.JazzerInternal")
                    .getField("lastFinding");
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this is not the Jazzer that the kit was built for", e);
        }
    }

    @Override
    public Spec spec() {
        return target.spec();
    }

    @Override
    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
        Endpoint side = target.open(role, options, seed, steering);
        return new Endpoint() {
            @Override
            public Reply start() {
                return checked(side.start());
            }

            @Override
            public Reply receive(Line line) {
                return checked(side.receive(line));
            }

            @Override
            public Reply disconnect() {
                return checked(side.disconnect());
            }

            @Override
            public Reply say(String text) {
                return checked(side.say(text));
            }

            @Override
            public Reply leave() {
                return checked(side.leave());
            }
        };
    }

    private Reply checked(Reply reply) {
        try {
            if (lastFinding.get(null) instanceof Throwable finding) {
                lastFinding.set(null, null);

                return Reply.of(
                        List.of(),
                        State.CRASHED,
                        Outcome.NONE,
                        InputRules.SANITIZER
                                + Crash.describe(finding)
                                        .replaceFirst("^" + InputRules.SANITIZER, "")
                                        .replace('\n', ' '));
            }
            return reply;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
