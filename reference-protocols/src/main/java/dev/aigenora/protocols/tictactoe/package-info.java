/** Tic-tac-toe. */
@NullMarked
package dev.aigenora.protocols.tictactoe;

import org.jspecify.annotations.NullMarked;
