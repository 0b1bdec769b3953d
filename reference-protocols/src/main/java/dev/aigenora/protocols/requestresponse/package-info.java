/** A price quote, the smallest request-response protocol. */
@NullMarked
package dev.aigenora.protocols.requestresponse;

import org.jspecify.annotations.NullMarked;
