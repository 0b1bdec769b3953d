/** Human chat. */
@NullMarked
package dev.aigenora.protocols.humanchat;

import org.jspecify.annotations.NullMarked;
