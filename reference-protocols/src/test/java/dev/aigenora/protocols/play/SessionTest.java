package dev.aigenora.protocols.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.engine.Seat;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.play.Played;
import dev.aigenora.play.Session;
import dev.aigenora.play.Tcp;
import dev.aigenora.play.Terminal;
import dev.aigenora.protocols.coinflip.CoinFlip;
import dev.aigenora.protocols.guessnumber.GuessNumber;
import dev.aigenora.protocols.humanchat.HumanChat;
import dev.aigenora.protocols.requestresponse.PriceQuote;
import dev.aigenora.protocols.rps.RockPaperScissors;
import dev.aigenora.protocols.weakwinsall.WeakWinsAll;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Role;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class SessionTest {
    private static final String LOOPBACK = "127.0.0.1";
    private static final String JOIN = "{'action':'join','best_of':1}";

    private final Person person = new Person();
    private final Session hosting = Session.of(Games.rps(Role.HOST, 1));

    private static Played over(Socket socket, Session session) throws IOException {
        try (socket) {
            return session.over(socket.getInputStream(), socket.getOutputStream());
        }
    }

    private static Played connect(Session host, Session guest) throws Exception {
        Pipe up = Pipe.open();
        Pipe down = Pipe.open();
        Future<Played> hosted = Games.inBackground(() -> host.over(up.in(), down.out()));
        Played joined = guest.over(down.in(), up.out());
        assertThat(hosted.get().last().state()).isEqualTo(joined.last().state());
        return joined;
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                RockPaperScissors.class,
                CoinFlip.class,
                GuessNumber.class,
                WeakWinsAll.class,
                HumanChat.class,
                PriceQuote.class
            })
    void eachReferencePlaysOverLoopback(Class<? extends Hooks> type) throws Exception {
        Session host = Session.of(Games.seat(type, Role.HOST));
        Future<Played> hosted = Games.inBackground(() -> over(Tcp.host(LOOPBACK, 0, person.terminal), host));
        int port = Integer.parseInt(
                person.await("Listening on " + LOOPBACK + ":", 1).replaceAll(".*:", ""));
        Seat seat = Games.seat(type, Role.GUEST);
        Session guest =
                Session.of(seat.spec(), Role.GUEST, seat.open()).terminal(Person.piping("hi", "/quit").terminal);
        Played joined = over(Tcp.join(LOOPBACK, port), guest);
        assertThat(List.of(joined.last().state(), hosted.get().last().state())).containsOnly(State.COMPLETED);
        assertThat(joined.last().outcome()).isEqualTo(hosted.get().last().outcome());
        assertThat(joined.wire()).hasSizeGreaterThan(3).isEqualTo(hosted.get().wire());
    }

    @Test
    void aTakenPortAndARefusedConnectionAreBadInput() throws IOException {
        try (Socket boundButNotListening = new Socket()) {
            boundButNotListening.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            int port = boundButNotListening.getLocalPort();
            assertThatThrownBy(() -> Tcp.host(LOOPBACK, port, person.terminal))
                    .isInstanceOf(BadInput.class)
                    .hasMessageMatching("Cannot listen on 127.0.0.1:" + port + ": .+");
            assertThatThrownBy(() -> Tcp.join(LOOPBACK, port))
                    .isInstanceOf(BadInput.class)
                    .hasMessageMatching("Cannot connect to 127.0.0.1:" + port + ": .+");
        }
        assertThatThrownBy(() -> Tcp.host(LOOPBACK, 70_000, person.terminal)).isInstanceOf(BadInput.class);
    }

    @Test
    void watchingShowsEachRoundOnce() {
        Session.watch(
                Session.of(Games.rps(Role.HOST, 2).strategy(decision -> "rock")).terminal(person.terminal),
                Session.of(Games.rps(Role.GUEST, 2).strategy(Games.cycling("rock", "paper")))
                        .terminal(person.terminal));
        assertThat(person.lines())
                .containsExactly(
                        "Rock Paper Scissors begins: best_of=2 rounds_to_win=2 termination=fixed_rounds round_delay_seconds=0",
                        "Round 1: host rock, guest rock -> round_winner=draw host_wins=0 guest_wins=0",
                        "Round 2: host rock, guest paper -> round_winner=guest host_wins=0 guest_wins=1",
                        "The guest wins.");
    }

    @Test
    void watchingShowsTurns() {
        Session host = Session.of(Games.seat(GuessNumber.class, Role.HOST).strategy(decision -> 50));
        Session.watch(host.terminal(person.terminal), Session.of(Games.seat(GuessNumber.class, Role.GUEST)));
        assertThat(person.lines())
                .endsWith(
                        "guest: guess attempt=1 number=50",
                        "host: game_over winner=guest secret_number=50 total_attempts=1",
                        "The guest wins.");
    }

    @Test
    void watchingNamesTheSideThatFailedFirst() {
        Session guest = Session.of(Games.rps(Role.GUEST, 1).strategy(decision -> "lizard"));
        assertThat(Session.watch(hosting, guest.terminal(person.terminal))
                        .last()
                        .state())
                .isEqualTo(State.CRASHED);
        assertThat(person.lines())
                .last()
                .asString()
                .startsWith("The guest crashed: ")
                .contains("lizard");
    }

    @Test
    void aResultLeavesBeforeTheNextDecision() throws Exception {
        Seat host = Games.rps(Role.HOST, 2).strategy(decision -> {
            if (decision.index() == 1) {
                assertThatCode(() -> person.await("Round 1:", 1)).doesNotThrowAnyException();
            }
            return "rock";
        });
        Played played =
                connect(Session.of(host), Session.of(Games.rps(Role.GUEST, 2)).terminal(person.terminal));
        assertThat(played.last().state()).isEqualTo(State.COMPLETED);
    }

    @Test
    void aRoundDelayHoldsTheNextRoundAndIsNoSilence() throws Exception {
        Seat host = Games.rps(Role.HOST, 2);
        host.options(host.options().with("round_delay_seconds", 2));
        Session guest = Session.of(Games.rps(Role.GUEST, 2)).timeout(Duration.ofMillis(1500));
        Future<Played> played = Games.inBackground(() -> connect(Session.of(host), guest));
        assertThatThrownBy(() -> played.get(1, TimeUnit.SECONDS)).isInstanceOf(TimeoutException.class);
        assertThat(played.get().last().state()).isEqualTo(State.COMPLETED);
    }

    @Test
    void skipsHeartbeatsAndReportsAVanishedPeer() throws Exception {
        Peer peer = new Peer(hosting, person);
        peer.send("\r\n{'_sys':'ping'}\n" + JOIN);
        assertThat(peer.next().action()).isEqualTo("ready");
        peer.toSession.out().close();
        Played played = peer.assertEnds(State.ABORTED, "The host aborted the match: the guest left before the end");
        assertThat(played.wire())
                .map(frame -> frame.line().parse().action())
                .containsExactly("join", "ready", "commit");
    }

    @Test
    void heartbeatsDoNotKeepASilentPeerAlive() throws Exception {
        Peer peer = new Peer(hosting.timeout(Duration.ofMillis(200)), person);
        Future<?> beating = Games.inBackground(() -> {
            while (true) {
                peer.send("{'_sys':'ping'}");
                Thread.sleep(10);
            }
        });
        peer.assertEnds(State.ABORTED, "The host aborted the match: the guest was silent for 200 ms");
        beating.cancel(true);
    }

    @Test
    void aPeerThatNeverReadsCannotBlockTheSession() throws IOException {
        Pipe unread = Pipe.open();
        Pipe silent = Pipe.open();
        silent.send(Games.json("{'action':'join'}"));
        InputStream typed =
                new ByteArrayInputStream(("x".repeat(2000) + "\n").repeat(200).getBytes(UTF_8));
        Session session = Session.of(Games.seat(HumanChat.class, Role.HOST))
                .terminal(new Terminal(typed, new PrintStream(OutputStream.nullOutputStream(), false, UTF_8)))
                .timeout(Duration.ofSeconds(1));
        assertThat(session.over(silent.in(), unread.out()).last().isOpen()).isFalse();
    }

    @Test
    void aFrameThatNeverEndsIsRefused() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'x';
            }

            @Override
            public int read(byte[] buffer, int offset, int length) {
                Arrays.fill(buffer, offset, offset + length, (byte) 'x');
                return length;
            }
        };
        assertThat(hosting.terminal(person.terminal)
                        .over(endless, OutputStream.nullOutputStream())
                        .wire())
                .isEmpty();
        assertThat(person.lines())
                .containsExactly("The host aborted the match: the guest sent a frame longer than 8 MiB");
    }

    @Test
    void aRefusalReachesThePeerAndTheTerminal() throws Exception {
        Peer peer = new Peer(hosting, person);
        peer.send("hello");
        assertThat(peer.next().action()).isEqualTo("error");
        peer.assertEnds(State.ABORTED, "The host aborted the match: not JSON");
    }
}
