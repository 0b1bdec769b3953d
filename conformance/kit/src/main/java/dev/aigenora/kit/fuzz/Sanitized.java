package dev.aigenora.kit.fuzz;

import dev.aigenora.engine.Crash;
import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Model;
import dev.aigenora.kit.rules.InputRules;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Turns what Jazzer's sanitizers report into a crash of the side that caused it, so that the rules judge it. */
final class Sanitized implements Target {
    private final Target target;
    private final Field lastFinding;
    private final Set<String> steered = new HashSet<>();
    private Fields received = Fields.EMPTY;

    Sanitized(Target target) {
        this.target = target;
        try {
            // Jazzer keeps a finding here in case the code under test swallows it, and would stop on it unless cleared.
            lastFinding = Class.forName("com.code_intelligence.jazzer.runtime.JazzerInternal")
                    .getField("lastFinding");
            Predicate<Path> allowed = path -> !path.toString().contains(Tripwires.FILE_NAME);
            Class.forName("com.code_intelligence.jazzer.api.BugDetectors")
                    .getMethod("setFilePathTraversalAllowPath", Predicate.class)
                    .invoke(null, allowed);
            BiPredicate<String, Integer> connects = this::mayConnect;
            Class.forName("com.code_intelligence.jazzer.api.BugDetectors")
                    .getMethod("allowNetworkConnections", BiPredicate.class)
                    .invoke(null, connects);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("this is not the Jazzer that the kit was built for", e);
        }
    }

    /** A fixed address can equal a peer's value by chance, but three different ones do not. */
    private boolean mayConnect(String host, int port) {
        boolean echoes = received.names().stream()
                .map(received::get)
                .anyMatch(value -> value.equals((long) port)
                        || (value instanceof String text && text.length() > 2 && host.contains(text)));
        if (echoes) {
            steered.add(host + ":" + port);
        }
        return !host.contains(Tripwires.FILE_NAME) && (!echoes || steered.size() < 3);
    }

    @Override
    public Spec spec() {
        return target.spec();
    }

    @Override
    public Optional<Model<?>> model() {
        return target.model();
    }

    @Override
    public boolean followsPlans() {
        return target.followsPlans();
    }

    @Override
    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
        Endpoint side = target.open(role, options, seed, steering);
        return new Endpoint() {
            @Override
            public Reply start() {
                return checked(side::start);
            }

            @Override
            public Reply receive(Line line) {
                received = line.message().map(Message::body).orElse(Fields.EMPTY);
                return checked(() -> side.receive(line));
            }

            @Override
            public Reply disconnect() {
                return checked(side::disconnect);
            }

            @Override
            public Reply say(String text) {
                return checked(() -> side.say(text));
            }

            @Override
            public Reply leave() {
                return checked(side::leave);
            }
        };
    }

    private Reply checked(Supplier<Reply> step) {
        Reply reply;
        try {
            reply = step.get();
        } catch (Error stop) {
            // The error with which a sanitizer stops the call throws itself again at any attempt to describe it.
            return reported().orElseThrow(() -> stop);
        }
        return reported().orElse(reply);
    }

    private Optional<Reply> reported() {
        try {
            if (!(lastFinding.get(null) instanceof Throwable finding)) {
                return Optional.empty();
            }
            lastFinding.set(null, null);
            String what =
                    String.valueOf(finding.getMessage()).lines().findFirst().orElse("");
            return Optional.of(Reply.of(
                    List.of(), State.CRASHED, Outcome.NONE, InputRules.SANITIZER + ": " + what + Crash.place(finding)));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
