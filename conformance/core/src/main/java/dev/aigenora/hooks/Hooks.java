package dev.aigenora.hooks;

import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Map;

/**
 * The rules of a protocol. Implement the interface of your flow mode: {@link RoundHooks}, {@link TurnHooks},
 * {@link RequestHooks} or {@link ChatHooks}.
 *
 * <p>Each side of each match gets a new instance, so keep the game in instance fields. Put {@code spec.json} beside the
 * class, and name the class in {@code META-INF/services/dev.aigenora.hooks.Hooks}. Hooks see only frames that fit the
 * spec. To refuse one, throw a {@code Refusal}; any other exception is a crash.
 *
 * <p>The methods here make up the handshake that all modes share, in the order in which they run.
 */
public sealed interface Hooks permits RoundHooks, TurnHooks, RequestHooks, ChatHooks, StreamHooks {
    /** Both sides, first of all. Refuse options that make no sense together. */
    default void init(Match match) {}

    /** The guest's opening. By default it asks for each option that the spec's {@code join} has a field for. */
    default Message join(Match match) {
        return match.fill(match.spec().opening(Role.GUEST), match.options());
    }

    /** The host's final terms. By default it grants what the guest asked for, and adds its own options. */
    default Message ready(Match match, Message join) {
        join.expect("action", match.spec().opening(Role.GUEST));
        return match.fill(match.spec().opening(Role.HOST), match.options().withAll(join.body()));
    }

    /** Both sides, once the terms are known and within the spec's parameters. Set the game up from them here. */
    default void start(Match match, Message ready) {}

    /** How a host presents itself. By default: the spec's name, type and family, and the options. */
    default Metadata metadata(Match match) {
        String type = match.spec().json().text("type", "game");
        return new Metadata(
                match.spec().name(),
                List.of(type, match.spec().family()),
                type.equals("chat") ? "chat" : "supply",
                match.options());
    }

    /** The ways of playing that a {@code strategy.json} can name. */
    default Map<String, Policy> policies() {
        return Map.of();
    }
}
