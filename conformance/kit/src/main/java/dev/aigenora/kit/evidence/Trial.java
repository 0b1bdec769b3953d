package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.spec.Field;
import java.util.List;
import java.util.Objects;

/** Plays a match again with one field edited, to confirm a suspicion. */
final class Trial {
    private Trial() {}

    /** The events of a match whose frame was sent with a field. */
    static List<Event> deliveries(Transcript match, Slot slot) {
        return match.events().stream()
                .filter(event -> event.original() != null
                        && Slot.of(event.original(), slot.field()).equals(slot)
                        && event.original().message().has(slot.field()))
                .toList();
    }

    /** Valid values other than the one that was sent: its neighbours, and the extremes. */
    static List<Edit> otherValues(Event event, Slot slot, Inquiry inquiry) {
        Field field = Objects.requireNonNull(inquiry.spec().field(slot.from(), slot.action(), slot.field()));
        Object sent = Objects.requireNonNull(event.original()).message().get(slot.field());
        return Values.valid(field, sent instanceof Long number ? List.of(number) : List.of()).stream()
                .filter(value -> !value.equals(sent))
                .map(value -> Edit.of(Edit.Op.SET, slot.field(), value))
                .toList();
    }

    /** The match with this edit of an event's frame, and no other fault. */
    static Transcript play(Transcript match, Event event, Edit edit, Inquiry inquiry) {
        Frame frame = Objects.requireNonNull(event.original());
        Fault fault = new Fault(frame.from(), frame.action(), event.nth(), edit);
        return inquiry.table().play(match.scenario().withFaults(List.of(fault)));
    }

    /** Whether the edited frame was delivered, and met this reaction. */
    static boolean met(Transcript.Reaction reaction, Transcript trial) {
        Tamper tamper = trial.tamper();
        return tamper != null && trial.reaction(tamper.at()) == reaction;
    }
}
