/** Makes scenarios from the spec and from what honest play showed. Nothing here judges. */
@NullMarked
package dev.aigenora.kit.search;

import org.jspecify.annotations.NullMarked;
