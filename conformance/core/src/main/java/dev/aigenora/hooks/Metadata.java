package dev.aigenora.hooks;

import dev.aigenora.wire.Fields;
import java.util.List;

/**
 * How a host presents a match to those who might join.
 *
 * @param invitation {@code supply}, {@code demand} or {@code chat}
 */
public record Metadata(String name, List<String> tags, String invitation, Fields options) {}
