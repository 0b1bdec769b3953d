package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

/** A finished run of a goal or a command. */
record Run(boolean passed, String output) {
    /** The output, of a run that must have passed. */
    String passes() {
        assertThat(passed).as("passes:%n%s", output).isTrue();
        return output;
    }

    /** The output, of a run that must have failed with a message and not with a stack trace of the kit's. */
    String fails() {
        assertThat(passed).as("passes:%n%s", output).isFalse();
        assertThat(output).doesNotContain("\tat dev.aigenora.");
        return output;
    }
}
