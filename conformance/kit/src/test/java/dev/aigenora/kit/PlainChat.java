package dev.aigenora.kit;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.protocols.humanchat.HumanChat;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.List;

/** The reference chat with one habit changed, behind the engine's back. */
record PlainChat(Habit habit) implements Target {
    private static final Target SOUND = JvmTarget.of(Protocol.of(HumanChat.class));
    private static final int LINES_IN_ALL = 3;

    enum Habit {
        QUITS_AT_THE_FIRST_LINE,
        LEAVES_WITHOUT_END,
        OUTLIVES_ITS_PEER,
        SHOWS_NOTHING,
        SENDS_ONLY_ASCII,
        HOST_SHOWS_NOTHING,
        EACH_SENDS_ONE_LINE,
        QUITS_AT_ITS_USERS_LONG_LINE,
        SAYS_END_AT_THE_FIRST_LINE,
        BOTH_STOP_AFTER_THREE_LINES
    }

    @Override
    public Spec spec() {
        return SOUND.spec();
    }

    @Override
    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
        return new Side(SOUND.open(role, options, seed, steering), role);
    }

    private final class Side implements Endpoint {
        private final Endpoint chat;
        private final Role role;
        private int lines;
        private boolean spoke;

        Side(Endpoint chat, Role role) {
            this.role = role;
            this.chat = chat;
        }

        @Override
        public Reply start() {
            return chat.start();
        }

        @Override
        public Reply receive(Line line) {
            Reply reply = chat.receive(line);
            if (reply.shown().isEmpty() || (habit == Habit.HOST_SHOWS_NOTHING && role == Role.GUEST)) {
                return reply;
            }
            return switch (habit) {
                case SHOWS_NOTHING, HOST_SHOWS_NOTHING ->
                    new Reply(reply.send(), reply.state(), reply.outcome(), "", List.of(), null, reply.revision());
                case QUITS_AT_THE_FIRST_LINE -> ending(reply, chat.disconnect().send());
                case SAYS_END_AT_THE_FIRST_LINE -> ending(reply, chat.leave().send());
                default -> counted(reply);
            };
        }

        @Override
        public Reply say(String text) {
            if ((habit == Habit.EACH_SENDS_ONE_LINE && spoke)
                    || (habit == Habit.SENDS_ONLY_ASCII && text.chars().anyMatch(c -> c > 127))) {
                return nothing();
            }
            Reply reply = chat.say(text);
            if (!reply.send().isEmpty()) {
                spoke = true;
                return counted(reply);
            }
            return habit == Habit.QUITS_AT_ITS_USERS_LONG_LINE ? chat.disconnect() : reply;
        }

        private Reply counted(Reply reply) {
            if (habit != Habit.BOTH_STOP_AFTER_THREE_LINES || ++lines < LINES_IN_ALL) {
                return reply;
            }
            chat.disconnect();
            return ending(reply, reply.send());
        }

        private static Reply ending(Reply reply, List<Line> send) {
            return new Reply(send, State.COMPLETED, Outcome.NONE, "", reply.shown(), null, reply.revision());
        }

        @Override
        public Reply leave() {
            return habit == Habit.LEAVES_WITHOUT_END ? chat.disconnect() : chat.leave();
        }

        @Override
        public Reply disconnect() {
            return habit == Habit.OUTLIVES_ITS_PEER ? nothing() : chat.disconnect();
        }

        /** A line that is dropped changes nothing. */
        private Reply nothing() {
            return chat.receive(Line.of("{}"));
        }
    }
}
