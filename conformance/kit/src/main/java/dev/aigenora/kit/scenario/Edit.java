package dev.aigenora.kit.scenario;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;

/** What the kit does to a frame in place of carrying it. {@link Op} says what the field and the value mean. */
public record Edit(Op op, String field, Object value) {
    /** The kinds of edit. */
    public enum Op {
        /** Sets the field to the value. */
        SET,
        /** Adds the value to an integer field. */
        SHIFT,
        /** Takes the field out. */
        REMOVE,
        /** Changes the hex digit at the value's position; negative ones count from the end. */
        DIGIT,
        /** Takes the listed fields from the receiver's latest frame. */
        COPY_PEER,
        /** Takes the listed fields from the sender's frame before. */
        COPY_OWN,
        /** Writes the frame in another way, named by the value. */
        SPELL,
        /** Sends the value, an object or a raw line, in its place. */
        REPLACE,
        /** Sends the value first. */
        INSERT,
        TWICE,
        DROP,
        /** Lets the sender's next frame overtake it. */
        SWAP,
        DISCONNECT,
        /** Commits, in the hash field, to a value of the kit's, and puts that in the sender's next reveal. */
        RECOMMIT,
        /** Copies the receiver's commitment into the hash field, and later its reveal. */
        MIRROR,
        /** Takes the sender's seat, and answers everything with one message whose counters go up. */
        LOOP,
        /** Once the match is over, gives both sides more frames. */
        ENCORE,
        /** Makes the sender's nth choice, of any sort, come out as the value, although that is not on its list. */
        LIE,
        /** The kit takes the seat of the sender in a card game, and cheats in the way that the value names. */
        CHEAT
    }

    /** An edit of the frame as a whole. */
    public static Edit of(Op op, Object value) {
        return new Edit(op, "", Json.value(value));
    }

    /** An edit that needs no value. */
    public static Edit of(Op op) {
        return new Edit(op, "", Json.NULL);
    }

    /** An edit of one field. */
    public static Edit of(Op op, String field, Object value) {
        return new Edit(op, field, Json.value(value));
    }

    /** Whether it replaces a commitment, and so later the reveal too. */
    public boolean forges() {
        return op == Op.RECOMMIT || op == Op.MIRROR;
    }

    /** The value of an edit that has several settings. */
    public Fields settings() {
        return value instanceof Fields fields ? fields : Fields.EMPTY;
    }
}
