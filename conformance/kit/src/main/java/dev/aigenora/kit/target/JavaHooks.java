package dev.aigenora.kit.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a class of hooks is, as data that another process can be given.
 *
 * @param spec a spec to play in place of the one beside the class
 */
public record JavaHooks(List<Path> classPath, String className, Optional<Path> spec) {
    private static final String SERVICES = "META-INF/services/" + Hooks.class.getName();

    /** Hooks with their own spec. */
    public static JavaHooks of(List<Path> classPath, String className) {
        return new JavaHooks(classPath, className, Optional.empty());
    }

    /** The hooks that the first entry of a class path registers. No class is loaded. */
    public static List<JavaHooks> registeredIn(List<Path> classPath) {
        try (URLClassLoader loader = new URLClassLoader(urls(classPath.subList(0, 1)), null);
                InputStream in = loader.getResourceAsStream(SERVICES)) {
            String text = in == null ? "" : new String(in.readAllBytes(), UTF_8);
            return Stream.concat(text.lines(), providers(loader).stream())
                    .map(line -> line.replaceAll("#.*|\uFEFF", "").strip())
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .map(name -> of(classPath, name))
                    .toList();
        } catch (IOException e) {
            throw new BadInput("Cannot read " + SERVICES + " in " + classPath.get(0) + " (" + e + ")", e);
        }
    }

    /** The hooks that a {@code module-info.java} provides. */
    private static List<String> providers(URLClassLoader loader) throws IOException {
        URL descriptor = loader.findResource("module-info.class");
        if (descriptor == null) {
            return List.of();
        }
        try (InputStream in = descriptor.openStream()) {
            return ClassFiles.providers(in.readAllBytes(), Hooks.class);
        }
    }

    /** What a jar's manifest names in its {@code Class-Path}, as far as it exists. */
    public static List<Path> librariesOf(Path entry) {
        if (!Files.isRegularFile(entry)) {
            return List.of();
        }
        try (JarFile jar = new JarFile(entry.toFile())) {
            Manifest manifest = jar.getManifest();
            String names =
                    manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
            return Stream.of(Objects.requireNonNullElse(names, "").strip().split("\\s+"))
                    .filter(name -> !name.isEmpty())
                    .map(name -> entry.toUri().resolve(name))
                    .filter(uri -> "file".equals(uri.getScheme()))
                    .map(uri -> Path.of(uri.getPath()))
                    .filter(Files::exists)
                    .toList();
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInput("Cannot read the manifest of " + entry + " (" + e + ")", e);
        }
    }

    /** The same hooks under another spec. */
    public JavaHooks withSpec(Path other) {
        return new JavaHooks(classPath, className, Optional.of(other));
    }

    /** The spec, which may have problems. No class is loaded. */
    public Spec readSpec() {
        try (URLClassLoader loader = new URLClassLoader(urls(classPath), null)) {
            return spec.map(Spec::read).orElseGet(() -> Protocol.specOf(className, loader::getResourceAsStream));
        } catch (IOException e) {
            throw new BadInput("Cannot read the spec of " + className + " (" + e + ")", e);
        }
    }

    /** The constants in the class of the hooks, and in the helpers beside it that it uses. None is loaded. */
    Literals literals() {
        try (URLClassLoader loader = new URLClassLoader(urls(classPath.subList(0, 1)), null)) {
            return ClassFiles.literals(className.replace('.', '/'), loader);
        } catch (IOException e) {
            throw new BadInput("Cannot read the class " + className + " (" + e + ")", e);
        }
    }

    /** Loads the hooks in a new class loader, which shares nothing with the kit but the JDK and the core. */
    public Protocol load() {
        ClassLoader loader = new URLClassLoader(urls(classPath), new CoreOnly());
        try {
            Class<? extends Hooks> type =
                    Class.forName(className, false, loader).asSubclass(Hooks.class);
            Thread.currentThread().setContextClassLoader(loader);
            Protocol protocol = Protocol.of(type);
            return spec.map(Spec::read).map(protocol::withSpec).orElse(protocol);
        } catch (ClassNotFoundException e) {
            throw new BadInput(SERVICES + " names " + Text.quote(className) + ", but there is no such class", e);
        } catch (ClassCastException e) {
            throw new BadInput(
                    className
                            + " must extend Model or CardGame, or implement RoundHooks, TurnHooks, RequestHooks or ChatHooks",
                    e);
        } catch (LinkageError e) {
            throw new BadInput("Cannot load " + className + " (" + e + ")", e);
        }
    }

    private static URL[] urls(List<Path> paths) {
        URL[] urls = new URL[paths.size()];
        for (int i = 0; i < urls.length; i++) {
            try {
                urls[i] = paths.get(i).toUri().toURL();
            } catch (MalformedURLException e) {
                throw new IllegalArgumentException("paths: " + paths.get(i), e);
            }
        }
        return urls;
    }

    private static final class CoreOnly extends ClassLoader {
        private static final Pattern CORE =
                Pattern.compile("dev\\.aigenora\\.(wire|spec|hooks|engine|play|testing|cards)\\..*");

        CoreOnly() {
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return CORE.matcher(name).matches()
                    ? Class.forName(name, false, Hooks.class.getClassLoader())
                    : super.findClass(name);
        }
    }
}
