/** The suite as a JUnit 5 test. The packages below this one are the kit's own, and may change in any release. */
@NullMarked
package dev.aigenora.kit;

import org.jspecify.annotations.NullMarked;
