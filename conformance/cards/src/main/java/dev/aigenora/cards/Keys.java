package dev.aigenora.cards;

import dev.aigenora.hooks.Match;
import dev.aigenora.wire.Role;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import org.bouncycastle.crypto.params.Ed25519PrivateKeyParameters;

/**
 * A side's keys and blinding factors. In real play they are new and secure. In a rehearsal they are the same every time,
 * so that the costly sums repeat and can be remembered.
 */
final class Keys {
    static final int BITS = 2048;
    private static final int MOST_REMEMBERED = 6000;

    /** By function, so that many cheap values never push out the costly ones. */
    private static final Map<Object, Map<List<Object>, Object>> REMEMBERED = new ConcurrentHashMap<>();

    /** The first four primes above 3 * 2^1022 that suit both exponents. Anyone can factor their products. */
    private static final List<Integer> TEST_PRIMES = List.of(1037, 1697, 1937, 2087);

    final BigInteger modulus;
    final int exponent;
    private final boolean rehearsal;
    private final RandomGenerator random;
    private final RSAPrivateCrtKey key;

    Keys(Match match, int exponent) {
        this.exponent = exponent;
        rehearsal = match.isRehearsal();
        random = match.random();
        key = rehearsal ? remembered(() -> testKey(match.role()), "key", match.role(), exponent) : newKey();
        modulus = key.getModulus();
    }

    /** A value that depends only on the inputs. */
    @SuppressWarnings("unchecked") // The first input names the function.
    <T> T remembered(Supplier<T> function, Object... inputs) {
        if (!rehearsal) {
            return function.get();
        }
        List<Object> name = List.of(inputs);
        Map<List<Object>, Object> known = REMEMBERED.computeIfAbsent(inputs[0], key -> new ConcurrentHashMap<>());
        T value = (T) known.get(name);
        if (value == null) {
            if (known.size() >= MOST_REMEMBERED) {
                known.clear();
            }
            value = function.get();
            known.put(name, value);
        }
        return value;
    }

    /** The same number for the log, which spells it in decimal: that takes longer than the rest of a transfer. */
    BigInteger spelt(BigInteger number) {
        return remembered(() -> new Decimal(number), "spelt", number);
    }

    private static final class Decimal extends BigInteger {
        private static final long serialVersionUID = 1;

        private final String digits;

        Decimal(BigInteger number) {
            super(number.toByteArray());
            digits = number.toString();
        }

        @Override
        public String toString() {
            return digits;
        }
    }

    BigInteger inverse(BigInteger unit, BigInteger n) {
        return remembered(() -> unit.modInverse(n), "inverse", unit, n);
    }

    /** A random unit modulo n. */
    BigInteger blinding(BigInteger n) {
        return remembered(
                () -> {
                    RandomGenerator source = rehearsal ? new SplittableRandom(0) : random;
                    return Stream.generate(() -> new BigInteger(Boxes.random(BITS / 8, source), 16))
                            .filter(r -> Layer.isUnit(r, n))
                            .findFirst()
                            .orElseThrow();
                },
                "blinding",
                n);
    }

    /** The private operation, which the JDK blinds against timing. */
    BigInteger root(BigInteger value) {
        return remembered(
                () -> {
                    try {
                        Cipher rsa = Cipher.getInstance("RSA/ECB/NoPadding");
                        rsa.init(Cipher.DECRYPT_MODE, key);
                        return new BigInteger(1, rsa.doFinal(Boxes.HEX.parseHex(Layer.hex(value))));
                    } catch (GeneralSecurityException e) {
                        throw new IllegalStateException(e);
                    }
                },
                "root",
                value,
                modulus,
                exponent);
    }

    Ed25519PrivateKeyParameters signer() {
        return remembered(() -> new Ed25519PrivateKeyParameters(new SecureRandom()), "signer", modulus);
    }

    private RSAPrivateCrtKey newKey() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
            generator.initialize(new RSAKeyGenParameterSpec(BITS, BigInteger.valueOf(exponent)));
            return (RSAPrivateCrtKey) generator.generateKeyPair().getPrivate();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private RSAPrivateCrtKey testKey(Role role) {
        BigInteger base = BigInteger.valueOf(3).shiftLeft(BITS / 2 - 2);
        BigInteger p = base.add(BigInteger.valueOf(TEST_PRIMES.get(role == Role.HOST ? 1 : 3)));
        BigInteger q = base.add(BigInteger.valueOf(TEST_PRIMES.get(role == Role.HOST ? 0 : 2)));
        BigInteger e = BigInteger.valueOf(exponent);
        BigInteger p1 = p.subtract(BigInteger.ONE);
        BigInteger q1 = q.subtract(BigInteger.ONE);
        BigInteger d = e.modInverse(p1.multiply(q1));
        try {
            return (RSAPrivateCrtKey) KeyFactory.getInstance("RSA")
                    .generatePrivate(
                            new RSAPrivateCrtKeySpec(p.multiply(q), e, d, p, q, d.mod(p1), d.mod(q1), q.modInverse(p)));
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
