package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gets the evidence, by playing further matches when it is first asked for. */
public final class Inquiry implements Evidence {
    private static final int SAMPLE = 40;

    private final Table table;
    private final Habits habits;
    private final Set<String> waits;
    private final List<Transcript> lessons;
    private final Vetting vetting;
    private final Map<Object, Optional<String>> answers = new HashMap<>();
    private @Nullable Transcript asked;
    private List<Standing> standings = List.of();
    private Vetting.Depth depth = Vetting.Depth.USUAL;

    /** The lessons are honest matches, and the waits the options that ask for one. */
    public Inquiry(Table table, List<Transcript> lessons, Set<String> waits) {
        this.table = table;
        this.habits = new Habits(table.spec(), lessons);
        this.lessons = lessons;
        this.waits = waits;
        this.vetting = new Vetting(this, new MadeUp(table, lessons));
    }

    public Table table() {
        return table;
    }

    /** The names of the options that ask for a wait. */
    public Set<String> waits() {
        return waits;
    }

    /** Whether the kit can plan the target's moves. */
    public boolean isSteerable() {
        return table.target().followsPlans() && habits.decisions().hasMoves();
    }

    /** Runs a task in which every match is looked into afresh: thoroughly, or only as far as its own steps go. */
    public <T> T afresh(boolean thorough, Supplier<T> task) {
        Vetting.Depth before = depth;
        depth = thorough ? Vetting.Depth.THOROUGH : Vetting.Depth.QUICK;
        asked = null;
        try {
            return task.get();
        } finally {
            depth = before;
            asked = null;
        }
    }

    @Override
    public Spec spec() {
        return table.spec();
    }

    @Override
    public Habits habits() {
        return habits;
    }

    @Override
    public boolean hasReference() {
        return table.reference().isPresent();
    }

    @Override
    public boolean hasReferenceId() {
        return hasReference() && table.reference().orElseThrow().ownId().equals(spec().id());
    }

    @Override
    public boolean mustReportShown() {
        return !table.target().isExternal();
    }

    @Override
    public boolean isPromised(Scenario scenario) {
        Fields options = withoutWaits(scenario.options());
        return scenario.guestOptions().size() == 0
                && (options.size() == 0
                        || spec().parameters().profiles().values().stream()
                                .map(this::withoutWaits)
                                .anyMatch(options::equals));
    }

    private Fields withoutWaits(Fields options) {
        Fields rest = options;
        for (String wait : waits) {
            rest = rest.without(wait);
        }
        return rest;
    }

    @Override
    public List<Standing> standings(Transcript match) {
        if (!match.equals(asked)) {
            standings = vetting.of(match, depth);
            asked = match;
        }
        return standings;
    }

    @Override
    public Transcript variant(Transcript match, List<Fault> faults) {
        return table.play(match.scenario().withFaults(faults));
    }

    @Override
    public Transcript byReference(Scenario scenario) {
        return table.play(table.reference().orElseThrow(), scenario.withCast(Scenario.Cast.TARGET));
    }

    @Override
    public boolean isDispensable(Slot slot) {
        return OptionalFields.isUnconditional(slot, this);
    }

    @Override
    public int readsPresence(Transcript match, Tamper tamper) {
        return OptionalFields.readsPresence(match, tamper, this);
    }

    /** Some honest matches that completed. */
    List<Transcript> honest() {
        return lessons.stream().filter(Transcript::agreed).limit(SAMPLE).toList();
    }

    /** The answer to a question that takes further matches, which are played only when it is first asked. */
    Optional<String> once(Object question, Supplier<Optional<String>> answer) {
        return answers.computeIfAbsent(question, key -> answer.get());
    }

    /** The same for a question of yes or no. */
    boolean holds(Object question, BooleanSupplier answer) {
        return once(question, () -> answer.getAsBoolean() ? Optional.of("") : Optional.empty())
                .isPresent();
    }
}
