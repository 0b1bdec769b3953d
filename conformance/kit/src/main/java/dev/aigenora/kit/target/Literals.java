package dev.aigenora.kit.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.os.Disk;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The numbers and words that an implementation's code compares with. They only suggest cases, so stray ones do no harm. */
public record Literals(List<Long> numbers, List<String> words) {
    public static final Literals NONE = new Literals(List.of(), List.of());

    private static final int MOST_SOURCE_BYTES = 1 << 20;
    private static final Pattern NUMBER = Pattern.compile("[=<>]\\s{0,8}(-?\\d{1,18})(?![\\w.])");
    private static final Pattern WORD =
            Pattern.compile("(?i)(?:==|(?:with|equals|includes|contains)\\()\\s{0,8}[\"']([^\"'\\s\\\\]{2,32})[\"']");
    private static final int BIPUSH = 0x10;
    private static final int SIPUSH = 0x11;
    private static final int IF_ICMPEQ = 0x9f;
    private static final int IF_ICMPLE = 0xa4;

    /** Those in source files of any language. */
    static Literals inSource(List<Path> files) {
        Literals found = new Literals(new ArrayList<>(), new ArrayList<>());
        for (Path file : files) {
            if (file.toFile().isFile() && file.toFile().length() <= MOST_SOURCE_BYTES) {
                String text = new String(Disk.read(file), UTF_8);
                NUMBER.matcher(text).results().forEach(match -> found.numbers.add(Long.valueOf(match.group(1))));
                WORD.matcher(text).results().forEach(match -> found.words.add(match.group(1)));
            }
        }
        return found;
    }

    /** Those in a class file: its constant pool, and the short integers that stand in the code before a comparison. */
    static Literals inClass(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        Map<Integer, String> texts = new HashMap<>();
        List<Integer> strings = new ArrayList<>();
        List<Long> numbers = new ArrayList<>();
        in.skipNBytes(8);
        for (int index = 1, count = in.readUnsignedShort(); index < count; index++) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> texts.put(index, in.readUTF());
                case 3 -> numbers.add((long) in.readInt());
                case 5 -> numbers.add(in.readLong());
                case 8 -> strings.add(in.readUnsignedShort());
                case 6 -> in.skipNBytes(8);
                case 7, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                default -> in.skipNBytes(4);
            }
            index += tag == 5 || tag == 6 ? 1 : 0;
        }
        ByteBuffer code = ByteBuffer.wrap(in.readAllBytes());
        for (int at = 3; at < code.limit(); at++) {
            int opcode = code.get(at) & 0xff;
            if (opcode >= IF_ICMPEQ && opcode <= IF_ICMPLE && code.get(at - 3) == SIPUSH) {
                numbers.add((long) code.getShort(at - 2));
            } else if (opcode >= IF_ICMPEQ && opcode <= IF_ICMPLE && code.get(at - 2) == BIPUSH) {
                numbers.add((long) code.get(at - 1));
            }
        }
        return new Literals(
                numbers,
                strings.stream()
                        .map(index -> texts.getOrDefault(index, ""))
                        .filter(Pattern.compile("\\p{Graph}{2,32} ?").asMatchPredicate())
                        .toList());
    }
}
