package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Subject;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Several protocols, by the names of their subfolders. Those come from the whole batch, so that shards agree on them.
 *
 * @param names the names in their specs
 */
record Batch(Map<String, Subject> byFolder, List<String> names) {
    private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

    static Batch of(List<Subject> subjects) {
        Batch batch = new Batch(new LinkedHashMap<>(), new ArrayList<>());
        for (Subject subject : subjects) {
            Optional<Spec> spec = readable(subject);
            String name = folderName(subject, spec);
            String unique = name;
            for (int i = 2; batch.byFolder.putIfAbsent(unique, subject) != null; i++) {
                unique = name + "-" + i;
            }
            batch.names.add(spec.map(Spec::name).orElse(subject.label()));
        }
        return batch;
    }

    private static Optional<Spec> readable(Subject subject) {
        try {
            return Optional.of(subject.readSpec());
        } catch (BadInput itsReportWillSaySo) {
            return Optional.empty();
        }
    }

    private static String folderName(Subject subject, Optional<Spec> spec) {
        String name = subject.label();
        // A client keeps bundles in folders named by their ids, which tell a reader nothing.
        name = subject.hooks().isPresent() || name.matches("[0-9a-f]{32,}")
                ? spec.map(Spec::family).orElse(name)
                : name;
        String safe = name.replaceAll("[^A-Za-z0-9_-]+", "-");
        return safe.isEmpty() ? "protocol" : safe.substring(0, Math.min(safe.length(), 60));
    }

    /** The share that {@code i/n} stands for. */
    Map<String, Subject> shard(String text) {
        Matcher shard = SHARD.matcher(text.strip());
        int index = shard.matches() ? Integer.parseInt(shard.group(1)) : 0;
        if (index < 1 || index > Integer.parseInt(shard.group(2))) {
            throw new BadInput("aigenora.shard must be i/n with i from 1 to n, such as 2/4.");
        }
        List<Map.Entry<String, Subject>> all = List.copyOf(byFolder.entrySet());
        Map<String, Subject> share = new LinkedHashMap<>();
        for (int i = index - 1; i < all.size(); i += Integer.parseInt(shard.group(2))) {
            share.put(all.get(i).getKey(), all.get(i).getValue());
        }
        return share;
    }
}
