/** What the plugin calls: it finds the protocols of a job, and runs a worker process for each. */
@NullMarked
package dev.aigenora.kit.goal;

import org.jspecify.annotations.NullMarked;
