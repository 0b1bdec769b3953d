package dev.aigenora.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;

/**
 * Loads our classes from disk again under another package name. PIT puts its mutant into every class loader, but only
 * under the name that it knows.
 */
final class RenamedCopy extends ClassLoader {
    // Of one length, so that a class file stays valid when one replaces the other.
    private static final String ORIGINAL = "dev/aigenora/";
    private static final String COPY = "ref/aigenora/";

    RenamedCopy() {
        super(RenamedCopy.class.getClassLoader());
    }

    /** The copy of one of our classes. */
    Class<?> of(Class<?> original) throws ClassNotFoundException {
        return loadClass(
                original.getName().replace('.', '/').replace(ORIGINAL, COPY).replace('/', '.'));
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (in == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = new String(in.readAllBytes(), ISO_8859_1)
                    .replace(ORIGINAL, COPY)
                    .getBytes(ISO_8859_1);
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    protected URL findResource(String name) {
        return getParent().getResource(name.replace(COPY, ORIGINAL));
    }
}
