package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The systematic cases: every attack at every step of some honest matches, the boundaries of the options, runs of one
 * move, the constants in the code, and cross-play. They come in a lane for each aim and role, new sorts before repeats,
 * so that a slow target shows
 * its faults early.
 */
public final class Sweep {
    private static final int MOST_BASES = 24;
    private static final int LIES = 2000;
    private static final int CARD_VARIANTS = 2;
    private static final int OPENING_STEPS = 17;
    private static final int CLOSING_STEPS = 7;
    private static final int START_OF_A_MATCH = 60;

    private record Ranked(long rank, Scenario scenario) {}

    private final Inquiry inquiry;
    private final Honest honest;
    private final Attacks attacks;
    private final int thrift;

    public Sweep(Inquiry inquiry, Honest honest, Attacks attacks) {
        this.inquiry = inquiry;
        this.honest = honest;
        this.attacks = attacks;
        this.thrift = inquiry.table().effort().thrift();
    }

    /** The lanes, given the honest matches that were learned from. */
    public List<List<Scenario>> lanes(List<Transcript> lessons) {
        if (inquiry.is(Mode.MENTAL_POKER)) {
            return cardLanes(lessons);
        }
        List<List<Scenario>> lanes = new ArrayList<>(attackLanes(bases(lessons)));
        lanes.add(inquiry.table().effort().isCheap() ? honest.boundaries() : onceInFull(honest.boundaries()));
        lanes.add(Lies.of(inquiry, lessons, LIES / (2 * thrift - 1)));
        lanes.add(Runs.of(inquiry, honest));
        lanes.add(Constants.of(inquiry, honest, lessons));
        if (inquiry.table().reference().isPresent()) {
            lanes.add(crossPlay());
        }
        return lanes;
    }

    /** Whether a scenario puts a large number into the terms. */
    public static boolean hasHugeTerms(Scenario scenario, Spec spec) {
        return scenario.faults().stream()
                .anyMatch(fault -> fault.action().equals(spec.opening(Role.HOST))
                        && fault.nth() == 0
                        && fault.edit().value() instanceof Number number
                        && Math.abs(number.doubleValue()) > 500);
    }

    /** One match for each ending of each set of options; the shortest that has a second round goes first. */
    private static List<Transcript> bases(List<Transcript> lessons) {
        Map<List<Object>, Transcript> distinct = new LinkedHashMap<>();
        for (Transcript lesson : lessons) {
            if (lesson.agreed() && !lesson.wire().isEmpty()) {
                List<Frame> wire = lesson.wire();
                distinct.putIfAbsent(
                        List.of(lesson.scenario().options(), lesson.outcome(Role.HOST), Slot.closing(wire)), lesson);
            }
        }
        List<Transcript> bases = new ArrayList<>(
                distinct.isEmpty() ? lessons.subList(0, Math.min(lessons.size(), 2)) : distinct.values());
        bases.sort(Comparator.comparing(base -> base.frames() < 6 ? 1000 : base.frames()));
        Set<List<Object>> covered = new HashSet<>();
        List<Transcript> chosen = new ArrayList<>();
        int stride = (bases.size() + MOST_BASES - 1) / MOST_BASES;
        for (int i = 0; i < bases.size(); i++) {
            if (covered.addAll(shapes(bases.get(i))) || i % stride == 0) {
                chosen.add(bases.get(i));
            }
        }
        // Each set of options has limits of its own, which a match under others never meets.
        Set<Fields> options =
                chosen.stream().map(base -> base.scenario().options()).collect(Collectors.toCollection(HashSet::new));
        bases.stream()
                .filter(base -> options.add(base.scenario().options()))
                .limit(MOST_BASES)
                .forEach(chosen::add);
        // A shape that only a few matches have must be attacked too.
        lessons.stream().filter(lesson -> covered.addAll(shapes(lesson))).forEach(chosen::add);
        // A limit on the length of a match is met only by a match that runs that long.
        lessons.stream()
                .filter(Transcript::agreed)
                .max(Comparator.comparingInt(Transcript::frames))
                .filter(longest -> !chosen.contains(longest))
                .ifPresent(longest -> chosen.add(Math.min(1, chosen.size()), longest));
        return chosen;
    }

    private static List<List<Object>> shapes(Transcript match) {
        return match.wire().stream()
                .flatMap(frame -> frame.message().names().stream().map(name -> shape(frame, name)))
                .toList();
    }

    /** What decides which attacks a field is open to: that it is there, and for an array that it has an order. */
    private static List<Object> shape(Frame frame, String field) {
        Object value = frame.message().find(field);
        return List.of(
                Slot.of(frame, field),
                value != null,
                value instanceof List<?> all && Set.copyOf(all).size() > 1);
    }

    private List<List<Scenario>> attackLanes(List<Transcript> bases) {
        Map<List<Object>, List<Ranked>> lanes = new LinkedHashMap<>();
        Map<List<Object>, Integer> uses = new HashMap<>();
        for (Transcript base : bases) {
            List<Frame> wire = base.wire();
            for (int step : steps(wire.size())) {
                int nth = Attacks.nth(wire, step);
                Map<List<Object>, Integer> inField = new HashMap<>();
                for (Attack attack : attacks.at(base, wire, step)) {
                    Fault fault = attack.faults().get(0);
                    List<Object> field = List.of(attack.aim(), fault.edit().field());
                    int place = inField.merge(field, 1, Integer::sum);
                    // A side may refuse the handshake of any options but the promised ones.
                    boolean binding = attack.aim() == Attack.Aim.HARMLESS
                            && wire.get(step).isHandshake()
                            && inquiry.isPromised(base.scenario());
                    List<Object> sort =
                            List.of(shape(wire.get(step), fault.edit().field()), attack.aim(), place, binding);
                    int repeats = uses.merge(sort, 1, Integer::sum);
                    boolean known = repeats > 1
                            && attack.stopsAtOurEngine(
                                    wire.get(step), inquiry.table().target());
                    if (known || !attack.isWorthRepeating(repeats, place, thrift)) {
                        continue;
                    }
                    lanes.computeIfAbsent(List.of(attack.aim(), fault.from()), key -> new ArrayList<>())
                            .add(new Ranked((long) repeats * (place + 2), attack.on(base.scenario(), nth)));
                }
            }
        }
        return lanes.values().stream()
                .map(lane -> lane.stream()
                        .sorted(Comparator.comparingLong(Ranked::rank))
                        .map(Ranked::scenario)
                        .toList())
                .toList();
    }

