/** Reversi. */
@NullMarked
package dev.aigenora.protocols.reversi;

import org.jspecify.annotations.NullMarked;
