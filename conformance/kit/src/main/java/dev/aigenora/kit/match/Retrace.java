package dev.aigenora.kit.match;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.target.Plan;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.kit.target.Unresponsive;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Puts an implementation in one seat of a recorded match: it is given the peer's frames, and steered to make the
 * recorded moves. Where the frames do not show which move was chosen, the choices are searched.
 */
public final class Retrace {
    /**
     * How far the implementation followed the recording.
     *
     * @param at the index of the frame that it refused or did not send; the recording's length if there is none
     * @param instead what it sent in place of that frame, if anything
     * @param last its last reply
     */
    public record Result(int at, @Nullable Frame instead, Reply last, List<Steering.Choice> choices) {}

    private final Table table;
    private final Target player;
    private final Role role;
    private final Fields options;
    private final List<Frame> wire;
    private final Fields recorded;
    private final List<String> nonces = new ArrayList<>();

    public Retrace(Table table, Target player, Role role, Fields options, List<Frame> wire) {
        this.table = table;
        this.player = player;
        this.role = role;
        this.options = options;
        this.wire = wire;
        Map<String, List<Object>> values = new HashMap<>();
        for (Frame frame : wire) {
            Message message = frame.message();
            for (int i = 0; frame.from() == role && !frame.isHandshake() && i < message.size(); i++) {
                values.computeIfAbsent(message.nameAt(i), name -> new ArrayList<>())
                        .add(message.valueAt(i));
                Field field = player.spec().field(role, frame.action(), message.nameAt(i));
                if (field != null && field.kind() == Kind.NONCE && message.valueAt(i) instanceof String nonce) {
                    nonces.add(nonce);
                }
            }
        }
        this.recorded = Fields.from(values);
    }

    /** The attempt that got furthest, of at most so many. */
    public Result search(int attempts) {
        List<Long> plan = new ArrayList<>();
        Result best = attempt(Plan.NONE, 0);
        Result latest = best;
        for (int tried = 1; tried < attempts && best.at() < wire.size() && !table.isLate(); tried++) {
            // A side that put no decision to the kit may still be random, so it gets other seeds.
            if (!latest.choices().isEmpty() && !Plan.advance(plan, latest.choices())) {
                break;
            } else if (latest.choices().isEmpty() && tried > 200) {
                break;
            }
            latest =
                    attempt(new Plan(List.copyOf(plan), false), latest.choices().isEmpty() ? tried : 0);
            best = latest.at() > best.at() ? latest : best;
        }
        return best;
    }

    private Result attempt(Plan plan, long seed) {
        Steering steering = new Steering(plan, recorded, nonces);
        Endpoint side = player.open(role, options, seed, steering);
        Map<Object, Object> renamed = new HashMap<>();
        int at = 0;
        try {
            Reply reply = table.call(side, Event.Input.START, null, "");
            Deque<Line> sent = new ArrayDeque<>(reply.send());
            for (; at < wire.size(); at++) {
                Frame frame = wire.get(at);
                if (frame.from() != role) {
                    reply = table.call(side, Event.Input.FRAME, rename(frame, renamed), "");
                    if (!frame.message().is("error")
                            && (reply.state() == State.ABORTED || reply.state() == State.CRASHED)) {
                        return new Result(at, null, reply, steering.choices());
                    }
                    sent.addAll(reply.send());
                    continue;
                } else if (sent.isEmpty() && player.spec().mode() == Mode.FREE) {
                    Event.Input input = frame.message().is("end") ? Event.Input.LEAVE : Event.Input.SAY;
                    reply = table.call(
                            side, input, null, String.valueOf(frame.message().find("text")));
                    sent.addAll(reply.send());
                }
                Frame own = sent.isEmpty() ? null : Frame.of(player.spec(), role, sent.remove());
                if (own == null || !same(own, frame)) {
                    return new Result(at, own, reply, steering.choices());
                }
                for (String name : frame.message().names()) {
                    Field field = player.spec().field(role, frame.action(), name);
                    Object made = own.message().find(name);
                    if (field != null
                            && field.kind() == Kind.ID
                            && made != null
                            && !made.equals(frame.message().get(name))) {
                        renamed.putIfAbsent(frame.message().get(name), made);
                    }
                }
            }
            return new Result(at, null, reply, steering.choices());
        } catch (Unresponsive e) {
            return new Result(at, null, Reply.of(List.of(), State.CRASHED, Outcome.NONE, e.getMessage()), List.of());
        }
    }

    /** A side makes up its own ids, so the peer's frames must echo those and not the recorded ones. */
    private Frame rename(Frame frame, Map<Object, Object> renamed) {
        Message message = frame.message();
        for (String name :
                renamed.isEmpty() ? List.<String>of() : message.body().names()) {
            message = message.with(name, renamed.getOrDefault(message.get(name), message.get(name)));
        }
        return message.equals(frame.message()) ? frame : Frame.of(player.spec(), frame.from(), Line.of(message));
    }

    /** A guest may ask for what it likes, and ids and machine values are each side's own. */
    private boolean same(Frame own, Frame wanted) {
        return own.action().equals(wanted.action())
                && (own.message().is("join")
                        || Essence.of(player.spec(), own, true).equals(Essence.of(player.spec(), wanted, true)));
    }
}
