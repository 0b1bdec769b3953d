package dev.aigenora.kit.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Schema;
import dev.aigenora.wire.Fields;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Turns any array of integers into an honest match and attacks on it, so that whatever generates or mutates such
 * arrays only ever makes well-formed frames and valid commitments. Zero is always the plainest choice, and an option,
 * a move or a field's value stands in the array as itself, where a fuzzer can put a constant that it saw compared.
 */
public final class ScenarioDecoder {
    /** The number of genes that mean something. */
    public static final int LENGTH = 88;

    private static final int SEED = 0;
    private static final int STYLE = 1;
    private static final int PICKS = 4;
    private static final int OPTIONS = 28;
    private static final int MOVES = 36;
    private static final int TEXT = 72;
    private static final int PLAN_LENGTH = 18;
    private static final Pattern WORD = Pattern.compile("[\\w/:.-]{3,}");

    private final Inquiry inquiry;
    private final Honest honest;
    private final Attacks attacks;
    private final Variations variations;

    public ScenarioDecoder(Variations variations) {
        this.variations = variations;
        this.inquiry = variations.inquiry();
        this.honest = variations.honest();
        this.attacks = variations.attacks();
    }

    /** Genes from bytes: little-endian integers, as fuzzers write the values that they see compared. */
    public static int[] genes(byte[] bytes) {
        int[] genes = new int[LENGTH];
        ByteBuffer.wrap(Arrays.copyOf(bytes, 4 * LENGTH))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(genes);
        return genes;
    }

    /** Genes as unguided search wants them: mostly small, and now and then anything. */
    public static int[] genes(RandomGenerator random) {
        int[] genes = new int[LENGTH];
        for (int i = 0; i < LENGTH; i++) {
            genes[i] = i < OPTIONS && (i < PICKS || i % 3 != 0)
                    ? random.nextInt()
                    : random.nextInt() >> random.nextInt(16, 32);
        }
        return genes;
    }

    /** Plays the match and its attacks. */
    public void run(int[] genes, Player judge) {
        Transcript base = judge.play(base(genes));
        List<Frame> wire = base.wire();
        if (!Variations.canBeAttacked(base)) {
            return;
        }
        if (!base.choices().isEmpty() && genes[STYLE] >> 12 != 0) {
            lie(base, genes[STYLE] >> 12, judge);
        }
        int end = wire.size() > 60 ? PICKS + 9 : OPTIONS;
        Scenario earlier = base.scenario();
        for (int at = PICKS; at < end; at += 3) {
            if (genes[at + 1] != 0) {
                Scenario attacked = attack(base, wire, step(genes[at], wire.size()), genes, at + 1);
                judge.play(at + 3 < OPTIONS ? attacked : Variations.both(earlier, attacked));
                earlier = attacked;
            }
        }
    }

    private void lie(Transcript base, int gene, Player judge) {
        List<Scenario> lies = variations.lies(base, pick(base.choices(), gene), gene);
        if (!lies.isEmpty()) {
            judge.play(pick(lies, gene >> 10));
        }
    }

    /** Early steps are likelier, since reaching them costs less. */
    private static int step(int gene, int length) {
        return Math.floorMod(gene, gene >> 29 == 0 || gene >> 29 == -1 ? length : Math.min(length, 7));
    }

    private Scenario base(int[] genes) {
        int style = genes[STYLE];
        Fields options = Fields.EMPTY;
        List<Field> parameters = honest.options().shaping();
        for (int i = 0; i < parameters.size(); i++) {
            int gene = genes[OPTIONS + i % (MOVES - OPTIONS)];
            options = gene == 0
                    ? options
                    : options.with(parameters.get(i).name(), option(parameters.get(i), gene, (style & 15) == 0));
        }
        Scenario scenario = honest.of(options, genes[SEED])
                .withPlans(plan(genes, MOVES, genes[STYLE + 1]), plan(genes, MOVES + PLAN_LENGTH, genes[STYLE + 2]));
        scenario = (style >> 4 & 3) == 3 && (style & 15) == 0 ? scenario : scenario.withFrames(variations.frames());
        if (inquiry.is(Mode.FREE) && (style >> 9 & 1) == 1) {
            scenario = Variations.saying(scenario, text(genes, style >> 10));
        }
        int cast = style >> 6 & 7;
        if (cast >= 6 && inquiry.table().reference().isPresent()) {
            return scenario.withCast(cast == 6 ? Scenario.Cast.REFERENCE_HOST : Scenario.Cast.REFERENCE_GUEST);
        }
        return cast == 5 && variations.hasKitGuest() ? scenario.withCast(Scenario.Cast.KIT_GUEST) : scenario;
    }

