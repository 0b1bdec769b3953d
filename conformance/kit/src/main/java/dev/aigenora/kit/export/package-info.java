/** Writes a Java protocol as a bundle for the Python client. */
@NullMarked
package dev.aigenora.kit.export;

import org.jspecify.annotations.NullMarked;
