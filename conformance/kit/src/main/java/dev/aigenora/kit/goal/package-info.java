/**
 * The build's side: a class for each goal reads its settings, and has workers do its jobs.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.goal;

import org.jspecify.annotations.NullMarked;