    private static Object option(Field field, int gene, boolean anySize) {
        if (field.kind() != Kind.INTEGER) {
            return pick(Values.valid(field, List.of()), gene);
        } else if (anySize && field.accepts((long) gene)) {
            return (long) gene;
        }
        long least = field.min() == null ? 1 : field.min().longValue();
        long span = field.max() == null ? 1000 : (long) Math.min(field.max().doubleValue() - (double) least + 1, 1e9);
        long value =
                least + Math.floorMod(gene, Math.max(1, anySize ? span : Math.min(span, (gene & 48) == 0 ? 12 : 4)));
        return field.accepts(value) ? value : Values.sample(field);
    }

    /** The style picks among a script, a repeated script, random moves and the side's own. */
    private static Plan plan(int[] genes, int from, int style) {
        int sort = style & 3;
        if (sort >= 2) {
            return sort == 2 ? Plan.always(Plan.ANY) : Plan.NONE;
        }
        List<Long> moves = new ArrayList<>();
        for (int i = 0; i < (sort == 0 ? PLAN_LENGTH : 1 + (style >> 2 & 3)); i++) {
            moves.add((long) genes[from + i]);
        }
        return new Plan(moves, sort == 1);
    }

    private Scenario attack(Transcript base, List<Frame> wire, int step, int[] genes, int at) {
        Frame frame = wire.get(step);
        int nth = Attacks.nth(wire, step);
        Schema schema = inquiry.spec().schema(frame.from(), frame.action());
        if (schema != null && (genes[at] & 1) == 1) {
            Field field = pick(schema.fields(), genes[at] >> 1);
            Optional<Field> aimed = variations.aim(frame, field);
            if (aimed.isPresent()) {
                return variations
                        .setting(frame, field, value(aimed.get(), genes, genes[at + 1]), genes[SEED])
                        .on(base.scenario(), nth);
            }
        }
        List<Attack> catalogue =
                frame.isValid() && (genes[at] & 2) == 0 ? attacks.onFields(base, frame) : attacks.at(base, wire, step);
        Attack attack = catalogue.isEmpty() ? null : pick(catalogue, genes[at] >> 2);
        return attack == null || attack.aim() == Attack.Aim.BOTTOMLESS
                ? base.scenario()
                : attack.on(base.scenario(), nth);
    }

    private static Object value(Field field, int[] genes, int gene) {
        return switch (field.kind()) {
            case INTEGER -> (long) gene;
            case TEXT, TICKET, OT_BLOB -> text(genes, gene);
            case ID -> text(genes, gene).replaceAll("[^A-Za-z0-9_.:-]", "");
            case NONCE, HASH, KEY ->
                (gene & 6) == 0
                        ? pick(Values.valid(field, List.of()), gene >> 3)
                        : (text(genes, gene).replaceAll("[^0-9a-f]", "") + "0".repeat(64))
                                .substring(0, field.kind() == Kind.NONCE ? 32 : 64);
            default -> pick(Values.valid(field, List.of()), gene);
        };
    }

    /**
     * The last genes as UTF-8 up to a zero byte, or else the longest word in all of them. A fuzzer writes a string that it
     * saw compared just anywhere, and chance makes only short words.
     */
    private static String text(int[] genes, int sort) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * LENGTH).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(genes);
        if ((sort & 1) == 0) {
            return WORD.matcher(new String(bytes.array(), ISO_8859_1))
                    .results()
                    .map(MatchResult::group)
                    .max(Comparator.comparingInt(String::length))
                    .orElse("");
        }
        String text = new String(bytes.array(), 4 * TEXT, 4 * (LENGTH - TEXT), UTF_8).replaceFirst("^\0+", "");
        return text.indexOf(0) < 0 ? text : text.substring(0, text.indexOf(0));
    }

    private static <T> T pick(List<T> values, int gene) {
        return values.get(Math.floorMod(gene, values.size()));
    }
}
