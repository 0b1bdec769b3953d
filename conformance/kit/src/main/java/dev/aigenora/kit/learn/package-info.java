/** What honest play shows about a game that the spec does not say. Rules judge only what is learned here for sure. */
@NullMarked
package dev.aigenora.kit.learn;

import org.jspecify.annotations.NullMarked;
