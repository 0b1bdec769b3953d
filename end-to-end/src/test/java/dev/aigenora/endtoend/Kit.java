package dev.aigenora.endtoend;

import dev.aigenora.kit.goal.BuildTool;
import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.goal.Goals;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.wire.BadInput;
import java.nio.file.Path;
import java.util.List;

/** Runs a goal without Maven, for tests in which Maven is not the point. */
final class Kit implements BuildTool {
    private final StringBuilder output = new StringBuilder();

    private Kit() {}

    static Call call(String goal, Path base) {
        return Call.of(goal, base);
    }

    /** Bad input fails the run with its message, as it does in the plugin. */
    static Run run(Call call) {
        Kit kit = new Kit();
        try {
            return new Run(Goals.run(call, kit), kit.output.toString());
        } catch (BadInput e) {
            return new Run(false, kit.output + e.getMessage());
        }
    }

    @Override
    public synchronized void info(String line) {
        output.append(line + "\n");
    }

    @Override
    public void error(String line) {
        info(line);
    }

    @Override
    public List<Path> kitClassPath() {
        return Surroundings.ownClassPath();
    }

    @Override
    public List<Path> jazzerClassPath() {
        throw new AssertionError("Only Maven can fetch Jazzer.");
    }
}
