package dev.aigenora.kit.suite;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.evidence.OptionalFields;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.rules.CardRules;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.Endless;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.rules.Verdict;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.OptionSets;
import dev.aigenora.kit.search.Shrinker;
import dev.aigenora.wire.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Puts each match before every rule, and turns each new sort of failure or doubt into a shrunk finding. */
public final class Judge {

    private static final int MOST_FINDINGS_A_SIDE = 3;
    private static final int MOST_LOOKS_A_CAUSE = 24;

    private final Inquiry inquiry;
    private final OptionSets options;
    private final Hangs hangs;
    private final Tally tally;
    private final Settings settings;
    private final List<Rule<Rule.Check>> rules;
    private final List<Tally.Account> accounts;
    private final CoverageTracker reach;
    private final Map<String, Integer> looks = new HashMap<>();
    private final Map<String, Set<String>> answerWords = new HashMap<>();
    private int findings;
    private BiConsumer<Finding, Optional<Cause>> listener = (finding, cause) -> {};

    Judge(Inquiry inquiry, OptionSets options, Hangs hangs, Tally tally, Settings settings) {
        this.inquiry = inquiry;
        this.options = options;
        this.hangs = hangs;
        this.tally = tally;
        this.settings = settings;
        this.rules = tally.accounts.stream()
                .flatMap(account -> account.rule.byMatch().stream())
                .toList();
        this.accounts = rules.stream()
                .map(rule -> tally.account(rule.id()).orElseThrow())
                .toList();
        this.reach = new CoverageTracker(inquiry.spec());
    }

    /** Sets who is told of each finding as it is made. One that is a question comes with its cause. */
    public void onFinding(BiConsumer<Finding, Optional<Cause>> value) {
        listener = value;
    }

    /** Plays a scenario and judges it. */
    public Transcript play(Scenario scenario) {
        if (hangs.skips(scenario)) {
            return Transcript.unplayed(scenario);
        }
        Transcript match = inquiry.table().play(scenario);
        judge(match);
        return match;
    }

    /** The number of failures and questions so far. */
    public int findings() {
        return findings;
    }

    CoverageTracker reach() {
        return reach;
    }

    Hangs hangs() {
        return hangs;
    }

    /** Judges a match that has been played. */
    public void judge(Transcript match) {
        reach.note(match);
        for (int i = 0; i < rules.size(); i++) {
            Rule<Rule.Check> rule = rules.get(i);
            Tally.Account account = accounts.get(i);
            Verdict verdict = verdict(rule, match);
            if (verdict instanceof Verdict.Held held) {
                account.count(held.host(), held.guest());
            } else if (verdict instanceof Verdict.Broken broken) {
                account.count(broken.role() == Role.HOST, broken.role() == Role.GUEST);
                record(rule, account, match, broken);
            } else if (verdict instanceof Verdict.Undecided open) {
                account.count(open.cause().role() == Role.HOST, open.cause().role() == Role.GUEST);
                ask(rule, match, open);
            }
        }
        judgeSilences();
        OptionalFields.advice(match, inquiry).ifPresent(tally.advice::add);
        if (Endless.isForced(match.scenario()) && Endless.hitEngineLimit(match)) {
            tally.advice.add(
                    "A peer can stall until the engine's limit of frames aborts the match; a limit in the rules could end it sooner, with a result.");
        }
    }

    /** A step without an answer counts wherever it happens, also in a match that was only played for evidence. */
    void judgeSilences() {
        Table table = inquiry.table();

        for (Transcript match = table.takeUnanswered(); match != null; match = table.takeUnanswered()) {
            hangs.note(match);
            if (Catalogue.RESPONDS.check().judge(match, inquiry) instanceof Verdict.Broken broken) {
                Optional<Tally.Account> account = tally.account(Catalogue.RESPONDS.id());
                if (account.isPresent()) {
                    record(Catalogue.RESPONDS, account.get(), match, broken);
                }
            }
        }
        for (String what = table.takeSilence(); what != null; what = table.takeSilence()) {
            table.target().expectHangs();
            tally.add(new Finding(
                    Catalogue.RESPONDS.id(),
                    Optional.empty(),
                    "alone",
                    what,
                    Catalogue.RESPONDS.fix(),
                    Optional.empty()));
        }
    }

    /** What a rule and the author's answers make of a match. A search that the time limit ended shows nothing. */
    Verdict verdict(Rule<Rule.Check> rule, Transcript match) {
        Verdict verdict = CardRules.hasCheat(match)
                ? CardRules.judge(rule, match, inquiry)
                : rule.check().judge(match, inquiry);
        Verdict.Broken fault = verdict instanceof Verdict.Undecided open
                ? open.illegal()
                : verdict instanceof Verdict.Broken broken ? broken : null;
        if (fault != null && isInherited(match, fault)) {
            return new Verdict.Broken(fault.role(), fault.at(), Finding.INHERITED, fault.what(), fault.expected());
        }
        if (!(verdict instanceof Verdict.Undecided open)) {
            return verdict;
        } else if (inquiry.table().isLate()) {
            return Verdict.NO_CASE;
        }
        Optional<Answers.Answer> answer = settings.answers().to(open.cause());
        answer.ifPresent(tally.answered::add);
        if (answer.isEmpty() || answer.get().isLegal()) {
            return answer.isEmpty() ? open : Verdict.held(open.cause().role());
        }
        String what = open.what() + " The answer to " + answer.get().id() + " is illegal: "
                + answer.get().reason();
        return new Verdict.Undecided(open.cause(), open.at(), what).illegal();
    }

