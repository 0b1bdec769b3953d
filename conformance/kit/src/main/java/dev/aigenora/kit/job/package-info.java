/** One protocol and what to do with it, as typed data that a worker process can be given. */
@NullMarked
package dev.aigenora.kit.job;

import org.jspecify.annotations.NullMarked;
