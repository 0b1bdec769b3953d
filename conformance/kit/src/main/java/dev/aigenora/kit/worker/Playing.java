package dev.aigenora.kit.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.engine.State;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.target.JavaHooks;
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
    private static final int PORT = 7654;

    private final Job job;
    private final Terminal terminal;
    private final Spec spec;
    private final Fields options;
    private final Deque<Target> targets = new ArrayDeque<>();

    private Playing(Job job, Terminal terminal) {
        this.job = job;
        this.terminal = terminal;
        this.spec = job.subject().readSpec().requireSound();
        this.options = job.text("profile")
                .map(spec.parameters()::profile)
                .orElse(Fields.EMPTY)
                .withAll(typed(job.text("options").orElse("{}")));
        String problem = spec.parameters().problem(options);
        if (problem != null) {
            throw new BadInput("The option " + problem + ".");
        }
        spec.parameters().warnings(options).forEach(terminal::print);
    }

    static Summary run(Job job, PrintStream console) {
        Playing playing = new Playing(job, new Terminal(System.in, console));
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
        Optional<String> named = job.text("role");
        if (!named.orElse("host").matches("host|guest")) {
            throw new BadInput("aigenora.role is " + Text.quote(named.get()) + ", not host or guest.");
        }
        Path folder = job.output().resolve("play");
        job.with("output", named.map(folder::resolve).orElse(folder)).results().requireFree(List.of("transcript.json"));
        Played played;
        if (named.isEmpty()) {
            Subject guest = job.json().has("opponent_subject")
                    ? Subject.from(job.json().object("opponent_subject"))
                    : job.subject();
            Path state = job.path("state").orElse(folder);
            played = Session.watch(
                    session(job.subject(), Role.HOST, state.resolve("host"), false),
                    session(guest, Role.GUEST, state.resolve("guest"), true));
        } else {
            Role role = named.get().equals("host") ? Role.HOST : Role.GUEST;
            folder = folder.resolve(role.toString());
            played = overTcp(session(job.subject(), role, job.path("state").orElse(folder), true), role);
        }
        return save(played, folder.resolve("transcript.json"));
    }

    private Played overTcp(Session session, Role role) {
        String address = job.text("address").orElse("127.0.0.1");
        long port = job.number("port", 0, PORT);
        if (port > 65_535) {
            throw new BadInput("aigenora.port is " + port + ", not from 0 to 65535.");
        }
        try (Socket socket =
                role == Role.HOST ? Tcp.host(address, (int) port, terminal) : Tcp.join(address, (int) port)) {
            return session.over(socket.getInputStream(), socket.getOutputStream());
        } catch (IOException e) {
            throw new BadInput("The connection failed: " + e.getMessage(), e);
        }
    }

    /** The user's own side is the one that the coach and a named strategy file steer. */
    private Session session(Subject subject, Role role, Path state, boolean own) {
        JavaHooks hooks = subject.hooks();
        Session session;
        if (hooks != null && job.loads(subject)) {
            Strategy file = new StrategyFile(
                    job.existing("strategy").filter(path -> own).orElse(state.resolve("strategy.json")), terminal);
            session = Session.of(hooks.load()
                    .seat(role)
                    .options(options)
                    .strategy(own && job.flag("coach") ? new Coach(terminal, file) : file)
                    .listener(new StateFolder(state)));
        } else if (!subject.isPlayable() || !spec.mode().isTwoParty()) {
            throw new BadInput(
                    "There is nothing to play: that takes a two-party spec with a hooks.py or an aigenora.command.");
        } else if (own && (job.flag("coach") || job.text("strategy").isPresent())) {
            throw new BadInput("A coach or a strategy can steer only Java hooks outside the sandbox, and the " + role
                    + " is not that.");
        } else {
            Target target = subject.open(job, subject.readSpec().requireSound(), false);
            targets.add(target);
            long seed = hooks != null ? JvmTarget.UNSEEDED : new SecureRandom().nextLong(1L << 53);
            session = Session.of(target.spec(), role, target.open(role, options, seed, Steering.none(role)));
        }
        session.terminal(terminal).inbox(state.resolve("inbox.jsonl"));
        return job.text("timeout").isPresent() ? session.timeout(job.seconds("timeout", Duration.ZERO)) : session;
    }

    private Summary save(Played played, Path file) {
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
        job.with("output", file.getParent())
                .results()
                .write(
                        Disk.name(file),
                        new Recording(
                                        spec.name(),
                                        spec.id(),
                                        options,
                                        rows,
                                        outcome,
                                        Optional.empty(),
                                        Optional.empty())
                                .toText());
        return Summary.of(completed, List.of("Replay: " + job.layout().replay(file)));
    }
}
