package dev.aigenora.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A value sealed by a hash, for protocols that run their own commit-reveal.
 *
 * <pre>{@code
 * Commitment mine = match.commit(secret);            // send mine.hash() now, mine.nonce() later
 * Commitment.verify(theirHash, reveal.get("bid"), reveal.text("nonce"));
 * }</pre>
 *
 * @param value the sealed value, as JSON
 * @param nonce what opens the hash; keep it back until you hold the peer's commitment
 * @param hash the hex SHA-256 of {@code value:nonce}
 */
public record Commitment(Object value, String nonce, String hash) {
    private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(Commitment::newDigest);
    private static final byte[] DIGITS = "0123456789abcdef".getBytes(ISO_8859_1);
    private static final int[] NOT_HEX = IntStream.range(0, 256)
            .map(c -> "0123456789abcdef".indexOf(c) < 0 ? 1 : 0)
            .toArray();

    /** Seals a value. Booleans are spelt {@code True} and {@code False}, and lists and objects as {@link Json#canonical}. */
    public static Commitment of(Object value, String nonce) {
        Object json = Json.value(value);
        String text = json instanceof Boolean flag
                ? (flag ? "True" : "False")
                : json instanceof List || json instanceof Fields ? Json.canonical(json) : json.toString();
        return new Commitment(json, nonce, sha256(text + ":" + nonce));
    }

    /** Refuses with {@code commit_mismatch} unless the value and nonce open the hash. */
    public static void verify(String hash, Object value, String nonce) {
        Refusal.require(of(value, nonce).hash.equals(hash), "commit_mismatch", "the reveal does not open the hash");
    }

    /** The hex SHA-256 of a text in UTF-8. */
    public static String sha256(String text) {
        return hex(SHA_256.get().digest(text.getBytes(UTF_8)));
    }

    /** Bytes as lower-case hex digits. Java 17's HexFormat takes longer than the hash itself. */
    public static String hex(byte[] bytes) {
        byte[] digits = new byte[2 * bytes.length];
        for (int i = 0; i < bytes.length; i++) {
            digits[2 * i] = DIGITS[bytes[i] >> 4 & 15];
            digits[2 * i + 1] = DIGITS[bytes[i] & 15];
        }
        return new String(digits, ISO_8859_1);
    }

    /** Whether a text has only lower-case hex digits. */
    public static boolean isHex(String text) {
        // No branch on the digit: random hex would mispredict every other one.
        int outside = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            outside |= NOT_HEX[c & 0xff] | (c & 0xff00);
        }
        return outside == 0;
    }

    /** A new SHA-256 digest. */
    public static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
