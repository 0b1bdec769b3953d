/**
 * One protocol and what to do with it, as typed data that a worker process can be given.
 *
 * <p>Nothing here is API.
 */
@NullMarked
package dev.aigenora.kit.job;

import org.jspecify.annotations.NullMarked;
