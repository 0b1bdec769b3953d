package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Field;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a sender alone on the frames that a side sent, to see whether it can send the ones that the side took. */
final class SenderReplay {
    /** How many matches with one look are searched, once that look has left a question open. */
    private static final int ENOUGH_OPEN = 12;

    private static final int ENOUGH_SEARCHED = 3;

    private final Inquiry inquiry;
    private final MadeUp madeUp;
    private final int stepRuns;
    private final int secretRuns;
    private final Map<List<Object>, List<Standing>> open = new HashMap<>();
    private final Map<List<Object>, Integer> searchedInVain = new HashMap<>();

    SenderReplay(Inquiry inquiry, MadeUp madeUp) {
        this.inquiry = inquiry;
        this.madeUp = madeUp;
        this.stepRuns = inquiry.table().effort().stepRuns();
        this.secretRuns = inquiry.table().effort().secretRuns();
    }

    /** Null if the match shows nothing either way. */
    @Nullable
    Standing of(Deviation taken, Topic topic, Vetting.Depth depth) {
        Blame digest = Blame.ofDigest(taken, inquiry);
        if (digest != null) {
            return digest.standing();
        } else if (asksInVain(taken)) {
            return Standing.sound(taken.side(), topic, Standing.Basis.SENDER_MIGHT);
        }
        List<Frame> frames = askingFor(taken);
        Seals seals = inquiry.habits().seals();
        Retrace retrace = new Retrace(inquiry.table(), inquiry.table().target(), taken.sender(), frames, madeUp, false);
        ChoiceSearch search = new ChoiceSearch(retrace, asItWas(taken));
        Retrace.Run first = search.best();
        if (first.at() == frames.size()) {
            return Standing.sound(taken.side(), topic, Standing.Basis.SENDER_CHOOSES);
        } else if (first.at() < taken.from() && taken.tamper() == null) {
            // A sender that does not repeat itself is asked only about frames that the kit altered.
            return null;
        }
        List<Object> look = Blame.look(taken, first, inquiry.spec());
        List<Standing> alike = open.getOrDefault(look, List.of());
        if (depth == Vetting.Depth.USUAL && alike.size() >= ENOUGH_OPEN) {
            return taken.awaitsAudit(inquiry.habits()) ? null : alike.get(0);
        } else if (search.advance(stepRuns)
                || onlyLeavesOut(search.best(), frames)
                || refusesTheAnswer(search.best(), taken)) {
            return Standing.sound(taken.side(), topic, basis(taken, search.best()));
        }
        Blame blame = Blame.of(taken, search.stuck(), inquiry);
        if (taken.awaitsAudit(inquiry.habits()) && blame.topic() == Topic.RESULT) {
            return null;
        }
        List<Object> key = List.of(blame.id(), look.get(look.size() - 1));
        if (depth == Vetting.Depth.THOROUGH
                || (depth == Vetting.Depth.USUAL && searchedInVain.getOrDefault(key, 0) < ENOUGH_SEARCHED)) {
            // A seal that is opened later pins the secret down, so the other secret must fit that too.
            int past = IntStream.range(0, frames.size())
                    .filter(i -> i == Math.max(search.best().at(), taken.from())
                            || (frames.get(i).from() == taken.sender()
                                    && !seals.openedBy(frames.get(i)).isEmpty()))
                    .max()
                    .orElseThrow();
            if (search.otherSecrets(past, privateOptions(taken), secretRuns)) {
                searchedInVain.put(key, Integer.MIN_VALUE);
                return Standing.sound(taken.side(), topic, Standing.Basis.SENDER_MIGHT);
            }
            searchedInVain.merge(key, 1, Integer::sum);
            blame = search.furthest() > blame.index() ? blame.withLaterFrames() : blame;
        }
        Standing standing = blame.standing();
        if (depth == Vetting.Depth.USUAL) {
            open.computeIfAbsent(look, unused -> new ArrayList<>()).add(standing);
        }
        return standing;
    }

