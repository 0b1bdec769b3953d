package dev.aigenora.kit.suite;

import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Coverage;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.InstanceRules;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.rules.SpecRules;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Problem;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The count of cases and the findings of each rule, from which the report is made. */
public final class Tally {
    /** One rule's share. */
    static final class Account {
        final Rule<?> rule;
        final Map<String, Finding> findings = new LinkedHashMap<>();
        long cases;
        long hostCases;
        long guestCases;

        Account(Rule<?> rule) {
            this.rule = rule;
        }

        void count(boolean host, boolean guest) {
            cases += host || guest ? 1 : 0;
            hostCases += host ? 1 : 0;
            guestCases += guest ? 1 : 0;
        }
    }

    final List<String> gaps = new ArrayList<>();
    final Set<String> advice = new LinkedHashSet<>();
    final Map<Cause, Finding> doubts = new LinkedHashMap<>();
    final Set<Answers.Answer> answered = new HashSet<>();
    final List<Account> accounts;

    private final Settings settings;
    private final long started = System.nanoTime();
    private final List<String> troubles = new ArrayList<>();
    private boolean cutShort;

    public Tally(Settings settings) {
        this.settings = settings;
        this.accounts =
                Catalogue.select(settings.rules()).stream().map(Account::new).toList();
    }

    Optional<Account> account(String rule) {
        return accounts.stream()
                .filter(account -> account.rule.id().equals(rule))
                .findFirst();
    }

    /** Whether a rule is among those asked for. */
    boolean judges(Rule<?> rule) {
        return account(rule.id()).isPresent();
    }

    boolean isBroken(Rule<?> rule) {
        return account(rule.id()).filter(account -> !account.findings.isEmpty()).isPresent();
    }

    /** Notes that cases were left out, so that those which ran pass no rule. */
    void cutShort(String why) {
        cutShort = true;
        gaps.add(why);
    }

    /** Adds a question's match that was judged elsewhere. */
    public void add(Cause cause, Finding finding) {
        doubts.putIfAbsent(cause, finding);
    }

    boolean hasUnwaivedFinding() {
        return Stream.concat(
                        accounts.stream().flatMap(account -> account.findings.values().stream()),
                        doubts.values().stream())
                .anyMatch(finding ->
                        !finding.isInherited() && !settings.waivers().reasons().containsKey(finding.rule()));
    }

    /** Counts cases of a rule that is not decided match by match. */
    public void held(String rule, long cases) {
        account(rule).ifPresent(account -> {
            account.cases += cases;
            account.hostCases += cases;
            account.guestCases += cases;
        });
    }

    /** Adds a finding that was made outside the judging of single matches. */
    public void add(Finding finding) {
        account(finding.rule()).ifPresent(account -> {
            account.count(
                    finding.role().orElse(Role.HOST) == Role.HOST,
                    finding.role().orElse(Role.GUEST) == Role.GUEST);
            account.findings.putIfAbsent(finding.key(), finding);
        });
    }

    /** Adds a finding that must fail the run even if its rule was not asked for. */
    public void insist(Finding finding) {
        add(finding);
        if (account(finding.rule()).isEmpty()) {
            troubles.add(finding.summary());
        }
    }

    /** Judges the rules that the spec alone decides. */
    public void lint(Spec spec) {
        for (Rule<SpecRules.Check> rule : SpecRules.RULES) {
            rule.check().judge(spec).ifPresent(problems -> lint(rule, problems));
        }
        spec.advice().stream().limit(3).forEach(advice::add);
        List<String> unbounded = spec.parameters().fields().values().stream()
                .filter(field -> field.kind() == Kind.INTEGER && (field.min() == null || field.max() == null))
                .map(Field::name)
                .toList();
        if (!unbounded.isEmpty()) {
            advice.add("These parameters lack a min or a max: " + Text.clip(String.join(", ", unbounded), 200) + ".");
        }
    }

    private void lint(Rule<?> rule, List<Problem> problems) {
        held(rule.id(), problems.isEmpty() ? 1 : 0);
        problems.stream()
                .collect(Collectors.groupingBy(
                        Problem::category,
                        TreeMap::new,
                        Collectors.mapping(Problem::toString, Collectors.joining("\n"))))
                .forEach((category, lines) -> add(new Finding(
                        rule.id(), Optional.empty(), category.name(), lines, rule.fix(), Optional.empty())));
    }

    /** The report of a run that played no match; the gap says why, unless only the spec was asked about. */
    public Report unplayed(String name, String id, String gap) {
        if (!gap.isEmpty()) {
            gaps.add(gap);
        }
        return report(name, id, 0, Coverage.NONE, rule -> !SpecRules.RULES.contains(rule) || id.isEmpty());
    }

