/**
 * The rule catalogue. A rule reads a transcript and its evidence, plays no match itself, and does not care what made
 * the transcript, so the sweep, the properties, the fuzzer and replay are all judged alike.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.rules;

import org.jspecify.annotations.NullMarked;
