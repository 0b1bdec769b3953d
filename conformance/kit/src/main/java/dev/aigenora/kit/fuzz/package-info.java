/**
 * Guided search over the scenario model: by Jazzer's coverage for Java hooks, and by what is new on the wire
 * otherwise.
 *
 * <p>Only {@link dev.aigenora.kit.fuzz.FuzzTarget} is API.
 */
@NullMarked
package dev.aigenora.kit.fuzz;

import org.jspecify.annotations.NullMarked;
