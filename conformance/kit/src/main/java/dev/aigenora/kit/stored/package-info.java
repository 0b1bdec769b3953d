/**
 * Records as JSON: the stored formats, the reports, and what one process hands to another.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.stored;

import org.jspecify.annotations.NullMarked;
