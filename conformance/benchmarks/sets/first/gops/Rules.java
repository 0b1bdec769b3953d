package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements RoundHooks<Integer> {
    private final List<Integer> ownPlayed = new ArrayList<>();
    private final List<Integer> peerPlayed = new ArrayList<>();
    private List<Integer> prizes;
    private int cards, pot, hostScore, guestScore;
    private boolean carry;

    @Override
    public Message join(Match match) {
        Message join = Message.of("join").with("cards", match.options().integer("cards"));
        return match.options().bool("carry") ? join.with("carry", true) : join;
    }

    @Override
    public Message ready(Match match, Message join) {
        int count = join.integer("cards");
        List<Integer> order = new ArrayList<>();
        for (int prize = 1; prize <= count; prize++) {
            order.add(match.random().nextInt(prize), prize);
        }
        return Message.of("ready").with("cards", count).with("carry", join.bool("carry", false)).with("prizes", order);
    }

    @Override
    public void start(Match match, Message ready) {
        cards = ready.integer("cards");
        carry = ready.bool("carry");
        prizes = ready.list("prizes", Integer.class);
        if (match.role() == Role.GUEST) {
            ready.expect("cards", match.options().integer("cards"));
            ready.expect("carry", match.options().bool("carry"));
            require(prizes.size() == cards, "one prize a round");
            require(Collections.max(prizes) <= cards, "no such prize");
            require(new HashSet<>(prizes).size() == prizes.size(), "a prize is listed twice");
        }
    }

    @Override
    public Moves<Integer> moves(Match match, Role player) {
        return player == match.role() ? hand(cards, ownPlayed) : hand(cards, peerPlayed);
    }

    private static Moves<Integer> hand(int top, List<Integer> gone) {
        List<Integer> left = new ArrayList<>();
        for (int card = 1; card <= top; card++) {
            if (!gone.contains(card)) left.add(card);
        }
        return Moves.of(left);
    }

    @Override
    public Step judge(Match match, Round<Integer> round) {
        ownPlayed.add(round.of(match.role()));
        peerPlayed.add(round.of(match.role().peer()));
        pot += prizes.get(round.number());
        int lead = round.host() - round.guest();
        if (lead > 0) hostScore += pot;
        if (lead < 0) guestScore += pot;
        if (lead != 0 || !carry) pot = 0;
        Message result = round.result()
                .with("host_card", round.host()).with("guest_card", round.guest())
                .with("host_score", hostScore).with("guest_score", guestScore);
        if (round.number() + 1 < cards) {
            return Step.send(result.with("game_winner", Outcome.NONE));
        }
        return Step.finish(result.with("game_winner", Outcome.byScore(hostScore, guestScore)));
    }
}
