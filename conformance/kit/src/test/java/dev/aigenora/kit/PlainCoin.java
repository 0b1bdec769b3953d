package dev.aigenora.kit;

import static dev.aigenora.kit.Flaw.*;
import static dev.aigenora.kit.Quirk.*;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Round;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.kit.target.Unresponsive;
import dev.aigenora.protocols.coinflip.CoinFlip;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Coin flip written without the engine, so that it can have the faults which the engine rules out. */
public final class PlainCoin implements Target {
    static final Spec SPEC = Protocol.of(CoinFlip.class).spec();

    private final Object trait;
    private final boolean apart;
    private int matches;

    PlainCoin(Object trait) {
        this(trait, false);
    }

    private PlainCoin(Object trait, boolean apart) {
        this.trait = trait;
        this.apart = apart;
    }

    @Override
    public Spec spec() {
        return SPEC;
    }

    @Override
    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
        matches++;
        return new Side(
                role,
                options,
                is(IGNORES_THE_SEED)
                        ? matches * 31L + System.identityHashCode(this)
                        : seed * 2 + (role == Role.HOST ? 0 : 1));
    }

    @Override
    public Optional<Target> fresh() {
        return Optional.of(new PlainCoin(trait));
    }

    @Override
    public Optional<Target> asProcesses() {
        return Optional.of(new PlainCoin(trait, true));
    }

    private boolean is(Object wanted) {
        return trait.equals(wanted);
    }

    private final class Side implements Endpoint {
        private final Role role;
        private final boolean host;
        private final SplittableRandom random;
        private final List<Line> out = new ArrayList<>();
        private final long salt;
        private int bestOf;
        private int toWin;
        private int round;
        private int hostWins;
        private int guestWins;
        private long revision;
        private String due;
        private String peerHash = "";
        private String detail = "";
        private Commitment mine;
        private Message result;
        private State state = State.OPEN;
        private Outcome outcome = Outcome.NONE;

        Side(Role role, Fields options, long seed) {
            this.role = role;
            this.host = role == Role.HOST;
            this.random = new SplittableRandom(seed);
            this.salt = random.nextLong() << 16;
            this.bestOf = options.integer("best_of", 3);
            this.due = host ? "join" : "ready";
        }

        @Override
        public Reply start() {
            if (is(HANGS_ON_LARGEST) && bestOf == 99) {
                throw new Unresponsive("gave no answer.");
            } else if (is(CRASHES_ON_OPTION) && bestOf == 98) {
                end(State.CRASHED, "table too small");
            } else if ((is(REFUSES_EVEN_BEST_OF) && bestOf % 2 == 0) || (is(REFUSES_ITS_DEFAULTS) && bestOf == 1)) {
                end(State.ABORTED, "not this best_of");
            } else if (!host) {
                send(Message.of("join").with("best_of", bestOf));
            }
            return reply();
        }

        @Override
        public Reply receive(Line line) {
            try {
                if (state == State.OPEN
                        && is(Flaw.PARSES_BY_RECURSION)
                        && line.toString().contains("[".repeat(50_000))) {
                    end(State.CRASHED, "stack overflow");
                } else if (state == State.OPEN) {
                    revision += is(LOGS_BEFORE_VALIDATING) ? 1 : 0;
                    handle(validated(line));
                }
            } catch (Refusal refusal) {
                Message error = Message.of("error").with("reason", "aborted");
                if (host && !is(NEVER_SENDS_ERROR)) {
                    send(is(ERROR_WITH_EXTRA_FIELD) ? error.with("why", 1) : error);
                }
                if (host && is(END_AFTER_ERROR)) {
                    send(Message.of("end"));
                }
                boolean retry = refusal.reason().equals("commit_mismatch")
                        ? is(ALLOWS_SECOND_REVEAL)
                        : is(Flaw.LETS_THE_PEER_RETRY) && refusal.detail().equals("invalid");
                if (!(host && retry)) {
                    end(State.ABORTED, refusal.detail());
                }
            }
            return reply();
        }

        private Message validated(Line line) {
            Refusal.require(!is(NO_WHITE_SPACE) || !line.toString().startsWith(" "), "white space");
            Message message = (is(TAKES_DUPLICATE_KEYS)
                            ? Line.of(line.toString().replaceFirst("^(\\{\"action\":.*),\"action\":\"\\w+\"}$", "$1}"))
                            : line)
                    .parse();
            message = is(IGNORES_UNKNOWN_FIELDS) || (is(ONLY_HOST_IS_STRICT) && !host)
                    ? message.without("undeclared_")
                    : message;
            Refusal.require(SPEC.problem(role.peer(), message) == null, "invalid");
            return message;
        }

        private void handle(Message message) {
            if (is(CRASHES_ON_ERROR) && due.equals("ready") && message.is("error")) {
                end(State.CRASHED, "no best_of");
                return;
            } else if (is(Flaw.SWALLOWS_STRAY_FRAMES) && !message.is(due) && !message.is("error")) {
                return;
            } else if (is(TAKES_ANY_END) && message.is("end")) {
                due = "end";
            } else if (is(PLAYS_ON_AFTER_GAME_OVER) && due.equals("end") && message.is("commit")) {
                due = "commit";
                round++;
            }
            boolean lax = (is(ANYTHING_JOINS) && due.equals("join"))
                    || (is(REVEALS_TO_ANYTHING) && host && due.equals("commit"));
            Refusal.require(lax || message.is(due), "not " + due);
            Refusal.require(is(IGNORES_ROUND) || lax || message.integer("round", round) == round, "wrong round");
            switch (due) {
                case "join" -> joined(message);
                case "ready" -> ready(message);
                case "commit" -> committed(message.text("hash", ""));
                case "reveal" -> revealed(message.text("choice"), message.text("nonce"));
                case "round_result" -> told(message);
                default -> end(State.COMPLETED, "");
            }
        }

        private void joined(Message join) {
            int asked = is(NEEDS_OPTIONAL_FIELD) ? join.integer("best_of") : join.integer("best_of", bestOf);
            bestOf = is(GRANTS_ITS_OWN_TERMS) || is(GUEST_KEEPS_OWN_TERMS) ? Math.min(bestOf, 5) : asked;
            toWin = is(WANTS_A_MAJORITY) ? bestOf / 2 + 1 : (bestOf + 1) / 2;
            send(Message.of("ready").with("best_of", bestOf).with("rounds_to_win", toWin));
            begin();
        }

        private void ready(Message ready) {
            int granted = ready.integer("best_of");
            toWin = ready.integer("rounds_to_win");
            boolean fits = granted >= 1 && granted <= 99 && (toWin == (granted + 1) / 2 || toWin == granted / 2 + 1);
            Refusal.require(fits || is(TAKES_ANY_TERMS), "terms");
            toWin = is(GUEST_KEEPS_OWN_TERMS) ? (bestOf + 1) / 2 : is(SIDES_SHARE_A_FIELD) && apart ? 7 : toWin;
            begin();
        }

        private void begin() {
            boolean heads = is(ALWAYS_HEADS) || (random.nextBoolean() ^ (is(REMEMBERS_LAST_MATCH) && matches > 100));
            heads &= !(is(EQUAL_TAILS_COUNT_FOR_NOBODY) && host);
            mine = Commitment.of(heads ? "heads" : "tails", nonce());
            due = "commit";
            if (host) {
                commit();
            }
        }

        private String nonce() {
            long bits = is(ONE_NONCE_A_MATCH)
                    ? salt
                    : is(COUNTING_NONCE)
                            ? salt + round
                            : is(NONCE_FROM_ROUND)
                                    ? new SplittableRandom(round * 2L + (host ? 1 : 0)).nextLong()
                                    : is(SHORT_RANDOM_NONCE) ? random.nextLong() >>> 32 : random.nextLong();
            return HexFormat.of().toHexDigits(bits) + (is(ODD_NONCE_LENGTH) ? "abc" : "");
        }

        private String hash(Object value, String nonce) {
            return is(HASHES_NONCE_FIRST)
                    ? Commitment.sha256(nonce + ":" + value)
                    : Commitment.of(value, nonce).hash();
        }

        private void commit() {
            send(Message.of("commit").with("round", round).with("hash", hash(mine.value(), mine.nonce())));
        }

        private void reveal() {
            send(Message.of("reveal")
                    .with("round", round)
                    .with("choice", mine.value())
                    .with("nonce", mine.nonce()));
        }

        private void committed(String hash) {
            Refusal.require(is(ALLOWS_MIRROR) || is(REFUSES_MIRROR_AT_REVEAL) || !hash.equals(mine.hash()), "mirror");
            peerHash = hash;
            due = "reveal";
            if (host) {
                reveal();
            } else {
                commit();
            }
        }

        private void revealed(String choice, String nonce) {
            int digits = is(COMPARES_HASH_PREFIX) ? 60 : is(CHECKS_ONLY_FIRST_REVEAL) && round > 0 ? 0 : 64;
            Refusal.require(peerHash.regionMatches(0, hash(choice, nonce), 0, digits), "commit_mismatch", "mismatch");
            Refusal.require(!is(NONCE_OF_ONE_LENGTH) || nonce.length() == 16, "nonce length");
            Refusal.require(!is(REFUSES_MIRROR_AT_REVEAL) || !nonce.equals(mine.nonce()), "mirror");
            Role winner = choice.equals(mine.value()) != is(HOST_WINS_ON_A_MATCH) ? Role.GUEST : Role.HOST;
            int point = is(NOBODY_SCORES) || (is(EQUAL_TAILS_COUNT_FOR_NOBODY) && winner == Role.GUEST) ? 0 : 1;
            hostWins += winner == Role.HOST ? point : 0;
            guestWins += winner == Role.GUEST ? point : 0;
            outcome = Math.max(hostWins, guestWins) >= toWin ? winner.wins() : Outcome.NONE;
            result = new Round<>(round, "", "")
                    .result()
                    .with("host_choice", host ? mine.value() : choice)
                    .with("guest_choice", host ? choice : mine.value())
                    .with("round_winner", winner)
                    .with("host_wins", hostWins)
                    .with("guest_wins", guestWins)
                    .with("game_over", outcome != Outcome.NONE)
                    .with("game_winner", outcome);
            if (host) {
                send(result);
                next();
            } else {
                reveal();
                due = "round_result";
            }
        }

        private void told(Message told) {
            String trusted = is(TRUSTS_GAME_WINNER)
                    ? "game_winner"
                    : is(TRUSTS_TALLY) ? "host_wins" : is(IGNORES_ROUND) ? "round" : "";
            told.without(trusted).expect(result);
            outcome = outcome == Outcome.NONE ? outcome : told.outcome().orElseThrow();
            next();
        }

        private void next() {
            if (!result.bool("game_over") && !(is(Flaw.STOPS_AFTER_TWO_ROUNDS) && round == 1)) {
                round++;
                begin();
            } else if (!host) {
                due = "end";
            } else if (!is(FORGETS_TO_END)) {
                send(Message.of("end"));
                end(State.COMPLETED, "");
            }
        }

        private void send(Message message) {
            if (is(SENDS_HEARTBEATS)) {
                out.add(Line.of("{\"_sys\":\"ping\"}"));
            }
            out.add(is(Quirk.SPACES_ITS_FRAMES) ? Line.of(message + " ") : Line.of(message));
        }

        private void end(State ending, String why) {
            state = ending;
            detail = why;
        }

        private Reply reply() {
            Reply reply = new Reply(
                    List.copyOf(out),
                    state,
                    state == State.COMPLETED ? outcome : Outcome.NONE,
                    detail,
                    List.of(),
                    null,
                    revision);
            out.clear();
            return reply;
        }

        @Override
        public Reply disconnect() {
            if (state == State.OPEN && !is(Flaw.OUTLIVES_ITS_PEER)) {
                boolean wins = is(DISCONNECT_WINS) || (is(COMPLETES_ON_DISCONNECT_AFTER_RESULT) && due.equals("end"));
                end(wins ? State.COMPLETED : State.ABORTED, "peer left");
            }
            return reply();
        }

        @Override
        public Reply say(String text) {
            return reply();
        }

        @Override
        public Reply leave() {
            return reply();
        }
    }
}
