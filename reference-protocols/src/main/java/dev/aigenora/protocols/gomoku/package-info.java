/** Gomoku. */
@NullMarked
package dev.aigenora.protocols.gomoku;

import org.jspecify.annotations.NullMarked;
