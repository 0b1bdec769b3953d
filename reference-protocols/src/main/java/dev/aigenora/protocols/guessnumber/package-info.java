/** Guess number. */
@NullMarked
package dev.aigenora.protocols.guessnumber;

import org.jspecify.annotations.NullMarked;
