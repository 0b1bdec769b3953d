/**
 * The things under test: hooks in this JVM, a driver in another process, or a Python bundle.
 *
 * <p>Only {@link dev.aigenora.kit.target.Driver} is API.
 */
@NullMarked
package dev.aigenora.kit.target;

import org.jspecify.annotations.NullMarked;
