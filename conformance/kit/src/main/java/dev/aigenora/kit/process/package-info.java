/** Child processes that get a clean environment and never outlive their parent. */
@NullMarked
package dev.aigenora.kit.process;

import org.jspecify.annotations.NullMarked;
