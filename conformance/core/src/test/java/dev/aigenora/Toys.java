package dev.aigenora;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.ChatHooks;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The smallest protocol of each flow mode. */
public final class Toys {
    private Toys() {}

    /** Each side picks 0 to 2 in each of {@code rounds} rounds, and the last round's higher pick wins. */
    public static final class HigherPick implements RoundHooks<Integer> {
        @Override
        public Moves<Integer> moves(Match match, Role player) {
            return Moves.range(0, 2);
        }

        @Override
        public Step judge(Match match, Round<Integer> round) {
            Message result = round.result().with("winner", Outcome.byScore(round.host(), round.guest()));
            match.live().append(result);
            return round.number() + 1 == match.terms().integer("rounds") ? Step.finish(result) : Step.send(result);
        }
    }

    public static Protocol rounds() {
        return Protocol.of(spec(roundsJson()), HigherPick::new);
    }

    public static Fields roundsJson() {
        return json(
                "{'mode':'simultaneous_round','round':{'value_field':'pick','value_type_ref':'reveal.fields.pick'}}",
                message("commit", "both", "'round':{'type':'integer'},'hash':{'type':'hash','required':true}"),
                message(
                        "reveal",
                        "both",
                        "'round':{'type':'integer'},'pick':{'type':'integer'},'nonce':{'type':'nonce'}"),
                message(
                        "round_result",
                        "host_to_guest",
                        "'round':{'type':'integer'},'winner':{'type':'enum','values':['host','guest','draw']}"),
                message(
                        "error",
                        "host_to_guest",
                        "'round':{'type':'integer'},'reason':{'type':'enum','values':['aborted','commit_mismatch']}"),
                message("end", "host_to_guest", ""));
    }

    /** Both sides answer each {@code count} with the given function. */
    public static Protocol turns(Function<Message, Step> answer) {
        Spec spec = spec(json("{}", message("count", "both", "'n':{'type':'integer','required':true}")));
        return Protocol.of(spec, () -> new TurnHooks() {
            @Override
            public Message firstAction(Match match) {
                return Message.of("count").with("n", 0);
            }

            @Override
            public Step host(Match match, Message action) {
                return answer.apply(action);
            }

            @Override
            public Step guest(Match match, Message reply) {
                return answer.apply(reply);
            }
        });
    }

    public static Protocol chat() {
        Fields json = json(
                "{'mode':'free'}",
                message("chat", "both", "'text':{'type':'text','max_length':10},'seq':{'type':'integer'}"),
                message("end", "both", ""));
        ChatHooks hooks = (match, message) -> match.show(message.text("text"));
        return Protocol.of(spec(json.with("type", "chat")), () -> hooks);
    }

    public static Spec spec(Fields json) {
        return new Spec(Document.parse("toy.json", Json.bytes(json)));
    }

    /** An object, from JSON with single quotes. */
    public static Fields object(String json) {
        return Line.of(json.replace('\'', '"')).object();
    }

    private static Fields json(String flow, Fields... own) {
        List<Fields> messages = new ArrayList<>(List.of(own));
        messages.add(message("join", "guest_to_host", "'rounds':{'type':'integer'}"));
        messages.add(message("ready", "host_to_guest", "'rounds':{'type':'integer'}"));
        return object("{'parameters':{'rounds':{'type':'integer','min':1,'max':9,'default':1}}}")
                .with("profiles", object("{'long':{'rounds':5}}"))
                .with("flow", object(flow))
                .with("messages", messages);
    }

    private static Fields message(String action, String direction, String fields) {
        Fields declared = object("{'action':{'type':'enum','values':['" + action + "'],'required':true}}");
        return Fields.EMPTY.with("direction", direction).with("fields", declared.withAll(object("{" + fields + "}")));
    }
}
