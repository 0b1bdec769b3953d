/**
 * What a run found, as plain data, and the files in which users keep transcripts and waivers.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.result;

import org.jspecify.annotations.NullMarked;
