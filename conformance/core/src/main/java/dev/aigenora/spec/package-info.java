/** A protocol's {@code spec.json}: its model, its faults, its id, and the validation of frames and options. */
@NullMarked
package dev.aigenora.spec;

import org.jspecify.annotations.NullMarked;
