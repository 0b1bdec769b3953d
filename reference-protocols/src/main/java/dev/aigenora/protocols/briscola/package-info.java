/** Briscola. */
@NullMarked
package dev.aigenora.protocols.briscola;

import org.jspecify.annotations.NullMarked;
