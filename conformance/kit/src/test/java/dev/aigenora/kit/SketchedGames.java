package dev.aigenora.kit;

import static dev.aigenora.kit.Sketch.spec;
import static dev.aigenora.kit.Sketch.turns;
import static dev.aigenora.wire.Refusal.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.cards.Card;
import dev.aigenora.cards.CardGame;
import dev.aigenora.cards.CardMove;
import dev.aigenora.cards.CardTable;
import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Small games, each made to show one kind of evidence. */
final class SketchedGames {
    private static final List<String> FRUIT = List.of(
            "red apple", "green apple", "red plum", "blue plum", "green pear", "ripe pear", "old fig", "new fig");

    private SketchedGames() {}

    private static Message say(String text) {
        return Scene.message(text);
    }

    /** The game of this name, or null. */
    static Target named(String name) {
        return switch (name) {
            case "shop", "strict-shop" -> shop(name.startsWith("strict"));
            case "terms", "strict-terms" -> terms(name.startsWith("strict"), "");
            case "other-terms" -> terms(false, "other");
            case "count", "strict-count" -> count(name.startsWith("strict"));
            case "guess" -> guess(false);
            case "sealed-guess" -> guess(true);
            case "duel" -> duel(choice -> choice, true);
            case "odd-duel" -> duel(choice -> "salt" + choice, true);
            case "hasty-duel" -> duel(choice -> choice, false);
            case "hand", "sorted-hand" -> hand(name.startsWith("sorted"));
            case "flag", "flag-by-presence", "flag-ignored", "flag-needed" -> flag(name);
            case "dig", "dig-always", "dig-anyhow" -> dig(name);
            case "wide" ->
                turns(
                        spec("guest ask", "host tell cents:integer", "guest thanks"),
                        side -> say("ask"),
                        side -> say("tell").with("cents", 3 * side.pick("price", 1, 1_000_000) + 1),
                        side -> say("thanks"));
            case "indexed" ->
                turns(
                        spec("guest ask", "host tell cents:integer", "guest thanks"),
                        side -> say("ask"),
                        side -> say("tell").with("cents", side.pick("place", 0, 1999) * 7919 % 10_007),
                        side -> say("thanks"));
            case "fruit" ->
                turns(
                        spec("guest ask", "host offer colour:red,green,blue,ripe,old,new kind:apple,plum,pear,fig"),
                        side -> say("ask"),
                        side -> {
                            String[] parts = side.match()
                                    .choose("fruit", Moves.of(FRUIT))
                                    .split(" ", 0);
                            return say("offer").with("colour", parts[0]).with("kind", parts[1]);
                        });
            case "sum" ->
                turns(
                        spec("guest ask", "host roll code:integer"),
                        side -> say("ask"),
                        side -> say("roll")
                                .with(
                                        "code",
                                        (side.pick("a", 0, 3) * 7
                                                                + side.match()
                                                                                .random()
                                                                                .nextInt(4)
                                                                        * 31)
                                                        % 41
                                                + 100));
            case "budget" ->
                turns(
                        spec(
                                "option budget 1..50 20",
                                "option style plain,bold plain",
                                "guest bid most:integer",
                                "host seen"),
                        side -> say("bid")
                                .with("most", 2 * side.match().options().integer("budget")),
                        side -> say("seen"));
            case "fixed" ->
                turns(
                        spec("guest call total:integer", "host roll pips:integer"),
                        side -> say("call total=7"),
                        side -> say("roll pips=3"));
            case "unseeded" -> {
                AtomicInteger calls = new AtomicInteger();
                yield turns(
                        spec("guest call n:integer", "host seen", "guest again m:integer", "host done"),
                        side -> say("call").with("n", calls.incrementAndGet()),
                        side -> say("seen"),
                        side -> say("again m=1"),
                        side -> say("done"));
            }
            case "luck" ->
                turns(
                        spec("guest ask", "host roll pips:1..9"),
                        side -> say("ask"),
                        side -> say("roll")
                                .with(
                                        "pips",
                                        1 + Math.floorMod(side.match().random().nextLong(), 4)));
            case "ticket", "strict-ticket" -> ticket(name.startsWith("strict"));
            case "digest" ->
                turns(
                        spec("guest ask", "host sum check:hash all:signature*", "guest ok", "guest no", "host done"),
                        side -> say("ask"),
                        side -> say("sum check=HASH").with("all", List.of("a".repeat(128))),
                        side -> say("ok"),
                        side -> say("done"));
            case "polite" ->
                turns(
                        spec("guest order n:1..5", "host receipt n:1..5", "guest thanks n:1..5", "host end"),
                        side -> say("order").with("n", side.pick("n", 1, 5)),
                        side -> say("receipt").withAll(side.at(0).body()),
                        side -> say("thanks").withAll(side.at(0).body()),
                        side -> say("end"));
            case "tip" ->
                turns(
                        spec("guest order", "host bill", "guest tip n:1..5"),
                        side -> say("order"),
                        side -> say("bill"),
                        side -> say("tip").with("n", side.pick("n", 1, 5)));
            case "resign" ->
                turns(
                        spec("guest move", "host over winner:host,guest,draw"),
                        side -> say("move"),
                        side -> say("over").with("winner", side.match().choose("winner", Moves.of("host", "draw"))));
            case "endless" ->
                Sketch.target(
                        spec("option size 1..30 2", "both pass"), () -> (match, theirs) -> Step.send(say("pass")));
            case "tiny-cards" -> JvmTarget.of(Protocol.of(anyDeck(), TinyCards::new));
            case "brief" -> turns(named("endless").spec(), side -> say("pass"), side -> say("pass"));
            case "odds" ->
                turns(
                        spec("guest bet n:integer", "host seen"),
                        side -> say("bet").with("n", side.match().choose("n", Moves.of(3, 1, 7, 5))),
                        side -> say("seen"));
            default -> null;
        };
    }

