package dev.aigenora.cards;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.generators.MGF1BytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;
import org.bouncycastle.crypto.params.MGFParameters;

/**
 * One side's boxes, and its table of their keys. The key of an entry comes from the RSA root of its label's hash, the
 * token, which the peer can get by a blind transfer.
 */
final class Layer {
    static final int EXPONENT = 65_537;
    private static final String SESSION = "mp-session";

    final Role owner;
    final BigInteger modulus;
    final List<String> boxes;
    final List<String> entries = new ArrayList<>();
    private final int exponent;
    private final String protocol;
    private final Keys keys;

    Layer(Role owner, BigInteger modulus, int exponent, List<String> boxes, Spec spec, Keys keys) {
        this.owner = owner;
        this.modulus = modulus;
        this.exponent = exponent;
        this.boxes = boxes;
        this.keys = keys;
        protocol = spec.json().find("protocol_id") instanceof String id && !id.isEmpty() ? id : spec.name();
    }

    /** The layer that a setup frame states. */
    static Layer read(Message setup, Role owner, Spec spec, Keys keys, Conduct conduct) {
        Fields key = Line.of(setup.text("rsa_pub")).object();
        BigInteger n = number(key.text("n"));
        conduct.require(
                Conduct.Check.KEY,
                key.integer("e") == EXPONENT && n.bitLength() == Keys.BITS && n.testBit(0),
                "the key is not RSA-2048 with the exponent 65537");
        Layer layer = new Layer(owner, n, key.integer("e"), setup.list("blobs", String.class), spec, keys);
        for (String text : setup.list("sealed_keys", String.class)) {
            Fields entry = Line.of(text).object();
            Refusal.require(
                    entry.text("label").equals(layer.label(layer.entries.size())) && Boxes.isHex(entry.text("c"), 60),
                    "an entry of the table is malformed");
            layer.entries.add(entry.text("c"));
        }
        int bytes = owner == Role.HOST ? 44 : 72;
        Refusal.require(
                key.size() == 2
                        && layer.entries.size() == layer.boxes.size()
                        && layer.boxes.stream().allMatch(box -> Boxes.isHex(box, bytes)),
                "the setup is malformed");
        return layer;
    }

    Message setup() {
        return Message.of(owner == Role.HOST ? "mp_setup_a" : "mp_setup_b")
                .with("rsa_pub", Json.write(Fields.EMPTY.with("e", exponent).with("n", hex(modulus))))
                .with("blobs", boxes)
                .with(
                        "sealed_keys",
                        IntStream.range(0, entries.size())
                                .mapToObj(i -> Json.write(
                                        Fields.EMPTY.with("label", label(i)).with("c", entries.get(i))))
                                .toList());
    }

    String label(int index) {
        return (owner == Role.HOST ? "h-" : "g-") + index;
    }

    /** Adds the entry for the next box's key. */
    void lock(String key, RandomGenerator random) {
        int index = entries.size();
        entries.add(Boxes.seal(entryKey(index, keys.root(hash(index))), key, context(index), random));
    }

    /** The key of a box, if this is its token. */
    Optional<String> unlock(int index, BigInteger token) {
        return raise(token).equals(hash(index))
                ? Boxes.open(entryKey(index, token), entries.get(index), context(index))
                : Optional.empty();
    }

    /** What a taker sends for a box's token. */
    BigInteger blind(int index, BigInteger r) {
        return hash(index).multiply(raise(r)).mod(modulus);
    }

    private BigInteger raise(BigInteger value) {
        return keys.remembered(
                () -> value.modPow(BigInteger.valueOf(exponent), modulus), "raise", value, modulus, exponent);
    }

    BigInteger hash(int index) {
        return keys.remembered(
                () -> {
                    byte[] context = context(index);
                    byte[] mask = new byte[Keys.BITS / 8];
                    MGF1BytesGenerator generator = new MGF1BytesGenerator(new SHA256Digest());
                    for (int counter = 0; !isUnit(new BigInteger(1, mask), modulus); counter++) {
                        generator.init(new MGFParameters(ByteBuffer.allocate(context.length + 4)
                                .put(context)
                                .putInt(counter)
                                .array()));
                        generator.generateBytes(mask, 0, mask.length);
                    }
                    return new BigInteger(1, mask);
                },
                "hash",
                protocol,
                owner,
                index,
                modulus);
    }

    private String entryKey(int index, BigInteger token) {
        return keys.remembered(
                () -> {
                    byte[] key = new byte[32];
                    HKDFBytesGenerator generator = new HKDFBytesGenerator(new SHA256Digest());
                    byte[] input = Boxes.HEX.parseHex(hex(token) + Boxes.HEX.formatHex(context(index)));
                    generator.init(new HKDFParameters(input, null, "aigenora.mp.tokenkey.v1".getBytes(UTF_8)));
                    generator.generateBytes(key, 0, key.length);
                    return Boxes.HEX.formatHex(key);
                },
                "entry",
                protocol,
                owner,
                index,
                token);
    }

    private byte[] context(int index) {
        ByteArrayOutputStream context = new ByteArrayOutputStream();
        context.writeBytes("aigenora.mp.v1".getBytes(UTF_8));
        context.writeBytes(MatchLog.counted(protocol));
        context.writeBytes(MatchLog.counted(SESSION));
        context.writeBytes(owner == Role.HOST ? new byte[] {1, 1} : new byte[] {2, 2});
        context.writeBytes(MatchLog.counted(label(index)));
        return context.toByteArray();
    }

    static boolean isUnit(BigInteger value, BigInteger n) {
        return value.signum() > 0 && value.compareTo(n) < 0 && value.gcd(n).equals(BigInteger.ONE);
    }

    /** A number of the peer's that must lie below this layer's modulus. */
    BigInteger residue(String hex) {
        BigInteger value = number(hex);
        Refusal.require(value.signum() > 0 && value.compareTo(modulus) < 0, "a number is out of range");
        return value;
    }

    private static BigInteger number(String hex) {
        Refusal.require(Boxes.isHex(hex, Keys.BITS / 8), "a number is not 512 hex digits");
        return new BigInteger(1, Boxes.HEX.parseHex(hex));
    }

    static String hex(BigInteger value) {
        String digits = "0".repeat(Keys.BITS / 4) + Commitment.hex(value.toByteArray());
        return digits.substring(digits.length() - Keys.BITS / 4);
    }
}
