/** Hero Duel. */
@NullMarked
package dev.aigenora.protocols.heroduel;

import org.jspecify.annotations.NullMarked;
