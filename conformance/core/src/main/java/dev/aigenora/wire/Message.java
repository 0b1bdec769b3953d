package dev.aigenora.wire;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A frame's content: an action and its fields.
 *
 * <pre>{@code
 * guess.expect("attempt", attempts + 1);
 * return Step.send(Message.of("hint").with("attempt", attempts + 1).with("result", "higher"));
 * }</pre>
 */
public final class Message extends Fields implements Typed {
    private static final String[] ACTION = {"action"};

    private Message(String[] names, Object[] values) {
        super(names, values);
    }

    /** A message with an action and no other field yet. */
    public static Message of(String action) {
        return new Message(ACTION, new Object[] {action});
    }

    /**
     * A whole message in one step, as generated code makes it: after the action, each field's name and then its value.
     * A null value leaves its field out. No name may come twice.
     */
    public static Message ofPairs(String action, @Nullable Object... pairs) {
        int size = 1;
        for (int i = 1; i < pairs.length; i += 2) {
            size += pairs[i] == null ? 0 : 1;
        }
        String[] names = new String[size];
        Object[] values = new Object[size];
        names[0] = "action";
        values[0] = action;
        for (int i = 0, at = 1; at < size; i += 2) {
            if (pairs[i + 1] != null) {
                names[at] = (String) Objects.requireNonNull(pairs[i], "pairs: a name is null");
                values[at++] = Json.value(pairs[i + 1]);
            }
        }
        return new Message(names, values);
    }

    /** An object, read as a message. */
    public static Message of(Fields fields) {
        return fields instanceof Message message ? message : new Message(fields.names, fields.values);
    }

    @Override
    public Message message() {
        return this;
    }

    /** The action, or the empty string if there is none. */
    public String action() {
        return find("action") instanceof String action ? action : "";
    }

    /** Whether this message has the given action. */
    public boolean is(String action) {
        return action.equals(find("action"));
    }

    /** Refuses this message unless a field has exactly this value. Use it for the action and for counters. */
    public void expect(String name, Object value) {
        Object expected = Json.value(value);
        if (!expected.equals(get(name))) {
            throw new Refusal(
                    name.equals("action") ? "unexpected_action" : "invalid_message",
                    "expected " + name + "=" + Text.quote(expected) + ", got " + Text.quote(get(name)));
        }
    }

    /**
     * Refuses this message if it has a field that differs from one worked out locally, or that the local one lacks. It
     * may leave out fields that the spec lets it; use {@link #equals} where that matters too.
     */
    public void expect(Message expected) {
        expect("action", expected.action());
        for (int i = 0; i < names.length; i++) {
            Object value = expected.find(names[i]);
            if (value == null) {
                throw new Refusal("invalid_message", "expected no " + names[i] + ", got " + Text.quote(values[i]));
            } else if (!value.equals(values[i])) {
                expect(names[i], value);
            }
        }
    }

    /** What {@code game_winner}, or else {@code winner}, says; empty if the message has neither. */
    public Optional<Outcome> outcome() {
        Object winner = find("winner");
        winner = winner == null || (Outcome.of(winner) == Outcome.NONE && has("game_winner"))
                ? find("game_winner")
                : winner;
        return winner == null ? Optional.empty() : Optional.of(Outcome.of(winner));
    }

    /** The fields other than the action. */
    public Fields body() {
        return new Fields(names, values).without("action");
    }

    @Override
    public Message with(String name, Object value) {
        return (Message) super.with(name, value);
    }

    @Override
    public Message withAll(Fields other) {
        return (Message) super.withAll(other);
    }

    @Override
    public Message without(String name) {
        return (Message) super.without(name);
    }

    @Override
    Fields rebuilt(String[] newNames, Object[] newValues) {
        return new Message(newNames, newValues);
    }
}
