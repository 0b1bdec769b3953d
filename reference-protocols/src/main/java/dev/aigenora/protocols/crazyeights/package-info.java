/** Crazy Eights. */
@NullMarked
package dev.aigenora.protocols.crazyeights;

import org.jspecify.annotations.NullMarked;
