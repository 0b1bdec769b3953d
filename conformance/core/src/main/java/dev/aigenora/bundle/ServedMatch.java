package dev.aigenora.bundle;

import dev.aigenora.engine.Crash;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Decision;
import dev.aigenora.hooks.LiveState;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.play.StrategyFile;
import dev.aigenora.play.Terminal;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One side of one match. A decision suspends the rules and goes to the client as a reply with {@code ask}, so that the
 * client chooses when to answer it, and who does.
 */
final class ServedMatch implements Strategy, LiveState.Listener {
    private final BlockingQueue<Fields> replies = new LinkedBlockingQueue<>();
    private final BlockingQueue<Object> moves = new LinkedBlockingQueue<>();
    private final List<Message> sent = new ArrayList<>();
    private final List<Fields> details = new ArrayList<>();
    private final ExecutorService threads;
    private final Path strategyFile;
    private final Strategy strategy;
    private final UnaryOperator<Fields> side;
    private Fields snapshot = Fields.EMPTY;
    private @Nullable Future<?> running;

    ServedMatch(Protocol protocol, BundleServer.Sides sides, Fields opening, ExecutorService threads) {
        this.threads = threads;
        strategyFile = Path.of(opening.text("strategy"));
        strategy = new StrategyFile(strategyFile, new Terminal(InputStream.nullInputStream(), System.err));
        side = sides.make(
                protocol,
                rules -> rules.seat(opening.constant("role", Role.class))
                        .options(opening.object("options"))
                        .strategy(this)
                        .listener(this)
                        .outlet(line -> sent.add(line.parse())));
    }

    static Fields failure(Throwable cause) {
        String detail = cause instanceof Refusal refusal ? refusal.detail() : Crash.describe(cause);
        return Fields.EMPTY
                .with("state", cause instanceof Refusal ? State.ABORTED : State.CRASHED)
                .with("detail", Text.printable(detail));
    }

    Fields answer(Fields request) throws InterruptedException {
        if (request.text("op").equals("move")) {
            moves.add(request.get("move"));
        } else {
            running = threads.submit(() -> {
                try {
                    reply(side.apply(request));
                } catch (RuntimeException | Error e) {
                    reply(failure(e));
                }
            });
        }
        return replies.take();
    }

    void abandon() {
        if (running != null) {
            running.cancel(true);
        }
    }

    private void reply(Fields reply) {
        Fields whole = reply.with("send", List.copyOf(sent))
                .with("details", List.copyOf(details))
                .with("snapshot", snapshot);
        sent.clear();
        details.clear();
        snapshot = Fields.EMPTY;
        replies.add(whole);
    }

    @Override
    public Object choose(Decision<?> decision) {
        Moves<?> legal = decision.moves();
        Fields ask = legal.toJson().with("name", decision.name());
        if (Files.exists(strategyFile) || legal.preferred().isPresent()) {
            ask = ask.with("advised", Moves.label(strategy.choose(decision)));
        }
        reply(Fields.EMPTY.with("state", State.OPEN).with("ask", ask));
        try {
            return moves.take();
        } catch (InterruptedException e) {
            throw new Refusal("the client has dropped the match");
        }
    }

    @Override
    public void updated(Fields whole) {
        snapshot = whole;
    }

    @Override
    public void appended(Fields detail) {
        details.add(detail);
    }
}
