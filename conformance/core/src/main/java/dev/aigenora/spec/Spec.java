package dev.aigenora.spec;

import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A protocol's {@code spec.json}.
 *
 * <pre>{@code
 * Spec spec = Spec.read(Path.of("spec.json")).requireSound();
 * String problem = spec.problem(Role.GUEST, Message.of("join").with("best_of", 3));
 * }</pre>
 *
 * <p>Reading goes on past faults, so that {@link #problems} can list them all.
 */
public final class Spec {
    /** The size of the largest spec. */
    public static final int MAX_MEBIBYTES = 4;

    /** The engine of rounds sends this whether the spec declares it or not. */
    private static final Schema END = new Schema(
            "end",
            Set.of(Role.HOST),
            Set.of("end"),
            List.of(new Field("action", Kind.ENUM, true, null, null, Set.of("end"), 0, List.of())));

    private final boolean plain;
    private final Fields json;
    private final String id;
    private final String name;
    private final Mode mode;
    private final String valueField;
    private final List<Schema> schemas;
    private final Map<String, Schema> fromHost;
    private final Map<String, Schema> fromGuest;
    private final Parameters parameters;
    private final List<String> advice;
    private final List<Problem> problems = new ArrayList<>();

    /** Reads a parsed file. */
    public Spec(Document document) {
        json = document.root();
        id = ProtocolId.of(json);
        Node root = new Node(document, problems, "$", json);
        root.get("spec_version").oneOf(List.of("1.0"), "1.0");
        name = root.get("name").text("protocol");
        root.get("family").text("");
        Node flow = root.get("flow");
        flow.object();
        List<String> modes = Stream.of(Mode.values()).map(Mode::toString).toList();
        String modeName = "".equals(flow.get("mode").value())
                ? modes.get(0)
                : flow.get("mode").oneOf(modes, modes.get(0));
        mode = Mode.valueOf(modeName.toUpperCase(Locale.ROOT));
        valueField = flow.get("round").get("value_field").value() instanceof String field ? field : "value";
        boolean chat = root.get("type").text("").equals("chat");
        // The real-time engine writes its own reasons.
        MessageReader messages = new MessageReader(
                root.get("messages"), field -> chat || (mode == Mode.AUTHORITATIVE_REALTIME && field.equals("reason")));
        schemas = List.copyOf(messages.schemas);
        fromHost = messages.fromHost;
        fromGuest = messages.fromGuest;
        parameters = Parameters.read(root);
        new FlowCheck(this, root, messages).run();
        ClientCheck client = new ClientCheck(this, root);
        client.run();
        advice = List.copyOf(client.advice);
        plain = document.isPlainUtf8();
        if (mode == Mode.SIMULTANEOUS_ROUND) {
            fromHost.putIfAbsent("end", END);
        }
        problems.sort(Comparator.comparingInt(Problem::line));
    }

    /**
     * Reads a file.
     *
     * @throws BadInput if it is not a JSON object of at most 4 MiB
     */
    public static Spec read(Path file) {
        return new Spec(Document.read(file, MAX_MEBIBYTES));
    }

    /** Every fault found, in the order of the file. */
    public List<Problem> problems() {
        return Collections.unmodifiableList(problems);
    }

    /** What is sound, but would keep some peers from playing. */
    public List<String> advice() {
        return advice;
    }

    /** Whether no fault stops the spec from being played. */
    public boolean isSound() {
        return problems.stream()
                .allMatch(problem -> problem.category() == Problem.Category.TEXT_OUTSIDE_CHAT
                        || problem.category() == Problem.Category.CLIENT);
    }

    /**
     * This spec.
     *
     * @throws BadInput with every fault, unless it can be played
     */
    public Spec requireSound() {
        if (!isSound()) {
            throw new BadInput(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        }
        return this;
    }

    /** The whole file. */
    public Fields json() {
        return json;
    }

    /** The protocol id: the SHA-256 of the contract. */
    public String id() {
        return id;
    }

    /** The display name. */
    public String name() {
        return name;
    }

    /** The declared family, or else the name in lower case with hyphens. */
    public String family() {
        return json.find("family") instanceof String family
                ? family
                : name.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    /** How a match flows after the handshake. */
    public Mode mode() {
        return mode;
    }

    /** The field of {@code reveal} that holds the move, in {@code simultaneous_round}. */
    public String valueField() {
        return valueField;
    }

    /** The declared messages. */
    public List<Schema> schemas() {
        return schemas;
    }

    /** The schema of an action from a side, or null if that side has no such message. */
    public @Nullable Schema schema(Role sender, String action) {
        return (sender == Role.HOST ? fromHost : fromGuest).get(action);
    }

    /** The declaration of a field of an action from a side, or null. */
    public @Nullable Field field(Role sender, String action, String fieldName) {
        Schema schema = schema(sender, action);
        return schema == null ? null : schema.field(fieldName);
    }

    /** The options that a match can have, with their defaults and profiles. */
    public Parameters parameters() {
        return parameters;
    }

    /** Why a side may not send this message; null if it is valid. */
    public @Nullable String problem(Role sender, Message message) {
        Schema schema = message.find("action") instanceof String action ? schema(sender, action) : null;
        if (schema != null) {
            return Field.problem(schema.fields(), message);
        }
        return message.has("action")
                ? "the " + sender + " has no message with the action " + Text.quote(message.get("action"))
                : "the field action is missing";
    }

    /** Whether its file is UTF-8 without a byte order mark, which is all that the Python client reads. */
    public boolean isPlainUtf8() {
        return plain;
    }

    /** The action of a side's first frame: {@code join} or {@code ready} if the spec has it, or else the first that it may send. */
    public String opening(Role sender) {
        String usual = sender == Role.GUEST ? "join" : "ready";
        return schema(sender, usual) != null
                ? usual
                : schemas.stream()
                        .filter(schema -> schema.senders().contains(sender))
                        .flatMap(schema -> schema.actions().stream())
                        .filter(action -> !action.equals("error"))
                        .findFirst()
                        .orElse(usual);
    }
}
