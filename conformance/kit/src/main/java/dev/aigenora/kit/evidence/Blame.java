package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The frame and field at which a sender could not follow, and the question that this leaves.
 *
 * @param index the frame's place among those that the side took
 * @param field empty if the sender has no frame of that kind to send
 * @param why completes "which your host ..."
 *
 */
record Blame(Deviation taken, Inquiry inquiry, int index, String field, String way, String why, Scope scope) {
    /** Where the side shows what it made of the frame. */
    enum Scope {
        ANSWER,
        REST_OF_MATCH,
        ENDING
    }

    private static final int MOST_LISTED = 8;
    private static final int SMALL_ENUM = 4;

    /** For a frame that the kit cannot have its sender make: an altered hash or signature, or any of a card game. */
    static @Nullable Blame ofDigest(Deviation taken, Inquiry inquiry) {
        Tamper tamper = taken.tamper();
        if (tamper == null || tamper.edit().forges()) {
            return null;
        }
        String name = tamper.changed().size() == 1 ? tamper.changed().get(0) : "";
        Field field = inquiry.spec().field(taken.sender(), tamper.frame().action(), name);
        Kind kind = field == null
                ? null
                : field.kind() == Kind.ARRAY ? field.parts().get(0).kind() : field.kind();
        Seal seal = inquiry.habits().seals().covering(Slot.of(tamper.frame(), name));
        boolean neverOpened = seal != null && inquiry.habits().seals().keepsASecret(taken.sender(), taken.frames());
        return inquiry.is(Mode.MENTAL_POKER) || ((kind == Kind.HASH || kind == Kind.SIGNATURE) && !neverOpened)
                ? new Blame(taken, inquiry, taken.from(), name, "", "did not work out from this match", Scope.ENDING)
                : null;
    }

    /** From the runs of the sender that got furthest. */
    static Blame of(Deviation taken, List<Retrace.Run> runs, Inquiry inquiry) {
        int index = Math.max(runs.get(0).at(), taken.from());
        Frame wanted = taken.frames().get(index);
        Tamper tamper = taken.tamper();
        Blame sealed = ofSealedLie(taken, inquiry);
        if (sealed != null) {
            return sealed;
        } else if (runs.get(0).at() < index) {
            String field = tamper == null || tamper.changed().isEmpty()
                    ? ""
                    : tamper.changed().get(0);
            String why = "could not be made to send, since it does not play the same again from the same seed";
            return new Blame(taken, inquiry, taken.from(), field, "", why, Scope.ANSWER);
        }
        int least = runs.stream().mapToInt(Retrace.Run::distance).min().orElseThrow();
        List<Retrace.Run> closest =
                runs.stream().filter(run -> run.distance() == least).toList();
        List<String> differing = wanted.message().names().stream()
                .filter(name -> closest.stream().anyMatch(run -> run.differing().contains(name)))
                .toList();
        if (differing.isEmpty()) {
            List<Object> actions = runs.stream()
                    .map(Retrace.Run::instead)
                    .filter(Objects::nonNull)
                    .<Object>map(Frame::action)
                    .filter(action -> !action.equals("error"))
                    .distinct()
                    .toList();
            return new Blame(taken, inquiry, index, "", "", never(actions, null, runs, taken, inquiry), Scope.ANSWER);
        }
        // What a field is worked out from tends to come before it.
        String field = differing.stream()
                .filter(name -> runs.stream()
                        .allMatch(run ->
                                run.differing().isEmpty() || run.differing().contains(name)))
                .findFirst()
                .orElse(differing.get(differing.size() - 1));
        Set<List<String>> alike = closest.stream().map(Retrace.Run::differing).collect(Collectors.toSet());
        List<Object> sent = runs.stream()
                .filter(run -> run.differing().contains(field) && alike.contains(run.differing()))
                .map(run -> Objects.requireNonNull(run.instead()).message().find(field))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Choice choice = inquiry.habits().decisions().carries(Slot.of(wanted, field)) ? chosen(closest, field) : null;
        boolean listed = choice != null && !choice.allows(wanted.message().get(field));
        return new Blame(
                taken,
                inquiry,
                index,
                field,
                way(wanted, field, choice != null && listed ? ends(choice) : sent, inquiry.spec()),
                never(sent, listed ? choice : null, runs, taken, inquiry),
                Scope.ANSWER);
    }

