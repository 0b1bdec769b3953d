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
        return new Side(SOUND.open(role, options, seed, steering));
    }

    private final class Side implements Endpoint {
        private final Endpoint chat;
        private int lines;

        Side(Endpoint chat) {
            this.chat = chat;
        }

        @Override
        public Reply start() {
            return chat.start();
        }

        @Override
        public Reply receive(Line line) {
            Reply reply = chat.receive(line);
            if (reply.shown().isEmpty()) {
                return reply;
            }
            return switch (habit) {
                case SHOWS_NOTHING ->
                    new Reply(reply.send(), reply.state(), reply.outcome(), "", List.of(), null, reply.revision());
                case QUITS_AT_THE_FIRST_LINE -> ending(reply, chat.disconnect().send());
                case SAYS_END_AT_THE_FIRST_LINE -> ending(reply, chat.leave().send());
                default -> counted(reply);
            };
        }

        @Override
        public Reply say(String text) {
            Reply reply = chat.say(text);
            if (!reply.send().isEmpty()) {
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
            // A line that is dropped changes nothing.
            return habit == Habit.OUTLIVES_ITS_PEER ? chat.receive(Line.of("{}")) : chat.disconnect();
        }
    }
}
