/** The forked JVM in which users' code runs, and what it does for each goal. */
@NullMarked
package dev.aigenora.kit.worker;

import org.jspecify.annotations.NullMarked;