    /** A lie that goes into a seal colours other frames first, and shows as itself only in the opening. */
    private static @Nullable Blame ofSealedLie(Deviation taken, Inquiry inquiry) {
        Choice lie = taken.match().lie();
        for (int i = taken.from(); lie != null && i < taken.frames().size(); i++) {
            Frame frame = taken.frames().get(i);
            for (Seal seal : frame.from() == lie.by() ? inquiry.habits().seals().openedBy(frame) : List.<Seal>of()) {
                Object value = frame.message().find(seal.valueField());
                boolean sealedThen = !inquiry.habits()
                        .seals()
                        .hashesIn(taken.frames().get(taken.from()))
                        .isEmpty();
                if (sealedThen
                        && (lie.made().equals(value) || (value instanceof List<?> all && all.contains(lie.made())))) {
                    String way = way(frame, seal.valueField(), ends(lie), inquiry.spec());
                    return new Blame(
                            taken,
                            inquiry,
                            i,
                            seal.valueField(),
                            way,
                            never(List.of(), lie, List.of(), taken, inquiry),
                            Scope.ANSWER);
                }
            }
        }
        return null;
    }

    private static @Nullable Choice chosen(List<Retrace.Run> runs, String field) {
        for (Retrace.Run run : runs) {
            for (Choice choice : run.choices()) {
                if (choice.at() >= run.step()
                        && run.instead() != null
                        && choice.made().equals(run.instead().message().find(field))) {
                    return choice;
                }
            }
        }
        return null;
    }

    private static List<Object> ends(Choice choice) {
        return choice.legal().rangeStart().isPresent()
                ? List.of(choice.value(0), choice.value(choice.size() - 1))
                : LongStream.range(0, choice.size()).mapToObj(choice::value).toList();
    }

    private static String way(Frame wanted, String field, List<Object> sent, Spec spec) {
        Object value = wanted.message().get(field);
        Field declared = Objects.requireNonNull(spec.field(wanted.from(), wanted.action(), field));
        if (declared.kind() == Kind.ENUM || declared.kind() == Kind.BOOLEAN) {
            return "=" + value;
        } else if (sent.isEmpty()) {
            return ":added";
        } else if (value instanceof List<?> elements) {
            List<List<?>> lists = sent.stream()
                    .filter(List.class::isInstance)
                    .<List<?>>map(List.class::cast)
                    .toList();
            if (lists.stream()
                    .anyMatch(own ->
                            own.size() == elements.size() && own.containsAll(elements) && elements.containsAll(own))) {
                return ":reordered";
            } else if (repeats(elements) && lists.stream().noneMatch(Blame::repeats)) {
                return ":repeating";
            }
            return lists.stream().allMatch(own -> own.size() > elements.size())
                    ? ":shorter"
                    : lists.stream().allMatch(own -> own.size() < elements.size()) ? ":longer" : ":other";
        }
        if (!(value instanceof Number number) || !sent.stream().allMatch(Number.class::isInstance)) {
            return "";
        }
        DoubleSummaryStatistics range = sent.stream()
                .mapToDouble(other -> ((Number) other).doubleValue())
                .summaryStatistics();
        return number.doubleValue() < range.getMin()
                ? ":below"
                : number.doubleValue() > range.getMax() ? ":above" : ":between";
    }

    private static boolean repeats(List<?> elements) {
        return Set.copyOf(elements).size() < elements.size();
    }

    private static String never(
            List<Object> sent, @Nullable Choice choice, List<Retrace.Run> runs, Deviation taken, Inquiry inquiry) {
        String can = choice != null
                ? "it chooses among " + Text.printable(Text.clip(choice.legal().toString(), 200))
                : sent.isEmpty()
                        ? "it sends no such thing"
                        : "it sends "
                                + sent.stream()
                                        .limit(MOST_LISTED)
                                        .map(Text::quote)
                                        .collect(Collectors.joining(" or "))
                                + (sent.size() > MOST_LISTED ? " or others" : "");
        if (!inquiry.habits().decisions().areOffered(taken.sender())) {
            return "was not seen to send here; " + can + ", and offers the kit no choices";
        }
        return choice == null && plays(runs.get(0)) > runs.size()
                ? "was not seen to send here; " + can + ", and has more choices than the kit tried"
                : "never sends here; " + can;
    }

