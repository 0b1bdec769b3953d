package dev.aigenora.kit.target;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

/** Reads class files without loading them. */
final class ClassFiles {
    private static final int MOST_CLASSES = 40;
    private static final Pattern WORD = Pattern.compile("\\p{Graph}{2,32} ?");

    private ClassFiles() {}

    /** The classes that a module descriptor provides for a service. */
    static List<String> providers(byte[] descriptor, Class<?> service) throws IOException {
        List<String> found = new ArrayList<>();
        accept(descriptor, new ClassVisitor(Opcodes.ASM9) {
            @Override
            public ModuleVisitor visitModule(String name, int access, String version) {
                return new ModuleVisitor(api) {
                    @Override
                    public void visitProvide(String provided, String... providers) {
                        if (provided.replace('/', '.').equals(service.getName())) {
                            Stream.of(providers).forEach(provider -> found.add(provider.replace('/', '.')));
                        }
                    }
                };
            }
        });
        return found;
    }

    /** What a class, and those in the same place that it calls, compare with. */
    static Literals literals(String first, URLClassLoader place) throws IOException {
        Literals found = new Literals(new ArrayList<>(), new ArrayList<>());
        List<String> classes = new ArrayList<>(List.of(first));
        for (int i = 0, read = 0; i < classes.size() && read < MOST_CLASSES; i++) {
            String name = classes.get(i) + ".class";
            try (InputStream in = place.findResource(name) == null ? null : place.getResourceAsStream(name)) {
                read += in == null ? 0 : 1;
                if (in != null) {
                    accept(in.readAllBytes(), new ClassVisitor(Opcodes.ASM9) {
                        @Override
                        public MethodVisitor visitMethod(
                                int access, String method, String type, String signature, String[] thrown) {
                            return new Constants(found, classes);
                        }
                    });
                }
            }
        }
        return found;
    }

    private static void accept(byte[] bytes, ClassVisitor visitor) throws IOException {
        try {
            // ASM refuses a version that it does not know, although the parts that are read here do not change.
            bytes[7] = (byte) Math.min(bytes[7], Opcodes.V17);
            new ClassReader(bytes).accept(visitor, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new IOException("not a class file", e);
        }
    }

    private static final class Constants extends MethodVisitor {
        private final Literals found;
        private final List<String> classes;
        private @Nullable Long pushed;
        private boolean onHash;

        Constants(Literals found, List<String> classes) {
            super(Opcodes.ASM9);
            this.found = found;
            this.classes = classes;
        }

        @Override
        public void visitIntInsn(int opcode, int operand) {
            pushed = opcode == Opcodes.NEWARRAY ? null : (Long) (long) operand;
        }

        @Override
        public void visitJumpInsn(int opcode, Label label) {
            if (pushed != null && opcode >= Opcodes.IFEQ && opcode <= Opcodes.IF_ICMPLE) {
                found.numbers().add(pushed);
            }
            pushed = null;
        }

        @Override
        public void visitLdcInsn(Object value) {
            if (value instanceof Integer || value instanceof Long) {
                found.numbers().add(((Number) value).longValue());
            } else if (value instanceof String text && WORD.matcher(text).matches()) {
                found.words().add(text);
            }
        }

        @Override
        public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
            // A switch on strings has their hash codes as its keys.
            IntStream.of(keys)
                    .filter(key -> !onHash)
                    .forEach(key -> found.numbers().add((long) key));
        }

        @Override
        public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... labels) {
            visitLookupSwitchInsn(otherwise, IntStream.rangeClosed(min, max).toArray(), labels);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean onInterface) {
            onHash = name.equals("hashCode");
            if (!classes.contains(owner)) {
                classes.add(owner);
            }
        }
    }
}
