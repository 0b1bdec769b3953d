package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

/** A lease of garden plots, of which the host may grant fewer than were asked for. */
public final class Rules implements TurnHooks {
    private static final List<String> CROPS = List.of("beans", "maize", "squash");

    private final Map<Integer, String> lastCrop = new HashMap<>();
    private int asked;
    private int plots;
    private int seasons;
    private int season;
    private int total;
    private String sown;

    @Override
    public Message join(Match match) {
        asked = match.options().integer("plots");
        seasons = match.options().integer("seasons");
        return Message.of("apply").with("plots", asked).with("seasons", seasons);
    }

    @Override
    public Message ready(Match match, Message apply) {
        Refusal.require(apply.is("apply"), "an application is due");
        asked = apply.integer("plots");
        seasons = apply.integer("seasons");
        int granted = match.choose("plots", Moves.range(1, asked));
        return Message.of("grant").with("plots", granted).with("seasons", seasons);
    }

    @Override
    public void start(Match match, Message grant) {
        Refusal.require(grant.is("grant"), "a grant is due");
        grant.expect("seasons", seasons);
        plots = grant.integer("plots");
        Refusal.require(plots <= asked, "more plots than were asked for");
    }

    @Override
    public Message firstAction(Match match) {
        return sow(match);
    }

    @Override
    public Step host(Match match, Message frame) {
        Refusal.require(frame.is("sow"), "a sowing is due");
        frame.expect("season", ++season);
        int plot = frame.integer("plot");
        String crop = frame.text("crop");
        Refusal.require(plot <= plots, "that plot was not granted");
        Refusal.require(!crop.equals(lastCrop.get(plot)), "crops must rotate");
        lastCrop.put(plot, crop);
        int baskets = match.choose("baskets", Moves.range(1, most(crop)));
        total += baskets;
        Message harvest = Message.of("harvest").with("season", season).with("baskets", baskets).with("total", total);
        return season == seasons ? Step.finish(harvest) : Step.send(harvest);
    }

    @Override
    public Step guest(Match match, Message frame) {
        Refusal.require(frame.is("harvest"), "a harvest is due");
        frame.expect("season", season);
        int baskets = frame.integer("baskets");
        Refusal.require(baskets <= most(sown), "too much for that crop");
        total += baskets;
        frame.expect("total", total);
        return season == seasons ? Step.finish() : Step.send(sow(match));
    }

    private Message sow(Match match) {
        int plot = match.choose("plot", Moves.range(1, plots));
        List<String> allowed = CROPS.stream().filter(next -> !next.equals(lastCrop.get(plot))).toList();
        sown = match.choose("crop", Moves.of(allowed));
        lastCrop.put(plot, sown);
        return Message.of("sow").with("season", ++season).with("plot", plot).with("crop", sown);
    }

    private static int most(String crop) {
        return 3 + 2 * CROPS.indexOf(crop);
    }
}