    /** In how many ways the sender could choose in the step at which it stuck. */
    private static double plays(Retrace.Run run) {
        return run.choices().stream()
                .filter(choice -> choice.at() >= run.step())
                .mapToDouble(Choice::size)
                .reduce(1, (a, b) -> a * b);
    }

    /** What two matches that will leave the same question have in common before any search. */
    static List<Object> look(Deviation taken, Retrace.Run first, Spec spec) {
        Frame wanted = taken.frames().get(first.at());
        List<Object> look = new ArrayList<>(List.of(Slot.of(wanted), first.differing(), taken.tamper() == null));
        for (String field : first.differing()) {
            Object own = Objects.requireNonNull(first.instead()).message().find(field);
            look.add(
                    wanted.message().has(field)
                            ? way(wanted, field, Stream.ofNullable(own).toList(), spec)
                            : "");
        }
        look.add(words(
                taken.match().events().get(taken.shownAt(first.at(), false)).sent(), spec));
        return look;
    }

    /** The actions of some frames, and their values that are one of a few. */
    private static Set<String> words(List<Frame> frames, Spec spec) {
        Set<String> words = new TreeSet<>();
        for (Frame frame : frames) {
            words.add(frame.action());
            for (String name : frame.isValid() ? frame.message().body().names() : List.<String>of()) {
                Field field = Objects.requireNonNull(spec.field(frame.from(), frame.action(), name));
                Object value = frame.message().get(name);
                boolean few = field.kind() == Kind.BOOLEAN
                        || (field.kind() == Kind.ENUM && field.values().size() <= SMALL_ENUM);
                if (few && Outcome.of(value) == Outcome.NONE) {
                    words.add(name + "=" + value);
                }
            }
        }
        return words;
    }

    /** The same, where the sender can send that frame but not the later ones after it. */
    Blame withLaterFrames() {
        return new Blame(
                taken, inquiry, index, field, way, "cannot send together with its later frames", Scope.REST_OF_MATCH);
    }

    String id() {
        return Cause.of(taken.side(), taken.frames().get(index).action(), field, way)
                .id();
    }

    Topic topic() {
        return Topic.of(Slot.of(taken.frames().get(index), field), taken.endsAt(index), inquiry.habits());
    }

    Standing standing() {
        Frame frame = taken.frames().get(index);
        Transcript match = taken.match();
        int answered = taken.shownAt(index, false);
        Set<String> answer = words(match.events().get(answered).sent(), inquiry.spec());
        Set<String> usual = Set.of();
        if (scope == Scope.ENDING) {
            // A digest is often checked at one ending and not needed at another.
            answer = taken.frames().stream()
                    .filter(own -> own.from() == taken.side())
                    .reduce((a, b) -> b)
                    .map(last -> Set.of(last.action()))
                    .orElse(Set.of());
            usual = inquiry.habits().lastWords(taken.side());
        } else if (!field.isEmpty() && index == taken.from() && (taken.tamper() != null || match.lie() != null)) {
            Transcript twin = inquiry.twin(match);
            usual = answered > twin.end()
                    ? usual
                    : words(twin.events().get(answered).sent(), inquiry.spec());
        }
        Cause cause = new Cause(taken.side(), frame.action(), field, way, ways(frame), answer, usual);
        boolean silent =
                match.nextMove(taken.events().get(index)) > taken.events().get(index) && field.isEmpty();
        return new Standing(
                taken.side(),
                topic(),
                Standing.Basis.NONE,
                taken.shownAt(index, scope != Scope.ANSWER),
                cause,
                (silent ? "swallowed " : "took ") + taken.describe(index, field) + ", which your " + taken.sender()
                        + " " + why + ".");
    }

    private Set<String> ways(Frame frame) {
        Field declared = inquiry.spec().field(frame.from(), frame.action(), field);
        if (declared == null || declared.kind() == Kind.INTEGER) {
            return Set.of(":below", ":above");
        } else if (declared.kind() == Kind.ARRAY) {
            return Set.of();
        }
        return Stream.concat(
                        declared.values().stream(),
                        declared.kind() == Kind.BOOLEAN ? Stream.of("true", "false") : Stream.empty())
                .map(value -> "=" + value)
                .collect(Collectors.toSet());
    }
}
