package dev.aigenora.cards;

import dev.aigenora.wire.Commitment;
import java.util.HexFormat;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.modes.ChaCha20Poly1305;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.KeyParameter;

/** ChaCha20-Poly1305, laid out as the nonce, the ciphertext and the tag. Keys, boxes and contents are all in hex. */
final class Boxes {
    static final HexFormat HEX = HexFormat.of();
    static final byte[] NO_DATA = {};
    private static final int NONCE = 12;
    private static final int TAG = 16;

    private Boxes() {}

    static String random(int bytes, RandomGenerator random) {
        byte[] value = new byte[bytes];
        random.nextBytes(value);
        return Commitment.hex(value);
    }

    static String seal(String key, String content, byte[] data, RandomGenerator random) {
        String nonce = random(NONCE, random);
        return nonce + run(true, key, nonce, content, data).orElseThrow();
    }

    /** The content, or nothing if the key or the box is wrong. */
    static Optional<String> open(String key, String box, byte[] data) {
        return box.length() < 2 * (NONCE + TAG)
                ? Optional.empty()
                : run(false, key, box.substring(0, 2 * NONCE), box.substring(2 * NONCE), data);
    }

    /** The card in an inner box: a byte of rank, one of suit, and 14 of padding. */
    static Optional<Card> card(String key, String inner) {
        return open(key, inner, NO_DATA)
                .filter(plain -> plain.length() == 32)
                .map(plain -> new Card(HexFormat.fromHexDigits(plain, 0, 2), HexFormat.fromHexDigits(plain, 2, 4)));
    }

    static String plain(Card card, RandomGenerator random) {
        return HEX.toHexDigits((byte) card.rank()) + HEX.toHexDigits((byte) card.suit()) + random(14, random);
    }

    static boolean isHex(String text, int bytes) {
        return text.length() == 2 * bytes && Commitment.isHex(text);
    }

    /** The JDK's cipher takes longer to find than a box takes to seal. */
    private static Optional<String> run(boolean seals, String key, String nonce, String input, byte[] data) {
        ChaCha20Poly1305 cipher = new ChaCha20Poly1305();
        cipher.init(seals, new AEADParameters(new KeyParameter(HEX.parseHex(key)), 8 * TAG, HEX.parseHex(nonce), data));
        byte[] in = HEX.parseHex(input);
        byte[] out = new byte[cipher.getOutputSize(in.length)];
        try {
            cipher.doFinal(out, cipher.processBytes(in, 0, in.length, out, 0));
            return Optional.of(Commitment.hex(out));
        } catch (InvalidCipherTextException wrongKeyOrBox) {
            return Optional.empty();
        }
    }
}
