/**
 * The forked JVM in which users' code runs, and what it does for each goal.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.worker;

import org.jspecify.annotations.NullMarked;
