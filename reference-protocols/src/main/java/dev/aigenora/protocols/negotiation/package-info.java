/** A negotiation of a price. */
@NullMarked
package dev.aigenora.protocols.negotiation;

import org.jspecify.annotations.NullMarked;
