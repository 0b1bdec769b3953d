/**
 * Child processes that get a clean environment and never outlive their parent.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.os;

import org.jspecify.annotations.NullMarked;
