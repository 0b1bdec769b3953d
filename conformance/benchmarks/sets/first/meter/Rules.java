package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    private enum Phase { ATTACHING, METERING, DETACHING }

    private final List<Integer> charges = new ArrayList<>();
    private Phase phase = Phase.ATTACHING;
    private int rate, quota, maxReadings, units, owed;
    private String meterId, sessionId;
    private Message expectedCharge;

    @Override
    public void start(Match match, Message ready) {
        rate = ready.integer("centsPerUnit");
        quota = ready.integer("quota");
        maxReadings = ready.integer("maxReadings");
    }

    @Override
    public Message firstAction(Match match) {
        meterId = "mtr-" + match.random().nextInt(1000, 10000);
        return Message.of("attach").with("meterId", meterId);
    }

    @Override
    public Step host(Match match, Message request) {
        if (phase == Phase.ATTACHING) {
            request.expect("action", "attach");
            sessionId = "s." + Long.toHexString(match.random().nextLong());
            phase = Phase.METERING;
            return Step.send(Message.of("attached").with("meterId", request.text("meterId")).with("sessionId", sessionId));
        }
        return switch (request.action()) {
            case "reading" -> onReading(request);
            case "detach" -> onDetach(request);
            default -> throw new Refusal("unexpected_action", "a meter is already attached");
        };
    }

    private Step onReading(Message reading) {
        reading.expect("sessionId", sessionId);
        reading.expect("seq", charges.size() + 1);
        require(charges.size() < maxReadings, "too many readings");
        int total = reading.integer("total");
        require(total >= units, "the meter ran backwards");
        require(total <= quota, "over quota");
        return Step.send(book(total, reading.bool("peak", false)));
    }

    private Step onDetach(Message detach) {
        detach.expect("sessionId", sessionId);
        detach.expect("seq", charges.size() + 1);
        require(!charges.isEmpty(), "nothing was read");
        return Step.finish(statement());
    }

    @Override
    public Step guest(Match match, Message reply) {
        switch (phase) {
            case ATTACHING -> {
                reply.expect("action", "attached");
                reply.expect("meterId", meterId);
                sessionId = reply.text("sessionId");
                phase = Phase.METERING;
            }
            case METERING -> reply.expect(expectedCharge);
            case DETACHING -> {
                reply.expect(statement());
                return Step.finish();
            }
        }
        int seq = charges.size() + 1;
        if (seq > maxReadings || seq > 1 && match.choose("next", Moves.of("reading", "detach")).equals("detach")) {
            phase = Phase.DETACHING;
            return Step.send(Message.of("detach").with("sessionId", sessionId).with("seq", seq));
        }
        int now = match.choose("total", Moves.range(units, quota));
        boolean peak = match.choose("peak", Moves.of(false, true));
        expectedCharge = book(now, peak);
        return Step.send(Message.of("reading").with("sessionId", sessionId).with("seq", seq).with("total", now).with("peak", peak));
    }

    private Message book(int total, boolean peak) {
        int cents = (total - units) * rate * (peak ? 2 : 1);
        units = total;
        owed += cents;
        charges.add(cents);
        return Message.of("charge").with("seq", charges.size()).with("cents", cents).with("owed", owed);
    }

    private Message statement() {
        return Message.of("statement").with("charges", List.copyOf(charges)).with("units", units).with("owed", owed);
    }
}
