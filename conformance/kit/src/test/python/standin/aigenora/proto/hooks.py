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
        self.control_mode = "hybrid" if decision_config else "autonomous"

    def supported_control_modes(self):
        return "autonomous", "hybrid"

    def proto_host_metadata(self):
        return "Game", "game", "supply", {}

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
    proto_display = proto_mp_validate_play = _consume_hybrid = _ignore
