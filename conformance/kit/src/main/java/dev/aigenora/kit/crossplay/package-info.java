/** Plays two implementations against each other, and says where they differ. */
@NullMarked
package dev.aigenora.kit.crossplay;

import org.jspecify.annotations.NullMarked;
