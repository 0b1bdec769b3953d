/** Plays a scenario between two real endpoints, and records what happened. */
@NullMarked
package dev.aigenora.kit.match;

import org.jspecify.annotations.NullMarked;
