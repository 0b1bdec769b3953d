/** The Maven goals. Each turns its parameters into a job for the kit. */
@NullMarked
package dev.aigenora.plugin;

import org.jspecify.annotations.NullMarked;
