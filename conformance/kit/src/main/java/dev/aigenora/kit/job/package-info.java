/** What the user asked for, as data that can be handed to a worker process. */
@NullMarked
package dev.aigenora.kit.job;

import org.jspecify.annotations.NullMarked;
