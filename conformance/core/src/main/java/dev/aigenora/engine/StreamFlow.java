package dev.aigenora.engine;

import dev.aigenora.hooks.StreamHooks;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import java.util.function.Consumer;

/** {@code mental_poker}, whose hooks bring their own engine. */
final class StreamFlow implements Flow, StreamHooks.Outlet {
    private final Engine engine;
    private final Context match;
    private final StreamHooks hooks;
    private Consumer<Message> receiver = message -> {};

    StreamFlow(Engine engine, Context match, StreamHooks hooks) {
        this.engine = engine;
        this.match = match;
        this.hooks = hooks;
    }

    @Override
    public void begin() {
        receiver = hooks.begin(match, this);
    }

    @Override
    public void receive(Message message) {
        receiver.accept(message);
    }

    @Override
    public void send(Message message) {
        engine.send(message);
    }

    @Override
    public void complete(Outcome outcome) {
        engine.noteOutcome(Message.of("end").with("winner", outcome));
        engine.complete();
    }
}
