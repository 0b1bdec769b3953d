/**
 * A report in each form that people and tools read. A target's text stays text in all of them.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.report;

import org.jspecify.annotations.NullMarked;
