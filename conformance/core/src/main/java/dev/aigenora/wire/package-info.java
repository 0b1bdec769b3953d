/** What travels between two sides: lines, messages, commitments, and the JSON that they are made of. */
@NullMarked
package dev.aigenora.wire;

import org.jspecify.annotations.NullMarked;
