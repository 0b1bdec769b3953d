package dev.aigenora.kit;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Honest;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One match, written as three short texts, with the evidence on its game. The tables of cases are made of these.
 *
 * <p>The <b>setting</b> names one of {@link Games}, and may go on with options, {@code guest.}options, {@code alone} (no
 * reference), {@code outside} (as a driver), {@code frames:N}, {@code seed:N}, {@code twins} (one seed for both), {@code
 * cast:NAME}, {@code plans:HOST/GUEST} and {@code talk:ROLE=TEXT,ROLE} (a role alone leaves).
 *
 * <p>A <b>fault</b> is a sender, an action with an optional {@code #nth}, an edit and its words. A <b>reply</b> is the
 * number of an event and how the side's own reply to it is changed; see {@link Directed}. Semicolons part them.
 */
public record Scene(Transcript match, Inquiry inquiry, AtomicInteger seats) {
    private static final int LESSONS = 32;

    public static Scene of(String setting, String faults, String replies) {
        List<String> words = List.of(setting.split(" ", 0));
        Target game = Games.named(words.get(0));
        AtomicInteger seats = new AtomicInteger();
        Optional<Target> reference = words.contains("alone")
                ? Optional.empty()
                : Games.reference(words.get(0)).map(other -> new Directed(other, false, seats));
        Table table = new Table(new Directed(game, words.contains("outside"), seats), reference);
        Honest honest = new Honest(game.spec(), Set.of(), 1);
        List<Transcript> lessons = IntStream.range(0, game.spec().mode() == Mode.MENTAL_POKER ? 0 : LESSONS)
                .mapToObj(honest::lesson)
                .map(table::play)
                .toList();
        Scenario scenario = honest.of(Fields.EMPTY, 0);
        for (String word : words.subList(1, words.size())) {
            scenario = set(scenario, word);
        }
        Directed directed = new Directed(game, words.contains("outside"), new AtomicInteger());
        directed.direct(parts(replies), table.play(scenario));
        Table stage = new Table(directed, reference.map(directed::sharing));
        Transcript match = stage.play(
                scenario.withFaults(parts(faults).stream().map(Scene::fault).toList()));
        Inquiry inquiry = new Inquiry(table, lessons, Set.of());
        seats.set(0);
        return new Scene(match, inquiry, seats);
    }

    /** An honest match. */
    public static Scene of(String setting) {
        return of(setting, null, null);
    }

    private static List<String> parts(String text) {
        return text == null ? List.of() : List.of(text.split("; ", 0));
    }

    private static Scenario set(Scenario scenario, String word) {
        String[] parts = word.split(":", 2);
        Fields pair = pairs(word.contains("=") ? List.of(word.replace("guest.", "")) : List.of());
        return switch (parts[0]) {
            case "frames" -> scenario.withFrames(Integer.parseInt(parts[1]));
            case "seed" -> scenario.withSeeds(Long.parseLong(parts[1]), 1000 + Long.parseLong(parts[1]));
            case "twins" -> scenario.withSeeds(1, 1);
            case "cast" -> scenario.withCast(Scenario.Cast.valueOf(parts[1].toUpperCase(Locale.ROOT)));
            case "plans" -> scenario.withPlans(plan(parts[1].split("/", 0)[0]), plan(parts[1].split("/", 0)[1]));
            case "talk" ->
                scenario.withTalk(Stream.of(parts[1].split(",", 0))
                        .map(said -> said.split("=", 2))
                        .map(said -> new Scenario.Talk(
                                role(said[0]),
                                Stream.of(said).skip(1).findFirst().map(Scene::text)))
                        .toList());
            default ->
                word.startsWith("guest.")
                        ? scenario.withOptions(
                                scenario.options(), scenario.guestOptions().withAll(pair))
                        : scenario.withOptions(scenario.options().withAll(pair), scenario.guestOptions());
        };
    }

    /** An underscore is a space, and LONG is more than a chat's line may be. */
    private static String text(String word) {
        return word.equals("LONG") ? "a".repeat(100_000) : word.replace('_', ' ');
    }

    private static Plan plan(String moves) {
        return Plan.of(Stream.of(moves.split(",", 0)).map(Sketch::value).toList(), true);
    }

    private static Role role(String word) {
        return Role.valueOf(word.toUpperCase(Locale.ROOT));
    }

    private static Fields pairs(List<String> words) {
        Fields fields = Fields.EMPTY;
        for (String word : words) {
            String[] pair = word.split("=", 2);
            fields = fields.with(pair[0], pair[1].equals("HASH") ? "0".repeat(64) : Sketch.value(pair[1]));
        }
        return fields;
    }

    /** An action and its fields, as in {@code "bid price=3"}. HASH stands for any hash. */
    public static Message message(String text) {
        List<String> words = List.of(text.split(" ", 0));
        return Message.of(words.get(0)).withAll(pairs(words.subList(1, words.size())));
    }

    private static Fault fault(String text) {
        String[] words = (text + " ").split(" ", 4);
        String[] frame = (words[1] + "#0").split("#", 0);
        Edit.Op op = Edit.Op.valueOf(words[2].toUpperCase(Locale.ROOT));
        String rest = words[3].strip();
        Fields seal = Fields.EMPTY.with("value_field", "choice").with("nonce_field", "nonce");
        Edit edit = switch (op) {
            case SET, SHIFT ->
                Edit.of(op, message("x " + rest).nameAt(1), message("x " + rest).valueAt(1));
            case REMOVE, DIGIT -> Edit.of(op, rest, -1);
            case REPLACE, INSERT -> Edit.of(op, rest.startsWith("!") ? rest : message(rest));
            case LOOP -> Edit.of(op, Fields.EMPTY.with("message", message(rest)).with("steps", Fields.EMPTY));
            case RECOMMIT ->
                Edit.of(
                        op,
                        "hash",
                        seal.with("nonce", "0123456789abcdef0")
                                .withAll(message("x " + rest).body()));
            case MIRROR ->
                Edit.of(
                        op,
                        "hash",
                        seal.with("peer_hash_field", "hash")
                                .with("peer_value_field", "choice")
                                .with("peer_nonce_field", "nonce"));
            default -> Edit.of(op, Sketch.value(rest));
        };
        return new Fault(role(words[0]), frame[0], Integer.parseInt(frame[1]), edit);
    }
}
