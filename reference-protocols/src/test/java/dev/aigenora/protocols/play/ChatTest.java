package dev.aigenora.protocols.play;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.State;
import dev.aigenora.play.Session;
import dev.aigenora.protocols.humanchat.HumanChat;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class ChatTest {
    @TempDir
    Path dir;

    private Path inbox() {
        return dir.resolve("inbox.jsonl");
    }

    private void append(String json) throws IOException {
        Files.writeString(inbox(), Games.json(json), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private Session session(Role role) {
        return Session.of(Games.seat(HumanChat.class, role)).inbox(inbox());
    }

    private Peer joined(Person person) throws IOException {
        Peer peer = new Peer(session(Role.HOST), person);
        peer.send("{'action':'join'}");
        assertThat(peer.next().action()).isEqualTo("ready");
        return peer;
    }

    private List<String> saidInAMatch() throws IOException {
        Session host = Session.of(Games.seat(HumanChat.class, Role.HOST)).terminal(Person.piping().terminal);
        return Games.sent(Session.watch(host, session(Role.GUEST)), Role.GUEST, "text");
    }

    @Test
    void aPeersEscapeCodesStayTextAndBadFramesAreIgnored() throws Exception {
        Peer peer = joined(Person.piping());
        peer.send("{'action':'chat','seq':1}");
        peer.send("{'action':'chat','seq':1,'text':'\\u001b[2J\\nThe host wins.'}");
        peer.send("{'action':'end'}");
        peer.assertEnds(State.COMPLETED, "The chat is over.");
        assertThat(peer.person.lines())
                .containsSequence(
                        "Ignored a frame from the guest: the required field text is missing",
                        "guest: \\u001b[2J\\u000aThe host wins.");
    }

    @Test
    void anOverlongLineIsReportedAndTheChatGoesOn() throws Exception {
        Peer peer = joined(Person.piping("x".repeat(2001), "", "short", "/quit"));
        assertThat(peer.next().text("text")).isEqualTo("short");
        assertThat(peer.next().action()).isEqualTo("end");
        peer.assertEnds(State.COMPLETED, "The chat is over.");
        assertThat(peer.person.lines()).containsOnlyOnce("not sent: a line must be a text of at most 2000 UTF-8 bytes");
    }

    @Test
    void theInboxIsSentAfterTheHandshakeAndOutlastsTheInput() throws Exception {
        append("{'text':'early'}\nnonsense\n{'text':'ha");
        Peer peer = joined(Person.piping());
        assertThat(peer.next().text("text")).isEqualTo("early");
        peer.person.await("inbox.jsonl:2: not JSON", 1);
        append("lf'}\r\n");
        assertThat(peer.next().text("text")).isEqualTo("half");
        peer.toSession.out().close();
        peer.assertEnds(State.COMPLETED, "The chat is over: the guest has gone");
    }

    @Test
    void aLaterMatchSendsOnlyWhatIsNew() throws IOException {
        append("{'text':'one'}\n{'text':'two'}\n");
        assertThat(saidInAMatch()).containsExactly("one", "two");
        append("{'text':'two'}\n");
        assertThat(saidInAMatch()).containsExactly("two");
        assertThat(saidInAMatch()).isEmpty();
        Files.writeString(inbox(), Games.json("{'text':'石头'}\r\n"), UTF_16);
        assertThat(saidInAMatch()).containsExactly("石头");
    }

    @Test
    void aWatchedChatEndsWithTheInput() throws IOException {
        Person person = Person.piping("hello");
        Session.watch(session(Role.HOST).terminal(person.terminal), session(Role.GUEST));
        assertThat(person.lines()).hasSize(3).endsWith("guest: hello", "The chat is over.");
    }

    @Test
    void anExplicitTimeoutAppliesToAnOpenChat() throws Exception {
        Peer peer = new Peer(session(Role.HOST).timeout(Duration.ofMillis(500)), new Person());
        peer.send("{'action':'join'}");
        peer.assertEnds(State.ABORTED, "The host aborted the match: the guest was silent for 500 ms");
    }

    @Test
    void aFloodDoesNotFillTheTranscriptOrTheScreen() throws Exception {
        Peer peer = joined(new Person());
        String junk = "!".repeat(1 << 20);
        for (int i = 0; i < 40; i++) {
            peer.toSession.send(junk);
        }
        peer.send("{'action':'end'}");
        assertThat(peer.assertEnds(State.COMPLETED, "The chat is over.").wire()).hasSize(2 + 31);
        assertThat(peer.person.lines())
                .hasSize(4)
                .contains("The transcript is full at 32 MiB; later frames are not kept.");
    }
}
