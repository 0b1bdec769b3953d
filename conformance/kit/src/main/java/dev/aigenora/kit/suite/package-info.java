/**
 * Puts a run together: learn the game, play the scenarios, judge each match, shrink what fails.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.suite;

import org.jspecify.annotations.NullMarked;
