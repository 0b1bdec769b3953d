/**
 * What a protocol's author writes: one class that implements the hooks of its flow mode. Start with
 * {@link dev.aigenora.hooks.Hooks}.
 */
@NullMarked
package dev.aigenora.hooks;

import org.jspecify.annotations.NullMarked;
