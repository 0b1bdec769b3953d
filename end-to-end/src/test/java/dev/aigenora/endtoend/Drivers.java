package dev.aigenora.endtoend;

import dev.aigenora.kit.goal.Call;
import java.nio.file.Path;

/** Copies of the documented Python driver, and ways to change it. */
final class Drivers {
    static final String REPLY = "sys.stdout.write(json.dumps(match.answer(request)) + \"\\n\")";

    private Drivers() {}

    static Folder example(Path root) {
        return Folder.CHECKOUT.in("docs/examples/coin-flip-driver").copyTo(root);
    }

    /** The example, running a line of Python before each reply. */
    static Folder thatRuns(Path root, String line) {
        return example(root)
                .edit("driver.py", "import sys\n", "import os\nimport sys\nimport time\n")
                .edit("driver.py", REPLY, line + "\n        " + REPLY);
    }

    static Call certify(Folder driver) {
        return Kit.call("certify", driver.root()).with("command", "python3 driver.py");
    }

    /** For a driver that keeps notes in its own folder. */
    static Call unconfined(Folder driver) {
        return certify(driver).with("sandbox", "none");
    }

    /** Only honest play, and whether the driver answers. */
    static Call briefly(Folder driver) {
        return unconfined(driver).with("rules", "pair.completes,termination.responds");
    }

    /** A small Python bundle that passes. */
    static Folder doubler(Path root) {
        return Folder.CHECKOUT
                .in("conformance/kit/src/test/python/bundles/doubler")
                .copyTo(root);
    }
}
