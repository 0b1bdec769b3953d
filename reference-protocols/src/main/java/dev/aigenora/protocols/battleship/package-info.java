/** Battleship. */
@NullMarked
package dev.aigenora.protocols.battleship;

import org.jspecify.annotations.NullMarked;
