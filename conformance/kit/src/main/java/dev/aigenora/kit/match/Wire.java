package dev.aigenora.kit.match;

import dev.aigenora.cards.CardGame;
import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Post;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Orders;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.kit.target.Unresponsive;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Carries the frames of one match in lock step, handing each to the {@link Saboteur} on the way. */
final class Wire {
    final Spec spec;
    final Transcript transcript;
    final Post<Frame> post = new Post<>(this::isOpen);

    private final Set<Role> heard = EnumSet.noneOf(Role.class);
    private final Table table;
    private final Scenario scenario;
    private final Endpoint host;
    private final Endpoint guest;

    Wire(Table table, Target asHost, Target asGuest, Scenario scenario) {
        this.table = table;
        this.scenario = scenario;
        this.spec = table.spec();
        this.transcript = new Transcript(scenario);
        this.host = seat(asHost, Role.HOST);
        this.guest = seat(asGuest, Role.GUEST);
    }

    private Endpoint seat(Target target, Role role) {
        Steering steering = new Steering(role, Orders.of(scenario, role), transcript.choices, transcript.events::size);
        Optional<Fault> cheat = scenario.faults().stream()
                .filter(fault -> fault.edit().op() == Edit.Op.CHEAT && fault.from() == role)
                .findFirst();
        if (cheat.isPresent()) {
            CardGame<?> rules = table.cardGame()
                    .orElseThrow(
                            () -> new BadInput("This match needs the game's rules in Java, and no reference applies."));
            Cardsharp sharp = new Cardsharp(CardCheat.of(cheat.get()), () -> transcript.touched = true);
            return JvmTarget.of(Protocol.of(spec, () -> sharp.playing(rules)))
                    .open(
                            role,
                            spec.parameters().defaults().withAll(scenario.options(role)),
                            scenario.seed(role),
                            steering);
        }
        boolean puppet = scenario.cast() == Scenario.Cast.KIT_GUEST && role == Role.GUEST;
        Target player = puppet || scenario.cast().isTarget(role)
                ? target
                : table.reference().orElseThrow(() -> new BadInput("This match needs a reference, and none applies."));
        Endpoint side = player.open(role, scenario.options(role), scenario.seed(role), steering);
        return puppet ? new KitGuest(spec, side, scenario) : side;
    }

    Transcript play() {
        Saboteur saboteur = new Saboteur(this, scenario.faults());
        tell(Role.HOST, Event.Input.START, "");
        tell(Role.GUEST, Event.Input.START, "");
        Iterator<Scenario.Talk> talk = scenario.talk().iterator();
        BiConsumer<Role, Frame> carrier = (to, frame) -> saboteur.carry(frame);
        while (goesOn() && !saboteur.hasSevered()) {
            if (post.deliver(carrier)) {
                continue;
            }
            if (talk.hasNext() && isOpen(Role.HOST) && isOpen(Role.GUEST)) {
                Scenario.Talk next = talk.next();
                tell(
                        next.who(),
                        next.text().isPresent() ? Event.Input.SAY : Event.Input.LEAVE,
                        next.text().orElse(""));
            } else {
                transcript.stuck = isOpen(Role.HOST) && isOpen(Role.GUEST) && spec.mode() != Mode.FREE;
                break;
            }
        }
        if (!transcript.cut) {
            for (Role role : Role.values()) {
                if (isOpen(role) && !saboteur.hasUnseated(role)) {
                    tell(role, Event.Input.CLOSE, "");
                }
            }
            saboteur.encore();
        }
        return transcript;
    }

    boolean goesOn() {
        transcript.cut |= transcript.frames > scenario.frames() || table.mustCut();
        return !transcript.cut && !transcript.unanswered;
    }

    boolean isOpen(Role role) {
        return transcript.state(role) == State.OPEN;
    }

    void tell(Role to, Event.Input input, String text) {
        record(to, input, null, null, 0, null, text);
    }

    /** Gives a frame to its receiver. The edit is null if the frame is what the peer sent. */
    void deliver(Frame frame, @Nullable Frame original, int nth, @Nullable Edit edit) {
        transcript.frames += original == null ? 1 : 0;
        record(frame.from().peer(), Event.Input.FRAME, frame, original, nth, edit, "");
    }

    private void record(
            Role to,
            Event.Input input,
            @Nullable Frame frame,
            @Nullable Frame original,
            int nth,
            @Nullable Edit edit,
            String text) {
        if (transcript.unanswered) {
            return;
        }
        Reply reply;
        try {
            reply = table.call(to == Role.HOST ? host : guest, input, frame, text);
        } catch (Unresponsive e) {
            transcript.unanswered = true;
            reply = Reply.of(List.of(), State.CRASHED, Outcome.NONE, e.getMessage());
        }
        transcript.noteLie(to);
        Event event =
                new Event(to, input, frame, original, nth, edit, text, transcript.last(to), reply, send(to, reply));
        if (edit != null && frame != null && transcript.tamper == null && event.wasOpen()) {
            transcript.tamper = Tamper.of(transcript.events.size(), event, edit, frame);
        }
        transcript.events.add(event);
        if (to == Role.HOST) {
            transcript.hostReply = reply;
        } else {
            transcript.guestReply = reply;
        }
    }

    private List<Frame> send(Role from, Reply reply) {
        List<Line> lines = reply.send();
        if (lines.isEmpty()) {
            return List.of();
        }
        List<Frame> sent = new ArrayList<>(lines.size());
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isTransport()) {
                Frame frame = Frame.of(spec, from, lines.get(i));
                frame = heard.add(from) ? frame.asFirst(spec) : frame;
                sent.add(frame);
                post.send(from, frame);
            }
        }
        transcript.frames += sent.size();
        return sent;
    }
}
