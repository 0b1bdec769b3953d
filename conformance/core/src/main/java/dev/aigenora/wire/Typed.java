package dev.aigenora.wire;

/** A message as a record. {@code aigenora:generate} writes one for each message of a spec. */
@FunctionalInterface
public interface Typed {
    /** The message for the wire. */
    Message message();
}
