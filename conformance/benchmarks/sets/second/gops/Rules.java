package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements RoundHooks<Integer> {
    private final Map<Role, List<Integer>> spent = Map.of(Role.HOST, new ArrayList<>(), Role.GUEST, new ArrayList<>());
    private List<Integer> prizes;
    private int cards;
    private int bonusRound;
    private int hostScore;
    private int guestScore;

    @Override
    public Message ready(Match match, Message join) {
        int size = match.options().integer("cards");
        List<Integer> deck = upTo(size);
        for (int i = size - 1; i > 0; i--) {
            Collections.swap(deck, i, match.random().nextInt(i + 1));
        }
        return Message.of("ready").with("cards", size).with("bonus_round", join.integer("bonus_round")).with("prizes", deck);
    }

    @Override
    public void start(Match match, Message ready) {
        cards = ready.integer("cards");
        bonusRound = ready.integer("bonus_round");
        prizes = ready.list("prizes", Integer.class);
        require(bonusRound <= cards, "there is no such round");
        if (match.role() == Role.GUEST) {
            ready.expect("bonus_round", match.options().integer("bonus_round"));
        }
        require(prizes.size() == cards, "one prize a round");
        require(new HashSet<>(prizes).size() == prizes.size(), "a prize occurs twice");
        require(Collections.max(prizes) <= cards, "a prize is not in the suit");
    }

    @Override
    public Moves<Integer> moves(Match match, Role player) {
        List<Integer> hand = upTo(cards);
        hand.removeAll(spent.get(player));
        return Moves.of(hand);
    }

    @Override
    public Step judge(Match match, Round<Integer> round) {
        spent.get(Role.HOST).add(round.host());
        spent.get(Role.GUEST).add(round.guest());
        int played = spent.get(Role.HOST).size();
        int prize = prizes.get(played - 1) * (played == bonusRound ? 2 : 1);
        if (round.host() > round.guest()) {
            hostScore += prize;
        } else if (round.guest() > round.host()) {
            guestScore += prize;
        }
        boolean over = played == cards;
        Message result = round.result()
                .with("prize", prize)
                .with("host_score", hostScore)
                .with("guest_score", guestScore)
                .with("game_over", over)
                .with("game_winner", over ? Outcome.byScore(hostScore, guestScore) : Outcome.NONE);
        return over ? Step.finish(result) : Step.send(result);
    }

    private static List<Integer> upTo(int last) {
        List<Integer> values = new ArrayList<>();
        for (int v = 1; v <= last; v++) {
            values.add(v);
        }
        return values;
    }
}
