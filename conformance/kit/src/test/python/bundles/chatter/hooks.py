"""A chat that prints each new line from the peer and drops repeats."""

from aigenora.proto.hooks import ProtocolHooks


class Hooks(ProtocolHooks):
    last_seq = 0

    def proto_on_message(self, msg):
        if msg["action"] == "chat" and msg["seq"] > self.last_seq:
            self.last_seq = msg["seq"]
            print("peer:", msg["text"])
