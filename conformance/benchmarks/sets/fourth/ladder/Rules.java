package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;

/** A race up one ladder, on terms that come from both sides. */
public final class Rules implements TurnHooks {
    private int stride;
    private boolean noEcho;
    private int height;
    private int rung;
    private int ownSteps;

    @Override
    public Message join(Match match) {
        stride = match.options().integer("stride");
        noEcho = match.options().bool("no_echo");
        Refusal.require(!noEcho || stride >= 3, "no_echo needs a longer stride");
        return Message.of("propose").with("stride", stride).with("no_echo", noEcho);
    }

    @Override
    public Message ready(Match match, Message propose) {
        Refusal.require(propose.is("propose"), "a proposal is due");
        stride = propose.integer("stride");
        noEcho = propose.bool("no_echo");
        Refusal.require(!noEcho || stride >= 3, "the proposal leaves no choice");
        height = match.options().integer("height");
        Refusal.require(height >= 2 * stride, "the stride is too long for this ladder");
        return agreement();
    }

    @Override
    public void start(Match match, Message agree) {
        Refusal.require(agree.is("agree"), "an agreement is due");
        agree.expect("stride", stride);
        agree.expect("no_echo", noEcho);
        height = agree.integer("height");
        Refusal.require(height >= 2 * stride, "the ladder is too short");
    }

    @Override
    public Message firstAction(Match match) {
        return climb(match, 0, "guest");
    }

    @Override
    public Step host(Match match, Message frame) {
        return answer(match, frame, "host", "guest");
    }

    @Override
    public Step guest(Match match, Message frame) {
        return answer(match, frame, "guest", "host");
    }

    private Message agreement() {
        return Message.of("agree").with("stride", stride).with("no_echo", noEcho).with("height", height);
    }

    private Step answer(Match match, Message frame, String me, String peer) {
        Refusal.require(frame.is("climb"), "a climb is due");
        int steps = frame.integer("steps");
        Refusal.require(steps <= stride, "too long a stride");
        Refusal.require(!noEcho || steps != ownSteps, "an echo");
        rung = Math.min(height, rung + steps);
        frame.expect("rung", rung);
        frame.expect("winner", rung == height ? peer : "none");
        if (rung == height) return Step.finish();
        Message own = climb(match, steps, me);
        return rung == height ? Step.finish(own) : Step.send(own);
    }

    private Message climb(Match match, int peerSteps, String me) {
        ownSteps = match.choose("steps", Moves.where(1, stride, n -> !noEcho || n != peerSteps));
        rung = Math.min(height, rung + ownSteps);
        return Message.of("climb").with("steps", ownSteps).with("rung", rung).with("winner", rung == height ? me : "none");
    }
}