    /** The spec lets a sender leave an optional field out. */
    private static boolean onlyLeavesOut(Retrace.Run run, List<Frame> frames) {
        return !run.differing().isEmpty()
                && run.differing().stream().noneMatch(frames.get(run.at()).message()::has);
    }

    /** A side that has been given only what its peer could send answers honestly; if not, honest play shows that. */
    private static boolean refusesTheAnswer(Retrace.Run run, Deviation taken) {
        return run.at() > taken.from() && taken.frames().get(run.at()).from() == taken.side();
    }

    private static Standing.Basis basis(Deviation taken, Retrace.Run run) {
        List<Choice> real = taken.match().choices(taken.sender());
        boolean sameChance = IntStream.range(
                        0, Math.min(real.size(), run.choices().size()))
                .noneMatch(i -> real.get(i).chance()
                        && !real.get(i).made().equals(run.choices().get(i).made()));
        return sameChance ? Standing.Basis.SENDER_CHOOSES : Standing.Basis.SENDER_MIGHT;
    }

    /** The sender as it played, with the options that its handshake shows. */
    private Retrace.Attempt asItWas(Deviation taken) {
        Scenario scenario = taken.match().scenario();
        Role sender = taken.sender();
        Fields options = scenario.options(sender);
        Fields shown = alteredHandshake(taken);
        return new Retrace.Attempt(
                options.withAll(shown),
                scenario.seed(sender),
                scenario.plan(sender),
                taken.match().choices(sender).stream().map(Choice::made).toList());
    }

    /** The parameters that the sender's handshake has at other values than the kit found there, or than were asked. */
    private Fields alteredHandshake(Deviation taken) {
        Tamper tamper = taken.tamper();
        Frame first = taken.frames().get(taken.from());
        Fields values = Fields.EMPTY;
        for (String name :
                taken.from() <= 1 && first.isHandshake() ? first.message().names() : List.<String>of()) {
            Field parameter = inquiry.spec().parameters().fields().get(name);
            Object value = first.message().get(name);
            Object asked = taken.frames().get(0).message().find(name);
            boolean altered = tamper == null
                    ? asked != null && !asked.equals(value)
                    : tamper.changed().contains(name);
            values = altered && parameter != null && parameter.accepts(value) ? values.with(name, value) : values;
        }
        return values;
    }

    /** A guest may ask for any terms. What matters is whether the host grants them. */
    private boolean asksInVain(Deviation taken) {
        Tamper tamper = taken.tamper();
        Fields asked = taken.from() == 0 ? alteredHandshake(taken) : Fields.EMPTY;
        return tamper != null
                && asked.size() > 0
                && asked.size() == tamper.changed().size()
                && asked.names().stream()
                        .noneMatch(name -> asked.get(name).equals(taken.terms().find(name)));
    }

    /** A host need not grant what was asked, so terms are honest if it would grant them to a guest that asked. */
    private List<Frame> askingFor(Deviation taken) {
        List<Frame> frames = taken.fromSender();
        Fields terms = taken.sender() == Role.HOST ? alteredHandshake(taken) : Fields.EMPTY;
        Message join = frames.get(0).message();
        for (String name : terms.names()) {
            join = inquiry.spec().field(Role.GUEST, join.action(), name) == null
                    ? join
                    : join.with(name, terms.get(name));
        }
        Frame asking =
                join.equals(frames.get(0).message()) ? null : Frame.of(inquiry.spec(), Role.GUEST, Line.of(join));
        return asking == null || !asking.isValid()
                ? frames
                : Stream.concat(Stream.of(asking), frames.stream().skip(1)).toList();
    }

    private List<Field> privateOptions(Deviation taken) {
        return inquiry.spec().parameters().fields().values().stream()
                .filter(option -> !inquiry.waits().contains(option.name())
                        && (taken.from() <= 1 || !taken.terms().has(option.name())))
                .toList();
    }
}