    /** The host lists prices from 5 to 9 for a pair. Only a strict guest checks anything. */
    private static Target shop(boolean strict) {
        return turns(
                spec(
                        "guest ask",
                        "host quote price:integer total:integer size:s,m,l gift:boolean?",
                        "host closed",
                        "guest buy paid:integer sure:boolean",
                        "guest leave",
                        "host done"),
                side -> say("ask"),
                side -> {
                    int price = side.pick("price", 5, 9);
                    return say("quote")
                            .with("price", price)
                            .with("total", 2 * price)
                            .with("size", side.match().choose("size", Moves.of("s", "m")));
                },
                side -> {
                    Message quote = side.at(1);
                    require(
                            !strict
                                    || (quote.is("quote")
                                            && quote.integer("total") == 2 * quote.integer("price")
                                            && quote.integer("price") >= 5),
                            "no such quote");
                    return say("buy")
                            .with("paid", quote.integer("total", 0))
                            .with("sure", quote.integer("price", 0) <= 9);
                },
                side -> {
                    require(!strict || side.at(2).get("paid").equals(side.at(1).get("total")), "not the total");
                    return say("done");
                });
    }

    /** The host grants a size of at most 6, and works out a goal from it unless its options have one. */
    private static Target terms(boolean strict, String rules) {
        Spec spec = spec(
                "option size 1..9 3",
                "option goal 1..20",
                "guest join size:integer?",
                "host ready size:integer goal:integer",
                "guest go",
                "host done");
        return JvmTarget.of(Protocol.of(
                rules.isEmpty()
                        ? spec
                        : new Spec(
                                Document.parse("other", Json.bytes(spec.json().with("rules", rules)))),
                () -> new TurnHooks() {
                    @Override
                    public Message ready(Match match, Message join) {
                        int size =
                                Math.min(6, join.integer("size", match.options().integer("size")));
                        return say("ready")
                                .with("size", size)
                                .with("goal", match.options().integer("goal", strict ? 2 * size : size + 3));
                    }

                    @Override
                    public void start(Match match, Message ready) {
                        require(
                                !strict || (ready.integer("goal") % 2 == 0 && ready.integer("size") != 5),
                                "not these terms");
                    }

                    @Override
                    public Message firstAction(Match match) {
                        return say("go");
                    }

                    @Override
                    public Step host(Match match, Message action) {
                        return Step.finish(say("done"));
                    }

                    @Override
                    public Step guest(Match match, Message answer) {
                        return Step.finish();
                    }
                }));
    }

