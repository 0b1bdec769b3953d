package dev.aigenora.kit.scenario;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Everything that decides a match.
 *
 * @param guestOptions options in which the guest differs from the host
 * @param talk what the local users do, in free mode
 * @param frames the number of frames after which the match is cut short, with no verdict on its end
 */
public record Scenario(
        Fields options,
        Fields guestOptions,
        long hostSeed,
        long guestSeed,
        Plan hostPlan,
        Plan guestPlan,
        Cast cast,
        List<Talk> talk,
        List<Fault> faults,
        int frames) {
    /** Where an ordinary match is cut. */
    public static final int USUAL_FRAMES = 1000;

    /** The most frames that the kit carries in one match. */
    public static final int MAX_FRAMES = 200_000;

    /** Who plays. */
    public enum Cast {
        TARGET,
        REFERENCE_HOST,
        REFERENCE_GUEST,
        /** The kit commits to the guest's plan itself, whether or not the moves are legal. */
        KIT_GUEST;

        /** Whether the target plays this role. */
        public boolean isTarget(Role role) {
            return this == TARGET || (role == Role.GUEST) == (this == REFERENCE_HOST);
        }
    }

    /** A user says a text, or leaves if there is none. */
    public record Talk(Role who, Optional<String> text) {}

    /** An honest match. Seeds stay below 2^31, so a driver that keeps only 32 bits still tells them apart. */
    public static Scenario honest(Fields options, long seed) {
        SplittableRandom seeds = new SplittableRandom(seed);
        return new Scenario(
                options,
                Fields.EMPTY,
                seeds.nextInt() >>> 1,
                seeds.nextInt() >>> 1,
                Plan.NONE,
                Plan.NONE,
                Cast.TARGET,
                List.of(),
                List.of(),
                USUAL_FRAMES);
    }

    public Fields options(Role role) {
        return role == Role.HOST ? options : options.withAll(guestOptions);
    }

    public long seed(Role role) {
        return role == Role.HOST ? hostSeed : guestSeed;
    }

    public Plan plan(Role role) {
        return role == Role.HOST ? hostPlan : guestPlan;
    }

    /** Whether the kit picks any move. */
    public boolean isSteered() {
        return !hostPlan.moves().isEmpty() || !guestPlan.moves().isEmpty();
    }

    public Scenario withOptions(Fields both, Fields guestOnly) {
        return new Scenario(both, guestOnly, hostSeed, guestSeed, hostPlan, guestPlan, cast, talk, faults, frames);
    }

    public Scenario withSeeds(long host, long guest) {
        return new Scenario(options, guestOptions, host, guest, hostPlan, guestPlan, cast, talk, faults, frames);
    }

    public Scenario withPlans(Plan host, Plan guest) {
        return new Scenario(options, guestOptions, hostSeed, guestSeed, host, guest, cast, talk, faults, frames);
    }

    public Scenario withCast(Cast value) {
        return new Scenario(
                options, guestOptions, hostSeed, guestSeed, hostPlan, guestPlan, value, talk, faults, frames);
    }

    public Scenario withTalk(List<Talk> value) {
        return new Scenario(
                options, guestOptions, hostSeed, guestSeed, hostPlan, guestPlan, cast, value, faults, frames);
    }

    public Scenario withFaults(List<Fault> value) {
        return new Scenario(options, guestOptions, hostSeed, guestSeed, hostPlan, guestPlan, cast, talk, value, frames);
    }

    public Scenario withFrames(int value) {
        return new Scenario(options, guestOptions, hostSeed, guestSeed, hostPlan, guestPlan, cast, talk, faults, value);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Scenario from(SavedScenario saved) {
        return saved.scenario();
    }

    @JsonValue
    SavedScenario saved() {
        return SavedScenario.of(this);
    }
}
