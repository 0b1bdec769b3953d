package dev.aigenora.kit.suite;

/**
 * How far random cases fill up a run, after the systematic ones.
 *
 * @param least the number of matches to reach in any case
 * @param most the number to reach if that takes no more than so many frames
 */
public record Size(long least, long most, long frames) {
    /** About the same work for every protocol, so that a run takes seconds whether matches are short or long. */
    public static final Size USUAL = new Size(20_000, 50_000, 330_000);

    /** The usual size for a target in other processes, where a match costs a hundred times as much. */
    static final Size EXTERNAL = of(2400);

    /** So many matches, however long they are. */
    public static Size of(long matches) {
        return new Size(matches, matches, Long.MAX_VALUE);
    }
}
