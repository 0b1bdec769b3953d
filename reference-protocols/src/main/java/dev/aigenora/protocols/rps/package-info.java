/** Rock, paper, scissors. */
@NullMarked
package dev.aigenora.protocols.rps;

import org.jspecify.annotations.NullMarked;
