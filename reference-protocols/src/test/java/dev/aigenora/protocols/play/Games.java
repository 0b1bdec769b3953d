package dev.aigenora.protocols.play;

import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Seat;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.play.Played;
import dev.aigenora.play.Session;
import dev.aigenora.protocols.rps.RockPaperScissors;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Matches for the tests of real play. */
final class Games {
    private Games() {}

    static Seat rps(Role role, int rounds) {
        Fields options = Fields.EMPTY.with("termination", "fixed_rounds").with("best_of", rounds);
        return Protocol.of(RockPaperScissors.class).seat(role).options(options).seed(1);
    }

    static Seat seat(Class<? extends Hooks> type, Role role) {
        return Protocol.of(type).seat(role).seed(1);
    }

    static Strategy cycling(Object... moves) {
        return decision -> moves[decision.index() % moves.length];
    }

    static Played watch(Seat host, Seat guest) {
        return Session.watch(Session.of(host), Session.of(guest));
    }

    /** The values of a field in the frames that one side sent, as text. */
    static List<String> sent(Played played, Role from, String field) {
        return played.wire().stream()
                .filter(frame -> frame.from() == from)
                .flatMap(frame -> frame.line().message().stream())
                .filter(message -> message.has(field))
                .map(message -> message.get(field).toString())
                .toList();
    }

    static <T> Future<T> inBackground(Callable<T> task) {
        FutureTask<T> future = new FutureTask<>(task);
        Thread thread = new Thread(future);
        thread.setDaemon(true);
        thread.start();
        return future;
    }

    /** JSON from text with single quotes. */
    static String json(String text) {
        return text.replace('\'', '"');
    }
}
