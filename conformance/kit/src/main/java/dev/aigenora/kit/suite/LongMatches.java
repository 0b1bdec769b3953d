package dev.aigenora.kit.suite;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.rules.Endless;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Role;
import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays a few of the matches that were cut short again, to their end or until they count as endless. */
public final class LongMatches {
    private static final int LONG_GAME = 20_000;
    private static final int MOST_SUSPECTS = 12;

    private record Suspect(Scenario scenario, Role victim) {}

    private final Study study;
    private final Ledger ledger;
    private final Queue<Suspect> suspects = new ArrayDeque<>();
    private final Set<Role> endless = EnumSet.noneOf(Role.class);
    private @Nullable Scenario longGame;
    private int noted;
    private boolean playedLongGame;

    public LongMatches(Study study, Ledger ledger) {
        this.study = study;
        this.ledger = ledger;
    }

    boolean foundEndless() {
        return !endless.isEmpty();
    }

    /** Remembers a match if it may be endless, or is the first long one. */
    public void note(Transcript match) {
        Scenario scenario = match.scenario();
        if (!match.wasCut() || match.frames() <= scenario.frames() || match.frames() < 100 || noted == MOST_SUSPECTS) {
            return;
        }
        long limit = Endless.frames(match, study.lab().spec());
        boolean loops =
                scenario.faults().stream().anyMatch(fault -> fault.edit().op() == Edit.Op.LOOP);
        boolean smallGame = match.isHonest() && !Endless.isForced(scenario) && limit < 25_000 && match.frames() > 300;
        if (limit < Scenario.MAX_FRAMES
                && (loops || smallGame || (scenario.faults().isEmpty() && Endless.hasStalled(match, study.lab())))) {
            noted++;
            suspects.add(new Suspect(
                    scenario.withFrames((int) limit),
                    match.tamper() == null ? Role.HOST : match.tamper().victim()));
        } else if (longGame == null && match.isHonest() && !scenario.isSteered()) {
            longGame = scenario.withFrames(LONG_GAME);
        }
    }

    /** Plays what was remembered. A suspect that time does not allow to settle leaves its rule undecided. */
    public void settle() {
        Table table = study.lab().table();
        for (Suspect suspect = suspects.poll(); suspect != null; suspect = suspects.poll()) {
            if (endless.contains(suspect.victim())) {
                continue;
            }
            Transcript whole = table.isLate() ? null : study.judge().play(suspect.scenario());
            if (whole == null
                    || (whole.wasCut() && whole.frames() <= suspect.scenario().frames())) {
                ledger.undecided(Endless.isForced(suspect.scenario()) ? "termination.bounded" : "termination.honest");
            } else if (whole.wasCut() || Endless.hitEngineLimit(whole)) {
                endless.add(suspect.victim());
            }
        }
        if (longGame != null && !playedLongGame && !table.target().isExternal()) {
            playedLongGame = true;
            study.judge().play(longGame);
        }
    }
}
