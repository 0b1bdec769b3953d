package dev.aigenora.hooks;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Typed;
import java.util.HexFormat;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** What a {@link Model} can do in one turn. On the mover's side a call decides, and on its peer's it reads the frame. */
public interface Turn {
    /** Whose turn it is. */
    Role mover();

    /**
     * One of the legal moves. The frame must show which it was.
     *
     * @param name the field that carries the move as it is, which a range of over 1000 needs; or else any other word
     */
    <V> V choose(String name, Moves<V> moves);

    /** The same, with the move that this side prefers under its own options. That narrows nothing for its peer. */
    <V> V choose(String name, Moves<V> moves, Function<Fields, V> preferred);

    /** A string that the mover makes up. Its peer takes any that the field of this name allows. */
    String free(String field, Function<RandomGenerator, String> maker);

    /** A new random value for a field of the type {@code id}. */
    default String id(String field) {
        return free(field, random -> HexFormat.of().toHexDigits(random.nextLong()));
    }

    /** Picks the mover's secret and gives the hash that binds it. Put that in the frame. */
    String seal(Secret<?> secret);

    /** What a function makes of the mover's secret. The peer takes any possible answer now, and audits it at the opening. */
    <V, A> A answer(Secret<V> secret, Moves<A> possible, Function<V, A> truth);

    /** Discloses the mover's secret. Put its value in the field of the secret's name, and its nonce in the frame too. */
    <V> Secret.Opened<V> open(Secret<V> secret);

    /** Fair chance, step one: the hash of the mover's share. Put it in the frame. */
    String pledge();

    /** Step two, on the other side's turn: its share, as a nonce for the frame. */
    String share();

    /** Step three, on the pledger's turn: the nonce that opens its pledge. Then {@link #draw} can be called. */
    String redeem();

    /** An even draw from the two latest shares, which neither side could steer. Each call gives another. */
    <V> V draw(Moves<V> values);

    /** Sends this turn's frame, and says whether it ends the match. The outcome is the last {@code winner} on the wire. */
    void send(Typed message, boolean last);

    /** Sends this turn's frame, and the peer moves next. */
    default void send(Typed message) {
        send(message, false);
    }

    /** Sends the match's last frame. */
    default void finish(Typed message) {
        send(message, true);
    }
}
