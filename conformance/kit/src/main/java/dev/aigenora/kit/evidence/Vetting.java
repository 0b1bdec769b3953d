package dev.aigenora.kit.evidence;

import dev.aigenora.engine.State;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides whether an honest peer could have sent what a side took. It asks the reference, and else the sender. */
final class Vetting {
    /** How hard to look. */
    enum Depth {
        /** Only at the choices of each frame's own step. */
        QUICK,
        /** Everywhere, unless several matches have already left the same question open. */
        USUAL,
        THOROUGH
    }

    private static final int REFERENCE_RUNS = 200;

    private final Inquiry inquiry;
    private final SenderReplay sender;
    private final boolean isModel;

    Vetting(Inquiry inquiry, MadeUp madeUp) {
        this.inquiry = inquiry;
        this.isModel = inquiry.table().target().model().isPresent();
        this.sender = new SenderReplay(inquiry, madeUp);
    }

    List<Standing> of(Transcript match, Depth depth) {
        Tamper tamper = match.onlyTamper();
        Choice lie = match.scenario().faults().size() == 1 ? match.lie() : null;
        if (inquiry.is(Mode.FREE) || match.wasCut() || match.scenario().cast() != Scenario.Cast.TARGET) {
            return List.of();
        } else if (lie != null) {
            return Stream.ofNullable(vet(match, lie.by().peer(), lie.at() + 1, null, Topic.MOVE, depth))
                    .toList();
        } else if (tamper == null
                || match.events().subList(0, tamper.at()).stream().anyMatch(event -> event.refuses() || event.breaks())
                || WireRules.settles(
                        match, tamper, inquiry.spec(), inquiry.habits().seals())) {
            return List.of();
        }
        Standing first = vet(match, tamper.victim(), tamper.at(), tamper, topic(tamper), depth);
        // A side that was misled answers in good faith with frames that its peer has every reason to refuse.
        Standing second =
                (first != null && first.cause() != null) || tamper.event().refuses() || inquiry.is(Mode.MENTAL_POKER)
                        ? null
                        : vet(match, tamper.victim().peer(), tamper.at() + 1, null, Topic.RESULT, depth);
        return Stream.of(first, second).filter(Objects::nonNull).toList();
    }

    private Topic topic(Tamper tamper) {
        Frame frame = tamper.frame();
        if (tamper.edit().op() == Edit.Op.RECOMMIT) {
            return Topic.MOVE;
        }
        List<String> fields =
                tamper.edit().op() == Edit.Op.TWICE ? frame.message().names() : tamper.changed();
        String counter = fields.stream()
                .filter(name -> inquiry.habits().echoes().counts(Slot.of(frame, name)))
                .findFirst()
                .orElse(tamper.changed().isEmpty() ? "" : tamper.changed().get(0));
        boolean ends = tamper.event().reply().state() == State.COMPLETED
                || inquiry.habits().followers(frame).contains("");
        return Topic.of(Slot.of(frame, counter), ends, inquiry.habits());
    }

    private @Nullable Standing vet(
            Transcript match, Role side, int event, @Nullable Tamper tamper, Topic topic, Depth depth) {
        for (Event later : match.events().subList(Math.min(event, match.end()), match.end() + 1)) {
            if (later.to() == side && later.wasOpen() && later.frame() != null && !later.delivers("error")) {
                if (later.breaks()) {
                    return null;
                } else if (later.refuses()) {
                    return Standing.sound(side, topic, Standing.Basis.REFUSED);
                }
            }
        }
        Deviation taken = Deviation.of(match, side, event, tamper);
        if (taken == null || (!match.completed(side) && inquiry.is(Mode.MENTAL_POKER))) {
            return null;
        }
        List<Frame> sent = taken.fromSender();
        if (match.lie() != null
                && inquiry.is(Mode.SIMULTANEOUS_ROUND)
                && sent.stream()
                        .skip(taken.from())
                        .noneMatch(
                                frame -> frame.from() != side && frame.message().is("reveal"))
                && sent.get(sent.size() - 1).message().is("commit")) {
            // The liar never opened its commitment, so the side has not seen the lie.
            return null;
        }
        if (isModel && taken.from() > 1 && !inquiry.hasReference()) {
            // A model takes a frame only by finding the turn that gives it, so it is its own reference.
            return Standing.sound(side, topic, Standing.Basis.REFERENCE_TAKES);
        }
        Standing refereed = inquiry.hasReference() ? byReference(taken, topic) : null;
        if (refereed == null) {
            return sender.of(taken, topic, depth);
        } else if (refereed.cause() != null && taken.from() <= 1 && !inquiry.hasReferenceId()) {
            // The id covers the rules text, so a target with another id may have terms of its own.
            Standing own = sender.of(taken, topic, depth);
            if (own == null || own.cause() == null) {
                return own;
            }
        }
        return refereed.cause() != null && taken.awaitsAudit(inquiry.habits()) ? null : refereed;
    }

    /** What the reference makes of the same frames in the same seat; null if it cannot be brought that far. */
    private @Nullable Standing byReference(Deviation taken, Topic topic) {
        Table table = inquiry.table();
        Role side = taken.side();
        Fields options =
                taken.match().scenario().options(side).withAll(taken.match().terms());
        Retrace retrace = Retrace.of(table, table.reference().orElseThrow(), side, taken.frames());
        // A reference often has the choices that the target has, and then needs no search for its secrets.
        List<Object> picks =
                taken.match().choices(side).stream().map(Choice::made).toList();
        Retrace.Run run = picks.isEmpty()
                ? null
                : retrace.run(Retrace.Attempt.under(options).withPicks(picks));
        if (run == null
                || (run.at() < taken.frames().size()
                        && taken.frames().get(run.at()).from() == side)) {
            run = ChoiceSearch.follow(retrace, Retrace.Attempt.under(options), REFERENCE_RUNS, taken.from());
        }
        int at = run.at();
        boolean refuses = at < taken.frames().size()
                && taken.frames().get(at).from() != side
                && run.last().state() == State.ABORTED;
        if (at < taken.from()) {
            return null;
        } else if (!refuses) {
            return Standing.sound(side, topic, Standing.Basis.REFERENCE_TAKES);
        }
        Tamper tamper = taken.tamper();
        boolean direct = tamper != null
                && !tamper.edit().forges()
                && (at == taken.from() || !tamper.frame().isHandshake());
        int blamed = direct ? taken.from() : at;
        String field = tamper == null || !direct || tamper.changed().isEmpty()
                ? ""
                : tamper.changed().get(0);
        return new Standing(
                side,
                topic,
                Standing.Basis.REFERENCE_REFUSES,
                taken.shownAt(at, at > blamed),
                Cause.of(side, taken.frames().get(blamed).action(), field, ""),
                "accepted " + taken.describe(blamed, field)
                        + (at == blamed
                                ? ", which the reference refuses: "
                                : ", after which the reference refuses " + taken.describe(at, "") + ": ")
                        + Text.printable(Text.clip(run.last().detail(), 300)) + ".");
    }
}
