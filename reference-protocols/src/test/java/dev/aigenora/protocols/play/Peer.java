package dev.aigenora.protocols.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.State;
import dev.aigenora.play.Played;
import dev.aigenora.play.Session;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.LineReader;
import dev.aigenora.wire.Message;
import java.io.IOException;
import java.util.concurrent.Future;

/** A session under test, and the test's own end of its streams. */
final class Peer {
    final Person person;
    final Pipe toSession = Pipe.open();
    final Future<Played> played;
    private final LineReader fromSession;

    Peer(Session session, Person person) {
        this.person = person;
        Pipe back = Pipe.open();
        fromSession = new LineReader(back.in(), Line.MAX_BYTES);
        played = Games.inBackground(() -> session.terminal(person.terminal).over(toSession.in(), back.out()));
    }

    void send(String json) throws IOException {
        toSession.send(Games.json(json));
    }

    Message next() throws IOException {
        return fromSession.next().parse();
    }

    /** Checks how the session ends, and the last line that it shows. */
    Played assertEnds(State state, String lastLine) throws Exception {
        assertThat(played.get().last().state()).isEqualTo(state);
        assertThat(person.lines()).last().asString().startsWith(lastLine);
        return played.get();
    }
}
