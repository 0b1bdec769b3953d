/** Child processes that get a clean environment and never outlive their parent. */
@NullMarked
package dev.aigenora.kit.os;

import org.jspecify.annotations.NullMarked;
