package dev.aigenora.engine;

import dev.aigenora.hooks.ChatHooks;
import dev.aigenora.spec.Field;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;

/** {@code free}: numbered texts in both directions, until either side ends. */
final class ChatFlow implements Flow {
    private final Engine engine;
    private final Context match;
    private final ChatHooks hooks;
    private long sent;
    private long received;

    ChatFlow(Engine engine, Context match, ChatHooks hooks) {
        this.engine = engine;
        this.match = match;
        this.hooks = hooks;
    }

    @Override
    public void begin() {}

    @Override
    public void receive(Message message) {
        if (message.is("end")) {
            end();
            return;
        }
        long seq = message.has("seq") ? message.longInteger("seq") : received;
        Refusal.require(seq > received || !message.has("seq"), "dropped a message that is not newer than the last");
        hooks.received(match, message);
        received = seq;
    }

    void say(String text) {
        Message chat = match.fill("chat", Fields.EMPTY.with("text", text).with("seq", sent + 1));
        Field field = match.spec().field(match.role(), "chat", "text");
        if (field != null && !field.accepts(text)) {
            throw new Refusal("not sent: a line must be " + field.allowed());
        }
        sent++;
        engine.send(chat);
        hooks.sent(match, chat);
    }

    void leave() {
        engine.send(Message.of("end"));
        end();
    }

    void end() {
        try {
            hooks.ended(match);
        } catch (Refusal tooLate) {
            // There is no frame left to drop.
        }
        engine.complete();
    }
}
