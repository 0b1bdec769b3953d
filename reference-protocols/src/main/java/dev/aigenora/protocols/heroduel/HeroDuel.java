package dev.aigenora.protocols.heroduel;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.protocols.heroduel.Messages.Join;
import dev.aigenora.protocols.heroduel.Messages.Move;
import dev.aigenora.protocols.heroduel.Messages.Options;
import dev.aigenora.protocols.heroduel.Messages.Ready;
import dev.aigenora.protocols.heroduel.Messages.RoundResult;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** Two heroes strike at once, with values from the table of the option {@code balance}. */
public final class HeroDuel implements RoundHooks<Move> {
    private static final class Hero {
        final Fields values;
        final Map<Move, Integer> cooldowns = new EnumMap<>(Move.class);
        int hp;
        int mana;

        Hero(Fields values) {
            this.values = values;
            hp = values.integer("hp");
            mana = values.integer("mana");
        }

        int cooldown(Move move) {
            return cooldowns.getOrDefault(move, 0);
        }

        Move counted(Move move) {
            return move != Move.NORMAL && cooldown(move) == 0 && skill(move, "cost") <= mana ? move : Move.NORMAL;
        }

        /** Pays for a move, lets a round pass, and gives the damage. */
        int strike(Move move) {
            if (move != Move.NORMAL) {
                mana -= skill(move, "cost");
                cooldowns.put(move, skill(move, "cd"));
            }
            cooldowns.replaceAll((skill, rounds) -> Math.max(0, rounds - 1));
            mana = Math.min(values.integer("mana"), mana + values.integer("mana_regen"));
            return move == Move.NORMAL ? values.integer("atk") : skill(move, "dmg");
        }

        private int skill(Move move, String column) {
            return values.object(move.spelling()).integer(column);
        }
    }

    private final Map<Role, Hero> heroes = new EnumMap<>(Role.class);
    private int maxRounds;

    @Override
    public Message join(Match match) {
        Options options = Options.from(match.options());
        return new Join(known(match, options.guestHero()), options.maxRounds()).message();
    }

    @Override
    public Message ready(Match match, Message join) {
        Join wish = Join.from(join);
        String own = Options.from(match.options()).hostHero();
        return new Ready(known(match, own), known(match, wish.hero()), wish.maxRounds()).message();
    }

    private static String known(Match match, String hero) {
        Fields balance = Options.from(match.options()).balance();
        require(balance.size() > 0, "the balance has no hero");
        return balance.has(hero) ? hero : Collections.min(balance.names());
    }

    @Override
    public void start(Match match, Message ready) {
        Ready terms = Ready.from(ready);
        Fields balance = Options.from(match.options()).balance();
        require(balance.has(terms.hostHero()) && balance.has(terms.guestHero()), "a hero is not in the balance");
        heroes.put(Role.HOST, new Hero(balance.object(terms.hostHero())));
        heroes.put(Role.GUEST, new Hero(balance.object(terms.guestHero())));
        maxRounds = terms.maxRounds();
    }

    @Override
    public Moves<Move> moves(Match match, Role player) {
        return Moves.of(Move.values());
    }

    @Override
    public Step judge(Match match, Round<Move> round) {
        Hero host = Objects.requireNonNull(heroes.get(Role.HOST));
        Hero guest = Objects.requireNonNull(heroes.get(Role.GUEST));
        Move hostMove = host.counted(round.host());
        Move guestMove = guest.counted(round.guest());
        int hostDamage = host.strike(hostMove);
        int guestDamage = guest.strike(guestMove);
        host.hp = Math.max(0, host.hp - guestDamage);
        guest.hp = Math.max(0, guest.hp - hostDamage);
        boolean over = host.hp == 0 || guest.hp == 0 || round.number() + 1 == maxRounds;
        RoundResult result = new RoundResult(
                round.number(),
                hostMove,
                guestMove,
                host.hp,
                guest.hp,
                host.mana,
                guest.mana,
                hostDamage,
                guestDamage,
                host.cooldown(Move.SKILL_A),
                host.cooldown(Move.SKILL_B),
                host.cooldown(Move.ULT),
                guest.cooldown(Move.SKILL_A),
                guest.cooldown(Move.SKILL_B),
                guest.cooldown(Move.ULT),
                Outcome.byScore(hostDamage, guestDamage),
                over,
                over ? Outcome.byScore(host.hp, guest.hp) : Outcome.NONE);
        match.live().update("hp", Fields.EMPTY.with("host", host.hp).with("guest", guest.hp));
        return over ? Step.finish(result) : Step.send(result);
    }
}
