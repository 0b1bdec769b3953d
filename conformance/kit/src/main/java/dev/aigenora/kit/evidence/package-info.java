/**
 * What is known about a frame that a side took: what honest play shows, what the reference does with it, and whether
 * its own sender could have sent it. Everything that plays further matches to find out is here.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.evidence;

import org.jspecify.annotations.NullMarked;
