/**
 * Real play: the streams, clocks, files and people around an endpoint. Start with {@link dev.aigenora.play.Session}.
 */
@NullMarked
package dev.aigenora.play;

import org.jspecify.annotations.NullMarked;
