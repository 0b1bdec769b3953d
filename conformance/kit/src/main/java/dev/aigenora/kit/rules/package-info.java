/**
 * The rule catalogue. A rule reads a transcript and does not care what made it, so the sweep, the properties, the
 * fuzzer and replay are all judged alike.
 */
@NullMarked
package dev.aigenora.kit.rules;

import org.jspecify.annotations.NullMarked;
