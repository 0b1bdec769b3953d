/**
 * Plays two implementations against each other, and says where they differ.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.crossplay;

import org.jspecify.annotations.NullMarked;
