"""Four flow modes. Like the client, they check a frame's schema but not its place in the match."""

import asyncio
import contextlib
import functools
import hashlib
import itertools
import secrets
import sys

from ..engine.p2p import ChannelClosed
from .hooks import HookResult, ProtocolHooks
from .loader import load_hooks
from .validate import load_spec, resolve_flow_mode, validate_message_obj, validate_options

END = {"action": "end"}


def _state_dir(base, key):
    (base / key).mkdir(parents=True, exist_ok=True)
    return base / key


class _Side:
    def __init__(self, role, spec, hooks, channel):
        self.is_host = role == "host"
        self.spec, self.hooks, self.channel = spec, hooks, channel
        directions = ["host_to_guest", "guest_to_host"]
        self.outward, self.inward = directions if self.is_host else reversed(directions)

    async def send(self, message):
        validate_message_obj(self.spec, message, direction=self.outward)
        self.show(message, "sent")
        await self.channel.send(message)

    async def receive(self):
        message = await self.channel.recv()
        validate_message_obj(self.spec, message, direction=self.inward)
        # As in the client, no hook sees the end of the rounds.
        if message != END or resolve_flow_mode(self.spec) != "simultaneous_round":
            self.show(message, "received")
        return message

    def show(self, message, direction):
        if resolve_flow_mode(self.spec) != "free":
            self.hooks.proto_display(message, direction)

    async def shake_hands(self):
        # A chat's handshake is the engine's own.
        hooks = ProtocolHooks() if resolve_flow_mode(self.spec) == "free" else self.hooks
        if self.is_host:
            step = hooks.proto_host_handle_join(await self.receive())
            await self.send(step.response)
            return not step.abort
        await self.send(hooks.proto_guest_join_message())
        hooks.proto_guest_handle_ready(await self.receive())
        return True


def _result(completed, *messages):
    winners = (it.get("winner", it.get("game_winner")) for it in messages if it is not None)
    return {"completed": completed, "outcome": next(filter(None, winners), None)}


def _commitment(value, nonce):
    return hashlib.sha256(f"{value}:{nonce}".encode()).hexdigest()


async def _session_loop(side):
    handle = side.hooks.proto_host_handle if side.is_host else side.hooks.proto_guest_handle
    if not side.is_host:
        await side.send(side.hooks.proto_guest_first_action())
    while True:
        message = await side.receive()
        step = handle(message) or HookResult()
        if step.response:
            await side.send(step.response)
        if step.completed or step.abort or not step.response:
            return _result(step.completed, step.response, message)


async def _request_response(side):
    if side.is_host:
        response = side.hooks.proto_host_handle(await side.receive()).response
        if response is None:
            return _result(False)
        await side.send(response)
    else:
        await side.send(side.hooks.proto_guest_first_action())
        side.hooks.proto_guest_handle(await side.receive())
    return _result(True)


async def _simultaneous_round(side):
    field = side.spec["flow"]["round"]["value_field"]
    play = _host_rounds if side.is_host else _guest_rounds
    state = {}

    def moves():
        for number in itertools.count():
            value, nonce = side.hooks.proto_round_value(number, state), secrets.token_hex(8)
            yield (
                {"action": "commit", "round": number, "hash": _commitment(value, nonce)},
                {"action": "reveal", "round": number, field: value, "nonce": nonce},
            )

    return await play(side, moves(), field, state)


def _opens(commit, reveal, field):
    return commit.get("hash") == _commitment(reveal.get(field), reveal.get("nonce"))


async def _host_rounds(side, moves, field, state):
    for number, (commit, reveal) in enumerate(moves):
        await side.send(commit)
        their_commit = await side.receive()
        await side.send(reveal)
        theirs = await side.receive()
        if not _opens(their_commit, theirs, field):
            await side.send({"action": "error", "round": number, "reason": "commit_mismatch"})
            return _result(False)
        step = side.hooks.proto_round_judge(number, reveal[field], theirs.get(field), state)
        await side.send(step.response)
        if step.completed or step.abort:
            await side.send(END)
            return _result(step.completed, step.response)


async def _guest_rounds(side, moves, field, state):
    verdict = None
    for commit, reveal in moves:
        their_commit = await side.receive()
        if their_commit == END:
            return _result(True, verdict)
        await side.send(commit)
        if not _opens(their_commit, await side.receive(), field):
            return _result(False)
        await side.send(reveal)
        verdict = await side.receive()
        side.hooks.proto_guest_handle(verdict)


async def _listen(side):
    while True:
        try:
            message = await side.receive()
            if message == END:
                side.hooks.proto_on_end()
                return True
            side.hooks.proto_on_message(message)
        except ChannelClosed:
            return False
        except Exception as error:
            print("dropped:", error, file=sys.stderr)


async def _speak(side):
    for seq in itertools.count(1):
        line = await asyncio.get_running_loop().run_in_executor(None, sys.stdin.readline)
        if line.strip() == "/quit":
            await side.send(END)
            side.hooks.proto_on_end()
            return
        message = {"action": "chat", "text": line.rstrip("\n"), "seq": seq}
        await side.send(message)
        with contextlib.suppress(Exception):
            side.hooks.proto_on_send(message)


async def _free(side):
    listening, speaking = asyncio.create_task(_listen(side)), asyncio.create_task(_speak(side))
    await asyncio.wait([listening, speaking], return_when=asyncio.FIRST_COMPLETED)
    # As in the client, a speaker that dies on a refused line ends the chat as completed.
    completed = speaking.done() or listening.result()
    listening.cancel()
    speaking.cancel()
    return _result(completed)


MODES = {
    "session_loop": _session_loop,
    "request_response": _request_response,
    "simultaneous_round": _simultaneous_round,
    "free": _free,
}


async def _run(
    role, bundle, channel, options=None, *, state_base, control_mode, heartbeat_interval
):
    assert control_mode != "human", "the stand-in has no person to ask"
    spec = load_spec(bundle / "spec.json")
    validate_options(spec, options or {})
    hooks = load_hooks(bundle)
    decisions = {"mode": "auto"} if control_mode == "hybrid" else None
    hooks.proto_init(options or {}, role, [], _state_dir(state_base, role), decisions)
    side = _Side(role, spec, hooks, channel)
    try:
        if not await side.shake_hands():
            return _result(False)
        return await MODES[resolve_flow_mode(spec)](side)
    except ChannelClosed:
        return {"completed": False, "reason": "peer_disconnected"}


run_host_async = functools.partial(_run, "host")
run_guest_async = functools.partial(_run, "guest")
