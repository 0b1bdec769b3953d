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

    private final StudiedTarget study;

    private final Queue<Suspect> suspects = new ArrayDeque<>();
    private final Set<Role> endless = EnumSet.noneOf(Role.class);
    private @Nullable Scenario longGame;
    private int noted;
    private boolean playedLongGame;

    public LongMatches(StudiedTarget study) {
        this.study = study;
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
        long limit = Endless.frames(match, study.inquiry().spec());
        boolean loops =
                scenario.faults().stream().anyMatch(fault -> fault.edit().op() == Edit.Op.LOOP);
        boolean smallGame = match.isHonest() && !Endless.isForced(scenario) && limit < 25_000 && match.frames() > 300;
        if (limit < Scenario.MAX_FRAMES
                && (loops
                        || smallGame
                        || (scenario.faults().isEmpty() && Endless.hasStalled(match, study.inquiry())))) {
            noted++;
            suspects.add(new Suspect(
                    scenario.withFrames((int) limit),
                    match.tamper() == null ? Role.HOST : match.tamper().victim()));
        } else if (longGame == null && match.isHonest() && !scenario.isSteered()) {
            longGame = scenario.withFrames(LONG_GAME);
        }
    }

    /** Plays what was remembered.  */
    public void settle() {
        Table table = study.inquiry().table();
        for (Suspect suspect = suspects.poll(); suspect != null; suspect = suspects.poll()) {
            if (endless.contains(suspect.victim())) {
                continue;
            }
            Transcript whole = study.judge().play(suspect.scenario());
            if (whole.wasCut() || Endless.hitEngineLimit(whole)) {
                endless.add(suspect.victim());
            }
        }
        if (longGame != null && !playedLongGame && !table.target().isExternal()) {
            playedLongGame = true;
            study.judge().play(longGame);
        }
    }
}
