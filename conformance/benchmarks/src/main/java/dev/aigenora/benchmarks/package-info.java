/** The programs behind the figures in the docs. They run from the root of the checkout. */
@NullMarked
package dev.aigenora.benchmarks;

import org.jspecify.annotations.NullMarked;
