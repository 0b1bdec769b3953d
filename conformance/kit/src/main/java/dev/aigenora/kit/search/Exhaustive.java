package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Habits;
import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Every sequence of moves under options that are small enough, and each sort of attack at every distinct step of them. */
public final class Exhaustive {
    private static final int MOST_PLAYS = 1000;
    private static final int MOST_DECISIONS = 20;
    private static final int MOST_VARIANTS = 6;

    /** Two steps are the same if they, this many frames before them in their round, and the latest tallies are. */
    private static final int MEMORY = 2;

    private final Inquiry inquiry;
    private final Honest honest;
    private final Attacks attacks;
    private final Player judge;
    private final Set<List<Object>> attacked = new HashSet<>();
    private long stepsLeft;
    private int turn;

    /** The number limits the distinct steps that are attacked. */
    public Exhaustive(Inquiry inquiry, Honest honest, Attacks attacks, Player judge, long steps) {
        this.inquiry = inquiry;
        this.honest = honest;
        this.attacks = attacks;
        this.judge = judge;
        this.stepsLeft = steps;
    }

    /** Runs them, and says for each variant of the game how far it got. */
    public List<String> run() {
        List<String> bounds = new ArrayList<>();
        List<Field> sizes = honest.options().shaping().stream()
                .filter(field -> field.kind() == Kind.INTEGER)
                .toList();
        for (Fields variant : variants()) {
            String suffix = variant.size() == 0 ? "" : ", " + Text.pairs(variant);
            Optional<String> bound = sizes.stream()
                    .limit(4)
                    .map(size -> grow(variant, size))
                    .flatMap(Optional::stream)
                    .findFirst();
            bound.or(() -> cover(variant) ? Optional.of("all plays") : Optional.empty())
                    .ifPresent(text -> bounds.add(text + suffix));
        }
        return bounds;
    }

    private List<Fields> variants() {
        List<Fields> variants = List.of(Fields.EMPTY);
        for (Field field : honest.options().shaping()) {
            List<Object> values = field.kind() == Kind.INTEGER ? List.of() : OptionSets.smallValues(field);
            if (!values.isEmpty() && variants.size() * values.size() <= MOST_VARIANTS) {
                variants = variants.stream()
                        .flatMap(variant -> values.stream().map(value -> variant.with(field.name(), value)))
                        .toList();
            }
        }
        return variants;
    }

    private Optional<String> grow(Fields variant, Field size) {
        Optional<String> bound = Optional.empty();
        for (Object value : OptionSets.smallValues(size)) {
            if (!cover(variant.with(size.name(), value))) {
                break;
            }
            bound = Optional.of("all plays, " + size.name() + " up to " + value);
        }
        return bound;
    }

    /** Whether the options have few enough plays, all of which were then run and attacked. */
    private boolean cover(Fields options) {
        List<Transcript> plays = plays(options);
        Map<List<Object>, Runnable> steps = new LinkedHashMap<>();
        for (Transcript play : plays) {
            List<Frame> wire = play.wire();
            List<Object> essence = wire.stream()
                    .<Object>map(frame -> Fingerprint.of(inquiry.spec(), frame, true))
                    .toList();
            Fields tallies = Fields.EMPTY;
            int summed = 0;
            for (int i = 0; i < wire.size(); i++) {
                int step = i;
                List<Object> key =
                        List.of(options, tallies, List.copyOf(essence.subList(Math.max(summed, i - MEMORY), i + 1)));
                steps.putIfAbsent(key, () -> attack(play, wire, step));
                Message message = wire.get(i).message();
                for (String name : message.names()) {
                    boolean tally = message.get(name) instanceof Long && isTally(wire.get(i), name);
                    tallies = tally ? tallies.with(name, message.get(name)) : tallies;
                    summed = tally && message.is("round_result") ? i + 1 : summed;
                }
            }
        }
        steps.keySet().removeAll(attacked);
        if (plays.isEmpty() || steps.size() > stepsLeft) {
            return false;
        }
        stepsLeft -= steps.size();
        attacked.addAll(steps.keySet());
        steps.values().forEach(Runnable::run);
        return !inquiry.table().isLate();
    }

    /** Whether a number says something of the state that the frames around it do not. */
    private boolean isTally(Frame frame, String name) {
        Slot slot = Slot.of(frame, name);
        Habits habits = inquiry.habits();
        return !frame.isHandshake()
                && !habits.echoes().follows(slot)
                && !habits.decisions().carries(slot)
                && habits.seals().covering(slot) == null;
    }

    private void attack(Transcript play, List<Frame> wire, int step) {
        int nth = Attacks.nth(wire, step);
        Map<String, List<Attack>> sorts = new LinkedHashMap<>();
        for (Attack attack : inquiry.table().isLate() ? List.<Attack>of() : attacks.at(play, wire, step)) {
            if (attack.aim() == Attack.Aim.BOTTOMLESS
                    || attack.stopsAtOurEngine(wire.get(step), inquiry.table().target())) {
                continue;
            }
            String sort = attack.isAboutForm()
                    ? "form"
                    : attack.aim() + attack.faults().get(0).edit().field();
            sorts.computeIfAbsent(sort, key -> new ArrayList<>()).add(attack);
        }
        // Each field and each aim gets one attack at each step, and which one changes from step to step.
        turn++;
        sorts.values().forEach(ways -> judge.play(ways.get(turn % ways.size()).on(play.scenario(), nth)));
    }

    /** Every play, or none if there are too many.  */
    private List<Transcript> plays(Fields options) {
        List<Transcript> plays = new ArrayList<>();
        List<Long> moves = new ArrayList<>();
        List<Role> movers = new ArrayList<>();
        while (plays.size() < MOST_PLAYS && !inquiry.table().isLate()) {
            Transcript play = judge.play(honest.of(options, 0)
                    .withPlans(plan(moves, movers, Role.HOST), plan(moves, movers, Role.GUEST))
                    .withFrames(200));
            List<Choice> choices =
                    play.choices().stream().filter(choice -> !choice.chance()).toList();
            if (play.wasCut()
                    || play.refusedAtOnce()
                    || choices.isEmpty()
                    || choices.size() > MOST_DECISIONS
                    || choices.stream().anyMatch(choice -> choice.size() > MOST_PLAYS)) {
                return List.of();
            }
            plays.add(play);
            movers.clear();
            choices.forEach(choice -> movers.add(choice.by()));
            for (int i = moves.size(); i < choices.size(); i++) {
                moves.add(choices.get(i).first());
            }
            if (!advance(moves, choices)) {
                return plays;
            }
        }
        return List.of();
    }

    private static Plan plan(List<Long> moves, List<Role> movers, Role role) {
        List<Long> own = new ArrayList<>();
        IntStream.range(0, moves.size()).filter(i -> movers.get(i) == role).forEach(i -> own.add(moves.get(i)));
        own.addAll(Collections.nCopies(MOST_DECISIONS + 1, Plan.FIRST));
        return new Plan(own, false);
    }

    /** Turns the moves into those of the next play: the latest choice that has a move left takes it. */
    private static boolean advance(List<Long> moves, List<Choice> choices) {
        for (int i = choices.size() - 1; i >= 0; i--) {
            long next = moves.get(i) + 1;
            moves.subList(i, moves.size()).clear();
            if (next < choices.get(i).first() + choices.get(i).size()) {
                return moves.add(next);
            }
        }
        return false;
    }
}