    /** Three numbered steps, which the host repeats, and then the one who went further. */
    private static Target count(boolean strict) {
        Function<Sketch.Side, Message> step =
                side -> say("step").with("turn", side.wire().size() + 1).with("far", side.pick("far", 0, 9));
        Function<Sketch.Side, Message> seen = side -> {
            require(!strict || side.at(-1).get("turn").equals((long) side.wire().size()), "not that turn");
            return say("seen")
                    .with("turn", side.wire().size() + 1)
                    .with("was", side.at(-1).integer("far", 0));
        };
        return turns(
                spec(
                        "guest step turn:integer far:0..20",
                        "guest skip turn:integer",
                        "host seen turn:integer was:integer",
                        "host over winner:host,guest,none"),
                step,
                seen,
                step,
                seen,
                step,
                side -> say("over").with("winner", side.at(-1).integer("far", 0) > 4 ? "guest" : "host"));
    }

    /** Two guesses at a number below 100, which the host tells at the end and may have sealed at the start. */
    private static Target guess(boolean sealed) {
        Function<Sketch.Side, Commitment> secret =
                side -> side.keep("secret", () -> side.match().commit(side.pick("choice", 0, 99)));
        Function<Sketch.Side, Message> guess = side -> say("guess").with("n", side.pick("n", 0, 99));
        Function<Sketch.Side, Message> hint = side -> say("hint")
                .with("side", (long) secret.apply(side).value() > side.at(-1).integer("n", 0) ? "higher" : "lower");
        return turns(
                spec(
                        "guest start",
                        "host hidden hash:hash?",
                        "guest guess n:integer",
                        "host hint side:higher,lower,near",
                        "guest stop",
                        "host told choice:integer nonce:nonce?"),
                side -> say("start"),
                side -> sealed
                        ? say("hidden").with("hash", secret.apply(side).hash())
                        : say("hidden").without(secret.apply(side).hash()),
                guess,
                hint,
                guess,
                hint,
                side -> say("stop"),
                side -> {
                    Message told = say("told").with("choice", secret.apply(side).value());
                    return sealed ? told.with("nonce", secret.apply(side).nonce()) : told;
                });
    }

    /** Both sides seal a digit and show it; a hasty guest shows its own before the host has sealed. */
    private static Target duel(UnaryOperator<Object> sealed, boolean waits) {
        Function<Sketch.Side, Message> seal = side -> say("seal")
                .with(
                        "hash",
                        side.keep(
                                        "seal",
                                        () -> side.match()
                                                .commit(sealed.apply(
                                                        side.keep("digit", () -> side.pick("choice", 1, 5)))))
                                .hash());
        Function<Sketch.Side, Message> show = side -> say("show")
                .with("choice", side.kept().get("digit"))
                .with("nonce", ((Commitment) side.kept().get("seal")).nonce());
        Function<Sketch.Side, Message> pass = side -> say("pass");
        Spec spec = spec("both seal hash:hash", "both show choice:0..9 nonce:nonce", "both pass");
        return waits ? turns(spec, seal, seal, show, show, pass) : turns(spec, seal, pass, show, seal, pass, show);
    }

    /** The host draws three of eight cards by their places, and shows them with their sum. */
    private static Target hand(boolean sorted) {
        return turns(spec("guest ask", "host deal cards:0..20* sum:integer"), side -> say("ask"), side -> {
            List<Integer> deck = new ArrayList<>(List.of(11, 12, 13, 14, 15, 16, 17, 18));
            List<Integer> cards = Stream.generate(
                            () -> deck.remove(side.match().random().nextInt(deck.size())))
                    .limit(3)
                    .toList();
            return say("deal")
                    .with("cards", sorted ? cards.stream().sorted().toList() : cards)
                    .with("sum", cards.stream().mapToInt(card -> card).sum());
        });
    }

