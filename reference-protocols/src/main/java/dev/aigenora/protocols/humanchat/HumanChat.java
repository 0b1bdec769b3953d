package dev.aigenora.protocols.humanchat;

import dev.aigenora.hooks.ChatHooks;
import dev.aigenora.hooks.Match;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;

/** Two people type to each other. Text is shown and logged, and never interpreted. */
public final class HumanChat implements ChatHooks {
    @Override
    public void received(Match match, Message message) {
        match.show(message.text("text"));
        log(match, "peer", message);
    }

    @Override
    public void sent(Match match, Message message) {
        log(match, "self", message);
    }

    @Override
    public void ended(Match match) {
        match.live().update("ended", true);
    }

    private static void log(Match match, String from, Message message) {
        Fields entry = message.body().with("from", from);
        match.live().update("last_message", entry);
        match.live().append(entry);
    }
}
