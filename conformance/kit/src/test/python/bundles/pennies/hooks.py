"""Matching pennies. The guest believes whatever the host reports."""

import random

from aigenora.proto.hooks import HookResult, ProtocolHooks


class Hooks(ProtocolHooks):
    def proto_init(self, options, role, args, state_dir, decision_config=None):
        super().proto_init(options, role, args, state_dir, decision_config)
        self.target = options.get("target", 2)
        self.wins = {"host": 0, "guest": 0}

    def proto_host_handle_join(self, msg):
        return HookResult({"action": "ready", "target": self.target})

    def proto_guest_handle_ready(self, msg):
        # A planted fault: `error` is a valid frame here too, and has no target.
        self.target = msg["target"]

    def proto_round_value(self, round_index, state):
        return random.choice(["heads", "tails"])

    def proto_round_judge(self, round_index, host_value, guest_value, state):
        winner = "guest" if host_value == guest_value else "host"
        self.wins[winner] += 1
        self.snapshot.update(wins=self.wins)
        over = self.wins[winner] == self.target
        result = {
            "action": "round_result",
            "round": round_index,
            "round_winner": winner,
            "game_over": over,
            "game_winner": winner if over else "none",
        }
        return HookResult(result, completed=over)

    def proto_guest_handle(self, msg):
        return HookResult()
