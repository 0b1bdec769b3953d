package dev.aigenora.kit.evidence;

import dev.aigenora.hooks.Moves;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What honest play shows of the choices that a target offers. */
public final class Decisions {
    private static final int MOST_VALUES = 500;

    private final Map<String, Set<Object>> listed = new HashMap<>();
    private final Set<Slot> carried = new HashSet<>();
    private final Set<Slot> otherwise = new HashSet<>();
    private final Set<Role> choosing = EnumSet.noneOf(Role.class);
    private final Map<Slot, Boolean> recalls = new HashMap<>();
    private final List<Slot> recalled;
    private boolean moves;
    private long widest;

    Decisions(List<Transcript> honest) {
        Map<String, Long> sizes = new HashMap<>();
        for (Transcript match : honest) {
            Map<Integer, List<Object>> madeAt = new HashMap<>();
            for (Choice choice : match.choices()) {
                choosing.add(choice.by());
                moves |= !choice.chance();
                // A list whose length varies may be longer in a game that has not been seen yet.
                boolean open = choice.legal().rangeStart().isPresent()
                        || sizes.computeIfAbsent(choice.name(), name -> choice.size()) != choice.size();
                widest = choice.chance() ? widest : Math.max(widest, open ? Long.MAX_VALUE : choice.size());
                madeAt.computeIfAbsent(choice.at(), at -> new ArrayList<>()).add(choice.made());
                Set<Object> values = listed.computeIfAbsent(choice.name(), name -> new LinkedHashSet<>());
                values.add(choice.made());
                for (int i = 0;
                        i < choice.size() && choice.legal().rangeStart().isEmpty() && values.size() < MOST_VALUES;
                        i++) {
                    values.add(choice.value(i));
                }
            }
            madeAt.forEach((at, made) -> match.events().get(at).sent().forEach(frame -> note(frame, made)));
            noteRecalls(match);
        }
        recalls.entrySet().removeIf(entry -> !entry.getValue() || carries(entry.getKey()));
        recalled = List.copyOf(recalls.keySet());
    }

    private void noteRecalls(Transcript match) {
        for (Role role : Role.values()) {
            List<Frame> sent =
                    match.wire().stream().filter(frame -> frame.from() == role).toList();
            Set<Object> made = match.choices(role).stream().map(Choice::made).collect(Collectors.toSet());
            for (Frame last : sent.subList(Math.max(Math.min(1, sent.size()), sent.size() - 1), sent.size())) {
                Fields body = last.message().body();
                body.names()
                        .forEach(name ->
                                recalls.merge(Slot.of(last, name), isAmong(body.get(name), made), Boolean::logicalAnd));
            }
        }
    }

    private static boolean isAmong(Object value, Collection<Object> made) {
        return made.contains(Moves.label(value))
                || (value instanceof List<?> all && !all.isEmpty() && made.containsAll(all));
    }

    /** The fields of a side's last frame that always hold something which it chose at an earlier step. */
    List<Slot> recalled() {
        return recalled;
    }

    private void note(Frame frame, List<Object> made) {
        for (String name : frame.message().names()) {
            (isAmong(frame.message().get(name), made) ? carried : otherwise).add(Slot.of(frame, name));
        }
    }

    /** Whether the target puts moves to the kit, and not just draws. */
    public boolean hasMoves() {
        return moves;
    }

    /** Whether a number in a plan can stand for a move that no smaller one does: for a range, or a longer list. */
    public boolean canReach(long number) {
        return Math.abs(number) < widest;
    }

    /** Whether a side offers any choice. */
    public boolean areOffered(Role role) {
        return choosing.contains(role);
    }

    /** Whether a field holds what its sender has just chosen. */
    public boolean carries(Slot slot) {
        return carried.contains(slot) && !otherwise.contains(slot);
    }

    /** What choices of this name have had on their lists. */
    public Set<Object> everListed(String name) {
        return listed.getOrDefault(name, Set.of());
    }
}
