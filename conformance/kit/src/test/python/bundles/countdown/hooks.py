"""Take one to three stones in turn; the last stone wins. It prints, sleeps, refuses and crashes."""

import random
from time import sleep

from aigenora.proto.hooks import HookResult, ProtocolHooks


class Hooks(ProtocolHooks):
    def proto_init(self, options, role, args, state_dir, decision_config=None):
        super().proto_init(options, role, args, state_dir, decision_config)
        self.stones = options.get("stones", 10)

    def proto_host_handle_join(self, msg):
        return HookResult({"action": "ready", "stones": self.stones})

    def proto_guest_handle_ready(self, msg):
        self.stones = msg["stones"]

    def proto_guest_first_action(self):
        return self.take()

    def proto_host_handle(self, msg):
        # A planted fault: a second `join` is a valid frame, and has no count.
        self.remove(msg["count"])
        if self.stones == 0:
            return HookResult({"action": "game_over", "winner": "guest"}, completed=True)
        move = self.take()
        if self.stones == 0:
            return HookResult({"action": "game_over", "winner": "host"}, completed=True)
        return HookResult(move)

    def proto_guest_handle(self, msg):
        if msg["action"] == "game_over":
            return HookResult(completed=True)
        self.remove(msg["count"])
        if self.stones == 0:
            raise ValueError("the host took the last stone and did not end the game")
        return HookResult(self.take())

    def take(self):
        print(f"{self.role} is thinking about {self.stones} stones")
        sleep(1)
        count = random.randint(1, min(3, self.stones))
        self.stones -= count
        return {"action": "take", "count": count}

    def remove(self, count):
        if count > self.stones:
            raise ValueError("not that many stones")
        self.stones -= count
