package dev.aigenora.kit.result;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.regex.Pattern;

/** The version check that every stored file gets. */
public final class Formats {
    /** Keys that are for people, since JSON has no comments. */
    private static final Pattern REMARK = Pattern.compile("[_$#/].*|comment|description|name|title|note|why");

    private Formats() {}

    /** A file written by hand may leave the version out, and is then of the first. */
    public static void require(Fields json, int newest, String what) {
        int format = json.integer("format", 1);
        Refusal.require(
                format >= 1 && format <= newest,
                "this " + what + " has format " + format + ", and this version of the kit reads up to " + newest);
    }

    /** A key that is misspelt would otherwise be ignored, and take what it says with it. */
    static void allowOnly(Fields json, String... keys) {
        for (String name : json.names()) {
            Refusal.require(
                    List.of(keys).contains(name) || REMARK.matcher(name).matches(),
                    "there is no key " + Text.quote(name) + "." + Text.suggest(name, List.of(keys)));
        }
    }
}
