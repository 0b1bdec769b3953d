"""What a bundle's hooks.py builds on."""

from typing import NamedTuple

from .sdk import DetailLog, SnapshotBus


class HookResult(NamedTuple):
    response: dict | None = None
    completed: bool = False
    abort: bool = False


class ProtocolHooks:
    def proto_init(self, options, role, args, state_dir, decision_config=None):
        self.options, self.role, self.state_dir = options, role, state_dir
        self.snapshot, self.details = SnapshotBus(state_dir), DetailLog(state_dir)

    def proto_guest_join_message(self):
        return {"action": "join"}

    def proto_host_handle_join(self, msg):
        return HookResult({"action": "ready"})

    def proto_guest_handle(self, msg):
        return HookResult(abort=True)

    def _ignore(self, *arguments):
        return None

    proto_host_handle = proto_guest_handle
    proto_guest_handle_ready = proto_guest_first_action = _ignore
    proto_on_message = proto_on_send = proto_on_end = _ignore
