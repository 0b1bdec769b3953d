package dev.aigenora.cards;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.Map;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;
import org.bouncycastle.math.ec.rfc8032.Ed25519;

/** The hash of all that happened, and the receipts that sign it. */
final class MatchLog {

    private final MessageDigest digest = Commitment.newDigest();
    private long events;
    private byte[] hash = {};

    static byte[] counted(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return ByteBuffer.allocate(4 + bytes.length)
                .putInt(bytes.length)
                .put(bytes)
                .array();
    }

    void add(String type, Fields payload) {
        digest.update(ByteBuffer.allocate(8).putLong(events++).array());
        digest.update(counted(type));
        digest.update(counted(Json.canonical(payload)));
    }

    void addSetup(Message setup) {
        Map<String, String> sealed = new HashMap<>();
        setup.list("sealed_keys", String.class).stream()
                .map(text -> Line.of(text).object())
                .forEach(entry -> sealed.put(entry.text("label"), entry.text("c")));
        add(
                setup.action(),
                Fields.EMPTY
                        .with("rsa_pub", Line.of(setup.text("rsa_pub")).object())
                        .with("blobs", setup.get("blobs"))
                        .with("sealed", sealed));
    }

    /** Ends the log. */
    Message receipt(Ed25519PrivateKeyParameters key) {
        hash = digest.digest();
        byte[] signature = new byte[Ed25519.SIGNATURE_SIZE];
        key.sign(Ed25519.Algorithm.Ed25519, null, hash, 0, hash.length, signature, 0);
        return Message.of("mp_terminal_receipt")
                .with("transcript_hash", Commitment.hex(hash))
                .with("signature", Commitment.hex(signature))
                .with("audit_status", "passed")
                .with("public_key", Commitment.hex(key.generatePublicKey().getEncoded()));
    }

    boolean isConfirmedBy(Message receipt) {
        String key = receipt.text("public_key");
        String signature = receipt.text("signature");
        return receipt.text("audit_status").equals("passed")
                && receipt.text("transcript_hash").equals(Commitment.hex(hash))
                && Boxes.isHex(key, Ed25519.PUBLIC_KEY_SIZE)
                && Boxes.isHex(signature, Ed25519.SIGNATURE_SIZE)
                && Ed25519.verify(Boxes.HEX.parseHex(signature), 0, Boxes.HEX.parseHex(key), 0, hash, 0, hash.length);
    }
}
