/**
 * Writes a Java protocol as a bundle for the Python client.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.export;

import org.jspecify.annotations.NullMarked;
