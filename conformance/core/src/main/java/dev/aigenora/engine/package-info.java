/** Runs hooks as a state machine with no thread, socket or clock: a frame goes in, and frames and a state come out. */
@NullMarked
package dev.aigenora.engine;

import org.jspecify.annotations.NullMarked;
