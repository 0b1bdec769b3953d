/**
 * A match to be played, as plain data: options, seeds, moves and faults.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.scenario;

import org.jspecify.annotations.NullMarked;
