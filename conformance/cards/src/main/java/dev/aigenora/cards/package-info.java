/**
 * Card games without a dealer: the mode {@code mental_poker}. Authors need {@link dev.aigenora.cards.CardGame},
 * {@link dev.aigenora.cards.Card}, {@link dev.aigenora.cards.CardMove} and {@link dev.aigenora.cards.CardTable}. The other
 * public types serve the kit, and are not API.
 */
@NullMarked
package dev.aigenora.cards;

import org.jspecify.annotations.NullMarked;
