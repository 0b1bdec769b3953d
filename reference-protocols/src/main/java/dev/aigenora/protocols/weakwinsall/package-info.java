/** Weak wins all. */
@NullMarked
package dev.aigenora.protocols.weakwinsall;

import org.jspecify.annotations.NullMarked;
