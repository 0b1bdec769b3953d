package dev.aigenora.kit;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A target whose replies pass through a function, made anew for each side, to do what our engine would not. */
record Wrapped(Target inner, Supplier<BiFunction<Event.Input, Reply, Reply>> filters) implements Target {
    static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public Spec spec() {
        return inner.spec();
    }

    @Override
    public boolean followsPlans() {
        return inner.followsPlans();
    }

    @Override
    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
        Endpoint side = inner.open(role, options, seed, steering);
        BiFunction<Event.Input, Reply, Reply> filter = filters.get();
        return new Endpoint() {
            private Reply ending;

            private Reply pass(Event.Input input, Reply reply) {
                if (ending != null) {
                    return Reply.of(List.of(), ending.state(), ending.outcome(), "");
                }
                Reply filtered = filter.apply(input, reply);
                ending = filtered.isOpen() ? null : filtered;
                return filtered;
            }

            @Override
            public Reply start() {
                return pass(Event.Input.START, side.start());
            }

            @Override
            public Reply receive(Line line) {
                return pass(Event.Input.FRAME, side.receive(line));
            }

            @Override
            public Reply disconnect() {
                return pass(Event.Input.CLOSE, side.disconnect());
            }

            @Override
            public Reply say(String text) {
                return pass(Event.Input.SAY, side.say(text));
            }

            @Override
            public Reply leave() {
                return pass(Event.Input.LEAVE, side.leave());
            }
        };
    }
}
