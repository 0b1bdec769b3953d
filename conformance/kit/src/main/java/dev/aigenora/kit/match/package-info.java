/**
 * Plays a scenario between two real endpoints, and records what happened.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.match;

import org.jspecify.annotations.NullMarked;
