/** Coin flip. */
@NullMarked
package dev.aigenora.protocols.coinflip;

import org.jspecify.annotations.NullMarked;