    /** The first round, the last, and then the rest: all of a short match, and a few more of a long one. */
    private static Set<Integer> steps(int length) {
        Set<Integer> steps = new LinkedHashSet<>();
        IntStream.range(0, CLOSING_STEPS).forEach(steps::add);
        IntStream.range(length - CLOSING_STEPS, length).forEach(steps::add);
        IntStream.range(0, OPENING_STEPS).forEach(steps::add);
        IntStream.range(length / 2, length / 2 + 5).forEach(steps::add);
        steps.removeIf(step -> step < 0 || step >= length);
        return steps;
    }

    /** A card game's frames do not depend on its rules, so each kind of them is attacked once, where it first comes. */
    private List<List<Scenario>> cardLanes(List<Transcript> lessons) {
        List<Scenario> cases = new ArrayList<>();
        Set<Slot> covered = new HashSet<>();
        for (Transcript base : lessons.stream()
                .sorted(Comparator.comparingInt(Transcript::frames))
                .toList()) {
            List<Frame> wire = base.wire();
            for (int step = 0; step < wire.size(); step++) {
                if (covered.add(Slot.of(wire.get(step)))) {
                    int nth = Attacks.nth(wire, step);
                    boolean late = step > OPENING_STEPS;
                    // On our engine, the rules see only the moves.
                    boolean unseen = inquiry.table().target().isOnOurEngine()
                            && !wire.get(step).isHandshake()
                            && !wire.get(step).message().is("mp_play");
                    Map<List<Object>, Integer> alike = new HashMap<>();
                    for (Attack attack : attacks.at(base, wire, step)) {
                        String field =
                                unseen ? "" : attack.faults().get(0).edit().field();
                        if (alike.merge(List.of(attack.aim(), field), 1, Integer::sum)
                                <= (unseen || (late && attack.isAboutForm()) ? 1 : CARD_VARIANTS)) {
                            cases.add(attack.on(base.scenario(), nth));
                        }
                    }
                }
            }
        }
        List<Scenario> honestly = new ArrayList<>(onceInFull(honest.boundaries()));
        if (inquiry.table().reference().isPresent()) {
            IntStream.range(0, 8)
                    .forEach(i -> honestly.add(honest.lesson(i / 2)
                            .withCast(i % 2 == 0 ? Scenario.Cast.REFERENCE_GUEST : Scenario.Cast.REFERENCE_HOST)));
        }
        return List.of(cases, honestly);
    }

    /**
     * Each set of terms, each value of an option and each difference between the sides gets a whole match. Another
     * mix gets the start of one.
     */
    private List<Scenario> onceInFull(List<Scenario> scenarios) {
        Spec spec = inquiry.spec();
        Set<Fields> played = new HashSet<>();
        List<Scenario> cases = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            Fields options = scenario.options(Role.GUEST);
            Fields terms = Fields.EMPTY;
            boolean isNew = options.size() < 2 || scenario.guestOptions().size() > 0;
            for (String name : options.names()) {
                isNew |= played.add(Fields.EMPTY.with(name, options.get(name)));
                terms = spec.field(Role.HOST, spec.opening(Role.HOST), name) == null
                        ? terms
                        : terms.with(name, options.get(name));
            }
            cases.add(played.add(terms) || isNew ? scenario : scenario.withFrames(START_OF_A_MATCH));
        }
        return cases;
    }

    private List<Scenario> crossPlay() {
        List<Scenario> own = new ArrayList<>(onceInFull(honest.boundaries()));
        IntStream.range(0, 80 / thrift).forEach(i -> own.add(Math.min(2 * i, own.size()), honest.lesson(i)));
        List<Scenario> runs = inquiry.isSteerable() ? Runs.steered(inquiry, honest) : List.of();
        IntStream.range(0, runs.size())
                .filter(i -> i % 3 == 0)
                .forEach(i -> own.add(runs.get(i).withFrames(START_OF_A_MATCH)));
        List<Scenario> longest = Runs.longest(honest);
        own.add(longest.get(0));
        longest.stream()
                .skip(1)
                .filter(run -> inquiry.isSteerable())
                .forEach(run -> own.add(run.withFrames(START_OF_A_MATCH)));
        List<Scenario> cases = new ArrayList<>();
        for (Scenario scenario : own) {
            cases.add(scenario.withCast(Scenario.Cast.REFERENCE_GUEST));
            // In rounds a guest is told only results, and its own host has told it those in the long matches.
            int frames = inquiry.is(Mode.SIMULTANEOUS_ROUND)
                    ? Math.min(scenario.frames(), START_OF_A_MATCH)
                    : scenario.frames();
            cases.add(scenario.withCast(Scenario.Cast.REFERENCE_HOST).withFrames(frames));
        }
        return cases;
    }
}
