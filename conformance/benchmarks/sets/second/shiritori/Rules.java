package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
  private static final List<String> JISHO = List.of(
      "ame", "asa", "ari", "aki", "eki", "ebi", "ehon", "ika", "inu",
      "ishi", "isu", "ito", "ushi", "uma", "umi", "udon", "oni", "oto",
      "kasa", "kame", "kani", "kiku", "kuma", "mikan", "mise", "momo", "neko",
      "niwa", "sakana", "sora", "suika", "tora", "tako", "usagi", "wani");

  private final List<String> rireki = new ArrayList<>();
  private int saitan;

  @Override
  public void start(Match shiai, Message ready) {
    saitan = ready.integer("saitan");
    require(shiai.role() == Role.HOST || saitan == shiai.options().integer("saitan"), "saitan changed");
  }

  @Override
  public Message firstAction(Match shiai) {
    return iu(shiai);
  }

  @Override
  public Step host(Match shiai, Message m) {
    return m.is("owari") ? owari(shiai, m) : kiku(shiai, m);
  }

  @Override
  public Step guest(Match shiai, Message m) {
    return host(shiai, m);
  }

  private Step owari(Match shiai, Message m) {
    require(!rireki.isEmpty(), "nothing was played");
    boolean n = saigo().endsWith("n");
    m.expect("riyuu", n ? "n" : "tsumari");
    require(n || kouho().isEmpty(), "a word is left");
    m.expect("winner", n ? shiai.role().peer() : shiai.role());
    return Step.finish();
  }

  private Step kiku(Match shiai, Message m) {
    m.expect("action", "kotoba");
    require(rireki.isEmpty() || !saigo().endsWith("n"), "the game is over");
    m.expect("te", rireki.size() + 1);
    String go = m.text("go");
    require(JISHO.contains(go), "unknown word");
    require(go.length() >= saitan, "too short");
    require(!rireki.contains(go), "already played");
    require(tsunagaru(go), "does not link");
    rireki.add(go);
    Message owari = Message.of("owari");
    if (go.endsWith("n")) {
      return Step.finish(owari.with("riyuu", "n").with("winner", shiai.role()));
    }
    if (kouho().isEmpty()) {
      return Step.finish(owari.with("riyuu", "tsumari").with("winner", shiai.role().peer()));
    }
    return Step.send(iu(shiai));
  }

  private Message iu(Match shiai) {
    rireki.add(shiai.choose("kotoba", Moves.of(kouho())));
    return Message.of("kotoba").with("te", rireki.size()).with("go", saigo());
  }

  private List<String> kouho() {
    return JISHO.stream().filter(w -> w.length() >= saitan && !rireki.contains(w) && tsunagaru(w)).toList();
  }

  private boolean tsunagaru(String w) {
    if (rireki.isEmpty()) {
      return true;
    }
    char oto = saigo().charAt(saigo().length() - 1);
    return w.charAt(0) == oto || w.charAt(1) == oto;
  }

  private String saigo() {
    return rireki.get(rireki.size() - 1);
  }
}
