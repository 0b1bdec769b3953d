package dev.aigenora.engine;

import dev.aigenora.hooks.ChatHooks;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.RequestHooks;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.StreamHooks;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What every mode shares: validation in both directions, the handshake, the length limit and the three endings. */
final class Engine implements Endpoint {
    private final Seat seat;
    private final Spec spec;
    private final Role role;
    private final List<Line> outbox = new ArrayList<>(2);
    private @Nullable Hooks hooks;
    private @Nullable Context context;
    private @Nullable Flow flow;
    private @Nullable Line withheld;
    private State state = State.OPEN;
    private Outcome lastNamed = Outcome.NONE;
    private String detail = "";
    private long framesLeft = Long.MAX_VALUE;

    Engine(Seat seat) {
        this.seat = seat;
        this.spec = seat.protocol.spec();
        this.role = seat.role;
    }

    @Override
    public Reply start() {
        if (hooks != null) {
            throw new IllegalStateException("the match has already started");
        }
        return step(() -> {
            hooks = seat.protocol.newHooks();
            context = new Context(seat, hooks);
            requireTerms("the option ", seat.options);
            hooks.init(context);
            if (role == Role.GUEST) {
                send(hooks.join(context));
            }
        });
    }

    @Override
    public Reply receive(Line line) {
        return step(() -> {
            Message message = line.parse();
            String problem = spec.problem(role.peer(), message);
            if (problem != null) {
                throw new Refusal("invalid_message", problem);
            }
            if (message.is("error")) {
                end(State.ABORTED, "the " + role.peer() + " refused: " + Text.quote(message.body()));
            } else if (flow == null) {
                handshake(message);
            } else {
                Refusal.require(
                        !message.is("join") && !message.is("ready"), "unexpected_action", "the handshake is over");
                Refusal.require(framesLeft > 0, Length.EXCEEDED);
                count(message);
                flow.receive(message);
            }
        });
    }

    @Override
    public Reply disconnect() {
        return step(() -> {
            if (flow instanceof ChatFlow chat) {
                chat.end();
            } else {
                end(State.ABORTED, "the " + role.peer() + " left before the end");
            }
        });
    }

    @Override
    public Reply say(String text) {
        return asUser(chat -> chat.say(text));
    }

    @Override
    public Reply leave() {
        return asUser(ChatFlow::leave);
    }

    private Reply asUser(Consumer<ChatFlow> action) {
        return step(() -> {
            if (flow instanceof ChatFlow chat) {
                action.accept(chat);
            } else {
                detail = "there is no open chat";
            }
        });
    }

    private void handshake(Message message) {
        Hooks rules = Objects.requireNonNull(hooks, "call start() first");
        Context match = Objects.requireNonNull(context);
        String usual = role == Role.HOST ? "join" : "ready";
        if (spec.schema(role.peer(), usual) != null) {
            message.expect("action", usual);
        }
        requireTerms("the term ", message);
        Message ready = role == Role.HOST ? rules.ready(match, message) : message;
        match.terms = ready.body();
        // The host starts before it sends, so that it never offers terms that its own rules refuse.
        rules.start(match, ready);
        if (role == Role.HOST) {
            send(ready);
        }
        framesLeft = spec.mode() == Mode.FREE ? Long.MAX_VALUE : Length.limit(match.options(), match.terms);
        flow = flow(rules, match);
        flow.begin();
    }

    private Flow flow(Hooks rules, Context match) {
        Mode mode = spec.mode();
        if (mode == Mode.SIMULTANEOUS_ROUND && rules instanceof RoundHooks<?> rounds) {
            return new RoundFlow<>(this, match, rounds);
        } else if ((mode == Mode.SESSION_LOOP || (mode == Mode.REQUEST_RESPONSE && rules instanceof Model))
                && rules instanceof TurnHooks turns) {
            return new TurnFlow(this, match, turns);
        } else if (mode == Mode.REQUEST_RESPONSE && rules instanceof RequestHooks service) {
            return new TurnFlow(this, match, new OneTurn(service));
        } else if (mode == Mode.FREE && rules instanceof ChatHooks chat) {
            return new ChatFlow(this, match, chat);
        } else if (mode == Mode.MENTAL_POKER && rules instanceof StreamHooks cards) {
            return new StreamFlow(this, match, cards);
        }
        throw new IllegalStateException(rules.getClass().getName() + " does not implement the hooks of " + mode);
    }

    private void requireTerms(String what, Fields terms) {
        String problem = spec.parameters().problem(terms);
        if (problem != null) {
            throw new Refusal("invalid_message", what + problem);
        }
    }

    void send(Message message) {
        Line line = Line.of(message);
        String problem = line.length() > Line.MAX_BYTES ? "it is longer than 8 MiB" : spec.problem(role, message);
        if (problem != null) {
            withheld = line;
            throw new IllegalStateException("the hooks tried to send an invalid frame: " + problem);
        }
        count(message);
        if (seat.outlet == null) {
            outbox.add(line);
        } else {
            seat.outlet.accept(line);
        }
        if (message.is("error")) {
            end(State.ABORTED, "refused: " + Text.pairs(message.body()));
        }
    }

    private boolean isOpen() {
        return state == State.OPEN;
    }

    void complete() {
        end(State.COMPLETED, "");
    }

    private void count(Message message) {
        framesLeft--;
        noteOutcome(message);
    }

    void noteOutcome(Message message) {
        lastNamed = message.outcome().orElse(lastNamed);
    }

    private void end(State ending, String why) {
        if (isOpen()) {
            state = ending;
            detail = why;
        }
    }

    private Reply step(Runnable action) {
        if (isOpen()) {
            detail = "";
            try {
                action.run();
            } catch (Refusal refusal) {
                refuse(refusal);
            } catch (OutOfMemoryError e) {
                throw e;
            } catch (Throwable crash) {
                end(State.CRASHED, withheld == null ? Crash.describe(crash) : String.valueOf(crash.getMessage()));
            }
        }
        Reply reply = new Reply(
                drain(outbox),
                state,
                state == State.COMPLETED ? lastNamed : Outcome.NONE,
                detail,
                context == null ? List.of() : drain(context.shown),
                withheld,
                context == null ? 0 : context.live().revision());
        withheld = null;
        return reply;
    }

    private void refuse(Refusal refusal) {
        String missing = refusal.missingField();
        if (!missing.isEmpty() && !declaredFields().contains(missing)) {
            end(
                    State.CRASHED,
                    "the hooks read the field " + Text.quote(missing) + ", which no message of the spec declares."
                            + Text.suggest(missing, declaredFields()));
            return;
        } else if (flow instanceof ChatFlow) {
            detail = refusal.detail();
            return;
        }
        end(State.ABORTED, refusal.detail());
        ErrorMessage.of(spec, role, refusal, flow == null ? Fields.EMPTY : flow.position())
                .ifPresent(this::send);
    }

    private List<String> declaredFields() {
        return spec.schemas().stream()
                .flatMap(schema -> schema.fields().stream())
                .map(Field::name)
                .toList();
    }

    private static <T> List<T> drain(List<T> pending) {
        List<T> taken =
                pending.isEmpty() ? List.of() : pending.size() == 1 ? List.of(pending.get(0)) : List.copyOf(pending);
        pending.clear();
        return taken;
    }
}