    /** The report of a search, which judges only what it happens to meet and so cannot vouch for a grade. */
    public Report search(Spec spec, long matches, double seconds) {
        Report all = report(
                spec.name(), spec.id(), matches, Coverage.NONE, rule -> rule.equals(InstanceRules.TWO_PROCESSES));
        List<String> note = List.of(
                "Fuzzing only searches for faults, so a clean run has no grade; verify and certify give the grade.");
        return new Report(
                all.name(),
                all.protocolId(),
                all.seed(),
                matches,
                seconds,
                all.rules(),
                Coverage.NONE,
                List.of(),
                note,
                List.of(),
                List.of(),
                true);
    }

    /** The report, given which rules should have had cases. */
    public Report report(String name, String id, long matches, Coverage coverage, Predicate<Rule<?>> needsCases) {
        List<RuleResult> results = new ArrayList<>();
        List<String> errors = new ArrayList<>(troubles);
        List<Question> open = Question.of(doubts);
        List<String> left = new ArrayList<>(gaps);
        for (Rule<?> rule : Catalogue.RULES) {
            Account account = account(rule.id()).orElse(new Account(rule));
            boolean selected = account(rule.id()).isPresent();
            String waiver = settings.waivers().reasons().getOrDefault(rule.id(), "");
            RuleResult.Status status;
            List<Question> questions = open.stream()
                    .filter(question -> question.finding().rule().equals(rule.id()))
                    .toList();
            if (!account.findings.isEmpty() || !questions.isEmpty()) {
                status = !waiver.isEmpty()
                        ? RuleResult.Status.WAIVED
                        : account.findings.values().stream().anyMatch(finding -> !finding.isInherited())
                                ? RuleResult.Status.FAILED
                                : questions.isEmpty() ? RuleResult.Status.INHERITED : RuleResult.Status.UNDECIDED;
            } else if (cutShort && !SpecRules.RULES.contains(rule)) {
                status = RuleResult.Status.NOT_RUN;
            } else if (account.cases > 0) {
                status = RuleResult.Status.PASSED;
            } else {
                status = !selected || needsCases.test(rule)
                        ? RuleResult.Status.NOT_RUN
                        : RuleResult.Status.NOT_APPLICABLE;
            }
            boolean onlyFuzzCanTell = rule.equals(Catalogue.NO_INJECTION);
            // A run that stopped early may just not have met the fault.
            if (!waiver.isEmpty()
                    && gaps.isEmpty()
                    && !onlyFuzzCanTell
                    && (status == RuleResult.Status.PASSED || status == RuleResult.Status.NOT_APPLICABLE)) {
                errors.add(settings.waivers().source() + ": the waiver of " + rule.id()
                        + " is stale, since the rule does not fail. Remove it.");
            } else if (status == RuleResult.Status.NOT_RUN && selected && matches > 0 && !cutShort) {
                left.add(rule.id() + " applies, but no match tested it.");
                errors.addAll(
                        settings.rules().isEmpty()
                                ? List.of()
                                : List.of(rule.id() + " was asked for, but had no case."));
            }
            results.add(new RuleResult(
                    new RuleResult.Heading(rule.id(), rule.level() == Rule.Level.REQUIRED, rule.statement()),
                    status,
                    account.cases,
                    account.hostCases,
                    account.guestCases,
                    List.copyOf(account.findings.values()),
                    questions,
                    waiver));
        }
        if (cutShort && !settings.rules().isEmpty() && !hasUnwaivedFinding()) {
            errors.add("The run was cut short, so the rules that were asked for are not judged.");
        }
        for (Answers.Answer answer :
                matches > 0 && gaps.isEmpty() && settings.rules().isEmpty()
                        ? settings.answers().all()
                        : List.<Answers.Answer>of()) {
            if (!answered.contains(answer)) {
                errors.add(settings.answers().source() + ": the answer to " + Text.quote(answer.id())
                        + " is stale or misspelt, since the kit has no such question. Correct or remove it."
                        + Text.suggest(
                                answer.id(), open.stream().map(Question::id).toList()));
            }
        }
        double seconds = Math.round((System.nanoTime() - started) / 1e7) / 100.0;
        return new Report(
                name,
                id,
                settings.seed(),
                matches,
                seconds,
                results,
                coverage,
                left,
                List.copyOf(advice),
                errors,
                settings.answers().all().stream().filter(answered::contains).toList(),
                !settings.rules().isEmpty());
    }
}
