/** Serves a protocol to the {@code hooks.py} of an exported bundle. Nothing here is API. */
@NullMarked
package dev.aigenora.bundle;

import org.jspecify.annotations.NullMarked;
