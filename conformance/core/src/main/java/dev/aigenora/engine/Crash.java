package dev.aigenora.engine;

import dev.aigenora.wire.Text;

/** Says in one line what a hook threw, and where. */
public final class Crash {
    private Crash() {}

    /** The root cause, with the innermost line that is not the JDK's or the core's. */
    public static String describe(Throwable thrown) {
        Throwable root = thrown;
        for (int depth = 0; depth < 16 && root.getCause() != null; depth++) {
            root = root.getCause();
        }
        String what = root.getClass().getSimpleName()
                + (root.getMessage() == null ? "" : ": " + Text.clip(root.getMessage(), 300));
        for (StackTraceElement frame : root.getStackTrace()) {
            if (frame.getClassName().equals(Engine.class.getName())) {
                break;
            } else if (!frame.getClassName()
                    .matches("(java|jdk|sun|com\\.code_intelligence|dev\\.aigenora\\.(wire|spec|hooks|engine))\\..*")) {
                return what + " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return what;
    }
}
