/** Connect Four. */
@NullMarked
package dev.aigenora.protocols.connect4;

import org.jspecify.annotations.NullMarked;
