package dev.aigenora.kit.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.engine.State;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.kit.target.Unresponsive;
import dev.aigenora.play.Coach;
import dev.aigenora.play.Played;
import dev.aigenora.play.Session;
import dev.aigenora.play.StateFolder;
import dev.aigenora.play.StrategyFile;
import dev.aigenora.play.Tcp;
import dev.aigenora.play.Terminal;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigInteger;
import java.net.Socket;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Real play: both sides on this terminal, or one side over TCP. */
final class Playing {
    private static final String TRANSCRIPT = "transcript.json";

    private final Job job;
    private final Request.Play request;
    private final Terminal terminal;
    private final Spec spec;
    private final Fields options;
    private final Deque<Target> targets = new ArrayDeque<>();

    private Playing(Job job, Request.Play request, Terminal terminal) {
        this.job = job;
        this.request = request;
        this.terminal = terminal;
        this.spec = job.subject().readSpec().requireSound();
        this.options = request.profile()
                .map(spec.parameters()::profile)
                .orElse(Fields.EMPTY)
                .withAll(typed(request.options()));
        String problem = spec.parameters().problem(options);
        if (problem != null) {
            throw new BadInput("The option " + problem + ".");
        }
        spec.parameters().warnings(options).forEach(terminal::print);
    }

    static Summary run(Job job, Request.Play request, PrintStream console) {
        Playing playing = new Playing(job, request, new Terminal(System.in, console));
        try {
            return playing.play();
        } catch (Unresponsive e) {
            throw new BadInput("The driver " + e.getMessage(), e);
        } finally {
            playing.targets.forEach(Target::close);
        }
    }

    /** Options as a JSON object, or as {@code name=value} pairs that the spec gives their types. */
    private Fields typed(String text) {
        if (text.strip().startsWith("{")) {
            return Document.parse("aigenora.options", text.getBytes(UTF_8)).root();
        }
        Fields typed = Fields.EMPTY;
        for (String pair : text.split(",", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length != 2) {
                throw new BadInput(
                        "aigenora.options has " + Text.quote(pair) + "; write name=value,name=value or a JSON object.");
            }
            String value = parts[1].strip();
            Field field = spec.parameters().fields().get(parts[0].strip());
            boolean isText = field != null && field.kind() != Kind.INTEGER && field.kind() != Kind.BOOLEAN;
            typed = typed.with(
                    parts[0].strip(),
                    isText
                            ? value
                            : value.matches("-?\\d+")
                                    ? new BigInteger(value)
                                    : value.matches("true|false") ? (Object) value.equals("true") : value);
        }
        return typed;
    }

    private Summary play() {
        Output results = job.results();
        results.requireFree(List.of(TRANSCRIPT));
        Path state = request.state().orElse(results.folder());
        return save(request.role()
                .map(role -> overTcp(session(job.subject(), role, state, true), role))
                .orElseGet(() -> Session.watch(
                        session(job.subject(), Role.HOST, state.resolve("host"), false),
                        session(request.opponent().orElse(job.subject()), Role.GUEST, state.resolve("guest"), true))));
    }

    private Played overTcp(Session session, Role role) {
        try (Socket socket = role == Role.HOST
                ? Tcp.host(request.address(), request.port(), terminal)
                : Tcp.join(request.address(), request.port())) {
            return session.over(socket.getInputStream(), socket.getOutputStream());
        } catch (IOException e) {
            throw new BadInput("The connection failed: " + e.getMessage(), e);
        }
    }

    /** The user's own side is the one that the coach and a named strategy file steer. */
    private Session session(Subject subject, Role role, Path state, boolean own) {

        Session session;
        if (job.conditions().loads(subject)) {
            Strategy file = new StrategyFile(
                    request.strategy().filter(path -> own).orElse(state.resolve("strategy.json")), terminal);
            session = Session.of(subject.hooks()
                    .orElseThrow()
                    .load()
                    .seat(role)
                    .options(options)
                    .strategy(own && request.coach() ? new Coach(terminal, file) : file)
                    .listener(new StateFolder(state)));
        } else if (!subject.isPlayable() || !spec.mode().isTwoParty()) {
            throw new BadInput(
                    "There is nothing to play: that takes a two-party spec with a hooks.py or an aigenora.command.");
        } else if (own && (request.coach() || request.strategy().isPresent())) {
            throw new BadInput("A coach or a strategy can steer only Java hooks outside the sandbox, and the " + role
                    + " is not that.");
        } else {
            Target target = job.open(subject, subject.readSpec().requireSound());
            targets.add(target);
            long seed = subject.hooks().isPresent() ? JvmTarget.UNSEEDED : new SecureRandom().nextLong(1L << 53);
            session = Session.of(target.spec(), role, target.open(role, options, seed, Steering.none(role)));
        }
        session.terminal(terminal).inbox(state.resolve("inbox.jsonl"));
        return request.timeoutSeconds()
                .map(Duration::ofSeconds)
                .map(session::timeout)
                .orElse(session);
    }

    private Summary save(Played played) {
        boolean completed = played.last().state() == State.COMPLETED;
        if (played.wire().isEmpty()) {
            return Summary.of(completed, List.of("No frame was exchanged."));
        }
        List<Row> rows = played.wire().stream()
                .map(frame -> Row.of(frame.from(), frame.line()))
                .toList();
        // A chat whose peer just left has no last frame that would complete it again.
        boolean ended = completed
                && (spec.mode() != Mode.FREE
                        || rows.get(rows.size() - 1).action().equals("end"));
        Optional<Outcome> outcome = ended ? Optional.of(played.last().outcome()) : Optional.empty();
        job.results()
                .write(
                        TRANSCRIPT,
                        new Recording(
                                        spec.name(),
                                        spec.id(),
                                        options,
                                        rows,
                                        outcome,
                                        Optional.empty(),
                                        Optional.empty())
                                .toText());
        return Summary.of(
                completed,
                List.of("Replay: " + job.layout().replay(job.results().folder().resolve(TRANSCRIPT))));
    }
}
