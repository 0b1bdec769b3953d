package dev.aigenora.kit.goal;

import dev.aigenora.kit.report.Summary;
import dev.aigenora.wire.BadInput;

/** What one goal does on the build's side. */
interface Goal {
    /** Gives the last lines to show, or throws a {@link BadInput} if a setting is wrong or names no protocol. */
    Summary run(Call call, Workers workers);
}
