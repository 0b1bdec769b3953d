/** Typed messages: Java source from a spec. It is used by the plugin and is no API. */
@NullMarked
package dev.aigenora.codegen;

import org.jspecify.annotations.NullMarked;
