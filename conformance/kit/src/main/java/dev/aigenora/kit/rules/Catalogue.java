package dev.aigenora.kit.rules;

import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Every rule, in the order of the reports. */
public final class Catalogue {
    public static final List<Rule> RULES = Stream.of(
                    SpecRules.RULES,
                    SchemaRules.RULES,
                    CommitRules.RULES,
                    TerminationRules.RULES,
                    InputRules.RULES,
                    PairRules.RULES,
                    CheatRules.RULES,
                    List.of(CardRules.HIDDEN_DEAL, ModelRules.ENDS, ModelRules.INVARIANTS))
            .flatMap(List::stream)
            .toList();

    /** The rules under which a frame that no honest peer sends may be filed. */
    public static final Set<String> ON_EVIDENCE = Set.of(
            "commit.mismatch-aborts",
            "termination.no-early-end",
            "input.order",
            "input.counters",
            "cheat.result",
            "cheat.illegal-move");

    private Catalogue() {}

    /** The rule with this id. */
    public static Rule rule(String id) {
        return RULES.stream().filter(rule -> rule.id().equals(id)).findFirst().orElseThrow(() -> unknown(id));
    }

    /** The rules that ids or families such as {@code commit} or {@code commit.*} name; all of them if none is given. */
    public static List<Rule> select(List<String> names) {
        for (String name : names) {
            if (RULES.stream().noneMatch(rule -> matches(rule, name))) {
                throw unknown(name);
            }
        }
        return RULES.stream()
                .filter(rule -> names.isEmpty() || names.stream().anyMatch(name -> matches(rule, name)))
                .toList();
    }

    private static boolean matches(Rule rule, String name) {
        return name.endsWith("*")
                ? rule.id().startsWith(name.substring(0, name.length() - 1))
                : rule.id().equals(name) || rule.id().startsWith(name + ".");
    }

    private static BadInput unknown(String id) {
        return new BadInput("There is no rule " + Text.quote(id) + "."
                + Text.suggest(id, RULES.stream().map(Rule::id).toList()));
    }
}