    /** An order that is sometimes express, and a host that reads that in one of four ways. */
    private static Target flag(String name) {
        return turns(
                spec("guest order express:boolean? note:1..3?", "host bill fee:integer"),
                side -> {
                    Message order = side.match().choose("express", Moves.of(false, true))
                            ? say("order express=true")
                            : say("order");
                    return side.match().choose("noted", Moves.of(false, true)) ? order.with("note", 2) : order;
                },
                side -> {
                    Message order = side.at(0);
                    require(order.integer("note", 2) == 2 || name.equals("flag-ignored"), "not that note");
                    require(order.has("express") || !name.equals("flag-needed"), "express or not?");
                    return say("bill")
                            .with(
                                    "fee",
                                    !name.equals("flag-ignored")
                                                    && (name.equals("flag")
                                                            ? order.bool("express", false)
                                                            : order.has("express"))
                                            ? 5
                                            : 0);
                });
    }

    /** An optional depth that is always sent. The host needs it with a spade, or always, or always where a spade is all that is ever used. */
    private static Target dig(String name) {
        return turns(
                spec("guest dig tool:hands,spade wet:boolean depth:integer?", "host dug by:integer?"),
                side -> say("dig depth=1")
                        .with(
                                "tool",
                                side.match()
                                        .choose(
                                                "tool",
                                                name.equals("dig-anyhow")
                                                        ? Moves.of("spade")
                                                        : Moves.of("hands", "spade")))
                        .with("wet", side.match().choose("wet", Moves.of(false, true))),
                side -> {
                    require(
                            side.at(0).has("depth")
                                    || (name.equals("dig")
                                            && side.at(0).text("tool").equals("hands")),
                            "how deep?");
                    return say("dug by=1");
                });
    }

    /** The guest makes an id up and picks a name from a list; the host repeats the id, and derives another from it. */
    private static Target ticket(boolean strict) {
        return turns(
                spec(
                        "guest open id:id name:id kind:id",
                        "host opened id:id copy:id own:id",
                        "guest close own:id ids:id*",
                        "host closed"),
                side -> say("open kind=plain")
                        .with("id", "t" + side.match().random().nextLong())
                        .with(
                                "name",
                                side.match()
                                        .choose(
                                                "name",
                                                Moves.of(IntStream.range(0, 400)
                                                        .mapToObj(i -> "n" + i)
                                                        .toList()))),
                side -> say("opened")
                        .with("id", side.at(0).text("id"))
                        .with("copy", side.at(0).text("id") + "x")
                        .with("own", "h" + side.match().random().nextLong()),
                side -> say("close")
                        .with("own", side.at(1).text("own"))
                        .with("ids", List.of(side.at(0).text("id"), side.at(1).text("own"))),
                side -> {
                    require(!strict || side.at(2).get("own").equals(side.at(1).get("own")), "not my id");
                    return say("closed");
                });
    }

    private static Spec anyDeck() {
        String json = Games.named("briscola").spec().json().toString();
        return new Spec(Document.parse(
                "cards",
                json.replaceAll("\"min_items\":\\d+", "\"min_items\":0").getBytes(UTF_8)));
    }

    /** Each side is dealt one of four cards, and must play it. */
    private static final class TinyCards extends CardGame<Integer> {
        @Override
        public List<Card> deck() {
            return Card.deck(2, 2);
        }

        @Override
        public int deal(Fields options, Role player) {
            return 1;
        }

        @Override
        public Integer initial(Fields options) {
            return 0;
        }

        @Override
        public boolean allows(Integer state, CardTable table, CardMove move) {
            return move instanceof CardMove.Play;
        }

        @Override
        public Integer next(Integer state, Role mover, CardMove move) {
            return state;
        }

        @Override
        public Outcome winner(Integer state, CardTable table) {
            return Outcome.NONE;
        }
    }
}