    /** Whether the client's engine took a changed frame, or crashed on one, without showing it to any hook. */
    private boolean isInherited(Transcript match, Verdict.Broken fault) {
        return match.events().stream()
                .limit(fault.at() + 1L)
                .anyMatch(event -> event.to() == fault.role()
                        && (event.edit() != null || event.breaks())
                        && inquiry.table().target().bypassedHooks(event.reply()));
    }

    private void record(Rule<Rule.Check> rule, Tally.Account account, Transcript match, Verdict.Broken broken) {
        String key = Finding.key(Optional.of(broken.role()), broken.kind());
        if (account.findings.containsKey(key)
                || account.findings.values().stream()
                                .filter(known -> known.role().equals(Optional.of(broken.role())))
                                .count()
                        >= MOST_FINDINGS_A_SIDE) {
            return;
        }
        Finding finding = shrunk(rule, match, broken);
        account.findings.put(key, finding);
        findings++;
        listener.accept(finding, Optional.empty());
    }

    private void ask(Rule<Rule.Check> rule, Transcript match, Verdict.Undecided open) {
        Cause cause = open.cause();
        // Further matches of one cause matter only if the side answers in them in a way that it has not before.
        if (tally.doubts.containsKey(cause)
                || (!answerWords
                                .computeIfAbsent(cause.id(), id -> new HashSet<>())
                                .addAll(cause.answer())
                        && looks.getOrDefault(cause.id(), 0) >= MOST_LOOKS_A_CAUSE)) {
            return;
        }
        boolean first = looks.merge(cause.id(), 1, Integer::sum) == 1;
        Finding finding = first ? shrunk(rule, match, open) : finding(rule, match, open);
        findings += first ? 1 : 0;
        tally.doubts.put(cause, finding);
        listener.accept(finding, Optional.of(cause));
    }

    private Finding shrunk(Rule<Rule.Check> rule, Transcript match, Verdict verdict) {
        if (match.wasCut() || match.wentUnanswered()) {
            return finding(rule, match, verdict);
        }
        Shrinker shrinker = new Shrinker(
                inquiry.table(),
                options,
                candidate -> place(candidate.equals(match) ? verdict : verdict(rule, candidate), verdict),
                inquiry.table().effort().shrinkingFrames());
        Transcript smallest = inquiry.afresh(false, () -> shrinker.shrink(match));
        Verdict again = smallest.equals(match) ? verdict : inquiry.afresh(true, () -> verdict(rule, smallest));
        return place(again, verdict) < 0 ? finding(rule, match, verdict) : finding(rule, smallest, again);
    }

    /** The event at which a verdict shows the same thing as another, or -1. */
    private static int place(Verdict verdict, Verdict like) {
        if (verdict instanceof Verdict.Broken one && like instanceof Verdict.Broken other) {
            return one.role() == other.role() && one.kind().equals(other.kind()) ? one.at() : -1;
        }
        return verdict instanceof Verdict.Undecided one
                        && like instanceof Verdict.Undecided other
                        && one.cause().id().equals(other.cause().id())
                ? one.at()
                : -1;
    }

    /** The finding for a match as it is, which broke a rule or left it undecided. */
    Finding finding(Rule<?> rule, Transcript match, Verdict verdict) {
        Verdict.Broken broken = verdict instanceof Verdict.Undecided open ? open.illegal() : (Verdict.Broken) verdict;
        String summary = "The " + broken.role() + " " + broken.what();
        String hint = inquiry.table()
                .target()
                .hint(rule.id(), match.events().get(broken.at()).reply().detail());
        Recording recording = new Recording(
                inquiry.spec().name(),
                inquiry.spec().id(),
                match.scenario().options(),
                Narrator.rows(match, broken.at(), verdict instanceof Verdict.Broken ? broken.expected() : ""),
                Optional.empty(),
                Optional.empty(),
                Optional.of(new Recording.Failure(rule.id(), summary, settings.seed(), match.scenario())));
        return new Finding(
                rule.id(),
                Optional.of(broken.role()),
                broken.kind(),
                summary,
                broken.kind().equals(Finding.INHERITED)
                        ? "none in the hooks; it takes a change to the client."
                        : rule.fix() + (hint.isEmpty() ? "" : "\n" + hint),
                Optional.of(recording));
    }
}
