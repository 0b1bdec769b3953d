/** Scripts matches by hand, for an author's own unit tests. It needs no test framework. */
@NullMarked
package dev.aigenora.testing;

import org.jspecify.annotations.NullMarked;
