package dev.aigenora.kit.suite;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.rules.Endless;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Role;
import java.util.EnumSet;
import java.util.Set;

/** Plays a few of the matches that were cut short again, to their end or until they count as endless. */
final class LongMatches {
    private static final int LONG_GAME = 55_000;

    private final Study study;
    private final Set<Role> endless = EnumSet.noneOf(Role.class);
    private long framesLeft = 150_000;
    private int longGamesLeft = 1;

    LongMatches(Study study) {
        this.study = study;
    }

    boolean foundEndless() {
        return !endless.isEmpty();
    }

    void follow(Transcript match) {
        Table table = study.lab().table();
        if (!match.wasCut() || table.isLate()) {
            return;
        }
        Scenario scenario = match.scenario();
        Role victim = match.tamper() == null ? Role.HOST : match.tamper().victim();
        long limit = Endless.frames(match, table.spec());
        boolean suspect = match.isHonest() && !Endless.isForced(scenario)
                ? Endless.hasStalled(match, study.lab()) || limit < 40_000
                : Endless.isForced(scenario) && (match.tamper() != null || Endless.hasStalled(match, study.lab()));
        if (suspect && limit < Scenario.MAX_FRAMES && framesLeft > 0 && !endless.contains(victim)) {
            Transcript whole = study.judge().play(scenario.withFrames((int) limit));
            framesLeft -= Math.max(whole.frames(), 5000);
            if (whole.wasCut() || Endless.hitEngineLimit(whole)) {
                endless.add(victim);
            }
        } else if (match.isHonest() && !scenario.isSteered() && !table.target().isExternal() && longGamesLeft-- > 0) {
            study.judge().play(scenario.withFrames(LONG_GAME));
        }
    }
}
