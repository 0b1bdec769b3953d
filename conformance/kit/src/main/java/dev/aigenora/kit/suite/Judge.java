package dev.aigenora.kit.suite;

import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.rules.Endless;
import dev.aigenora.kit.rules.Lab;
import dev.aigenora.kit.rules.ListedMoves;
import dev.aigenora.kit.rules.OptionalFields;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.rules.Verdict;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Shrinker;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Role;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** Puts each match before every rule, and turns each new sort of failure into a shrunk finding. */
public final class Judge {
    private static final int MOST_FINDINGS_A_SIDE = 3;

    private final Lab lab;
    private final Ledger ledger;
    private final Settings settings;
    private final Ledger.Account[] accounts;
    private final Reach reach;
    private long shrinkingNanos;
    private int findings;
    private Consumer<Finding> listener = finding -> {};

    public Judge(Lab lab, Ledger ledger, Settings settings) {
        this.lab = lab;
        this.ledger = ledger;
        this.settings = settings;
        this.accounts = ledger.accounts.toArray(Ledger.Account[]::new);
        this.reach = new Reach(lab.spec());
        this.shrinkingNanos = settings.budget().toNanos() / 8;
    }

    /** Sets who is told of each finding as it is made. */
    public void onFinding(Consumer<Finding> value) {
        listener = value;
    }

    /** Plays a scenario and judges it. */
    public Transcript play(Scenario scenario) {
        Transcript match = lab.table().play(scenario);
        judge(match);
        return match;
    }

    /** The number of findings so far. */
    public int findings() {
        return findings;
    }

    Reach reach() {
        return reach;
    }

    void judge(Transcript match) {
        reach.note(match);
        for (Ledger.Account account : accounts) {
            Verdict verdict = account.rule.check().judge(match, lab);
            if (verdict instanceof Verdict.Held held) {
                account.count(held.host(), held.guest());
            } else if (verdict instanceof Verdict.Broken broken) {
                account.count(broken.role() == Role.HOST, broken.role() == Role.GUEST);
                record(account, match, broken);
            }
        }
        if (lab.is(Mode.SESSION_LOOP)) {
            ListedMoves.advice(match).ifPresent(ledger.advice::add);
        }
        OptionalFields.advice(match, lab).ifPresent(ledger.advice::add);
        if (Endless.isForced(match.scenario()) && Endless.hitEngineLimit(match)) {
            ledger.advice.add(
                    "A peer can stall until the engine's limit of frames aborts the match; a limit in the rules could end it sooner, with a result.");
        }
    }

    private void record(Ledger.Account account, Transcript match, Verdict.Broken broken) {
        String key = Finding.key(Optional.of(broken.role()), broken.kind());
        if (account.findings.containsKey(key)
                || account.findings.values().stream()
                                .filter(known -> known.role().equals(Optional.of(broken.role())))
                                .count()
                        >= MOST_FINDINGS_A_SIDE) {
            return;
        }
        Finding finding = match.wasCut() || match.wentUnanswered()
                ? finding(account.rule, match, broken)
                : shrunk(account.rule, match, broken);
        account.findings.put(key, finding);
        findings++;
        listener.accept(finding);
    }

    private Finding shrunk(Rule rule, Transcript match, Verdict.Broken broken) {
        Map<Transcript, Verdict.Broken> verdicts = new HashMap<>(Map.of(match, broken));
        long start = System.nanoTime();
        Shrinker shrinker = new Shrinker(
                lab.table(),
                candidate -> {
                    Verdict verdict = verdicts.containsKey(candidate)
                            ? verdicts.get(candidate)
                            : rule.check().judge(candidate, lab);
                    if (verdict instanceof Verdict.Broken again
                            && again.role() == broken.role()
                            && again.kind().equals(broken.kind())) {
                        verdicts.put(candidate, again);
                        return again.at();
                    }
                    return -1;
                },
                Duration.ofNanos(Math.min(shrinkingNanos / 10, 300_000_000)));
        Transcript smallest = shrinker.shrink(match);
        shrinkingNanos -= System.nanoTime() - start;
        return finding(rule, smallest, Objects.requireNonNull(verdicts.get(smallest)));
    }

    /** The finding for a match as it is. */
    public Finding finding(Rule rule, Transcript match, Verdict.Broken broken) {
        String summary = "The " + broken.role() + " " + broken.what();
        String hint = lab.table()
                .target()
                .hint(rule.id(), match.events().get(broken.at()).reply().detail());
        Recording recording = new Recording(
                lab.spec().name(),
                lab.spec().id(),
                match.scenario().options(),
                Narrator.rows(match, broken.at(), broken.expected()),
                Optional.empty(),
                Optional.empty(),
                Optional.of(new Recording.Failure(rule.id(), summary, settings.seed(), match.scenario())));
        return new Finding(
                rule.id(),
                Optional.of(broken.role()),
                broken.kind(),
                summary,
                rule.fix() + (hint.isEmpty() ? "" : "\n" + hint),
                Optional.of(recording));
    }
}
