/**
 * Makes scenarios from the spec and from what honest play showed. Nothing here judges.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.search;

import org.jspecify.annotations.NullMarked;
