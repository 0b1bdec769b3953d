package dev.aigenora.kit.rules;

import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.stream.Stream;

/** Every rule, in the order of the reports. */
public final class Catalogue {
    public static final List<Rule<?>> RULES = Stream.<List<? extends Rule<?>>>of(
                    SpecRules.RULES,
                    SchemaRules.RULES,
                    CommitRules.RULES,
                    TerminationRules.RULES,
                    InputRules.RULES,
                    PairRules.RULES,
                    CheatRules.RULES,
                    List.of(CardRules.HIDDEN_DEAL),
                    ModelRules.RULES)
            .<Rule<?>>flatMap(List::stream)
            .toList();

    public static final Rule<Rule.Check> MISMATCH_ABORTS = byMatch("commit.mismatch-aborts");
    public static final Rule<Rule.Check> RESPONDS = byMatch("termination.responds");
    public static final Rule<Rule.Check> NO_CRASH = byMatch("input.no-crash");
    public static final Rule<Rule.Check> NO_INJECTION = byMatch("input.no-injection");
    public static final Rule<Rule.Check> TERMS = byMatch("input.terms");
    public static final Rule<Rule.Check> ILLEGAL_MOVE = byMatch("cheat.illegal-move");

    /** The rules under which a frame that no honest peer sends may be filed. */
    public static final List<Rule<Rule.Check>> ON_EVIDENCE = RULES.stream()
            .flatMap(rule -> rule.byMatch().stream())
            .filter(rule -> rule.check() instanceof Unfounded)
            .toList();

    private Catalogue() {}

    private static Rule<Rule.Check> byMatch(String id) {
        return rule(id).byMatch().orElseThrow();
    }

    /** The id of every rule. */
    public static List<String> ids() {
        return RULES.stream().map(Rule::id).toList();
    }

    /** The rule with this id. */
    public static Rule<?> rule(String id) {
        return RULES.stream().filter(rule -> rule.id().equals(id)).findFirst().orElseThrow(() -> unknown(id));
    }

    /** The rules that ids or families such as {@code commit} or {@code commit.*} name; all of them if none is given. */
    public static List<Rule<?>> select(List<String> names) {
        for (String name : names) {
            if (RULES.stream().noneMatch(rule -> matches(rule, name))) {
                throw unknown(name);
            }
        }
        return RULES.stream()
                .filter(rule -> names.isEmpty() || names.stream().anyMatch(name -> matches(rule, name)))
                .toList();
    }

    private static boolean matches(Rule<?> rule, String name) {
        return name.endsWith("*")
                ? rule.id().startsWith(name.substring(0, name.length() - 1))
                : rule.id().equals(name) || rule.id().startsWith(name + ".");
    }

    private static BadInput unknown(String id) {
        return new BadInput("There is no rule " + Text.quote(id) + "." + Text.suggest(id, ids()));
    }
}
