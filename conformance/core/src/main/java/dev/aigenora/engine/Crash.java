package dev.aigenora.engine;

import dev.aigenora.wire.Text;
import java.util.regex.Pattern;

/** Says in one line what a hook threw, and where. */
public final class Crash {
    private static final Pattern NOT_THE_AUTHORS =
            Pattern.compile("(java|jdk|sun|com\\.code_intelligence|dev\\.aigenora\\.(wire|spec|hooks|engine))\\.");

    private Crash() {}

    /** The root cause, with the innermost line that is not the JDK's or the core's. */
    public static String describe(Throwable thrown) {
        Throwable root = thrown;
        for (int depth = 0; depth < 16 && root.getCause() != null; depth++) {
            root = root.getCause();
        }
        String what = root.getClass().getSimpleName()
                + (root.getMessage() == null ? "" : ": " + Text.clip(root.getMessage(), 300));
        return what + place(root);
    }

    /** Where it was thrown, as {@code " at File.java:12"}; empty if no code of the author's was running. */
    public static String place(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().equals(Engine.class.getName())) {
                break;
            } else if (!NOT_THE_AUTHORS.matcher(frame.getClassName()).lookingAt()) {
                return " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }
}
