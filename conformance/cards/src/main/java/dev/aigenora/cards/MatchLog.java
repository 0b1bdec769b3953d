package dev.aigenora.cards;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.HashMap;
import java.util.Map;

/** The hash of all that happened, and the receipts that sign it. */
final class MatchLog {
    /** What X.509 puts before the 32 bytes of an Ed25519 key. */
    private static final String KEY_PREFIX = "302a300506032b6570032100";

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
    Message receipt(KeyPair signer) {
        hash = digest.digest();
        try {
            Signature signature = Signature.getInstance("Ed25519");
            signature.initSign(signer.getPrivate());
            signature.update(hash);
            return Message.of("mp_terminal_receipt")
                    .with("transcript_hash", Commitment.hex(hash))
                    .with("signature", Commitment.hex(signature.sign()))
                    .with("audit_status", "passed")
                    .with(
                            "public_key",
                            Commitment.hex(signer.getPublic().getEncoded()).substring(KEY_PREFIX.length()));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean isConfirmedBy(Message receipt) {
        try {
            Signature signature = Signature.getInstance("Ed25519");
            signature.initVerify(KeyFactory.getInstance("Ed25519")
                    .generatePublic(
                            new X509EncodedKeySpec(Boxes.HEX.parseHex(KEY_PREFIX + receipt.text("public_key")))));
            signature.update(hash);
            return receipt.text("audit_status").equals("passed")
                    && receipt.text("transcript_hash").equals(Commitment.hex(hash))
                    && signature.verify(Boxes.HEX.parseHex(receipt.text("signature")));
        } catch (GeneralSecurityException | IllegalArgumentException malformed) {
            return false;
        }
    }
}
