/** What the board games share. */
@NullMarked
package dev.aigenora.protocols.board;

import org.jspecify.annotations.NullMarked;
