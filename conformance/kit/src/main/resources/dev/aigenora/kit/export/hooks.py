"""Plays a protocol whose rules are in Java. This file is the same in every exported bundle."""

import itertools
import json
import os
import secrets
import shutil
import subprocess
import sys
import threading
import weakref
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from aigenora.proto.hooks import HookResult, ProtocolHooks

Json = dict[str, Any]

_FOLDER = Path(__file__).resolve().parent
_RANDOM = secrets.SystemRandom()


def _find_java() -> str:
    home = os.environ.get("JAVA_HOME")
    java = (home and shutil.which("java", path=str(Path(home, "bin")))) or shutil.which("java")
    if not java:
        # An exception would be buried under the tracebacks of the client's threads.
        line = "This protocol needs Java 17 or later, on the PATH or in JAVA_HOME."
        print(line, file=sys.stderr, flush=True)
        os._exit(2)
    return java


class _Java:
    """The JVM that holds the rules. It serves every match of this process, and ends with it."""

    def __init__(self) -> None:
        self.about: Json = json.loads((_FOLDER / "bundle.json").read_bytes())
        options = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
        options += ["-XX:+DisplayVMOutputToStderr", "-Xlog:disable"]
        main = [self.about["server"], self.about["hooks"], "spec.json"]
        self.process = subprocess.Popen(
            [_find_java(), *options, "-cp", os.pathsep.join(self.about["jars"]), *main],
            cwd=_FOLDER,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.ids = itertools.count()
        self.forgotten: list[int] = []
        self._lock = threading.Lock()

    def ask(self, request: Json) -> Json:
        assert self.process.stdin and self.process.stdout
        with self._lock:
            forget = [self.forgotten.pop() for _ in range(len(self.forgotten))]
            try:
                self.process.stdin.write(json.dumps({**request, "forget": forget}).encode() + b"\n")
                self.process.stdin.flush()
                reply: Json = json.loads(self.process.stdout.readline())
            except (OSError, ValueError):
                raise RuntimeError("The rules' JVM has ended. It needs Java 17 or later.") from None
        return reply


def _java() -> _Java:
    # The client runs this file afresh for each set of hooks, so its globals would not last.
    running, lock = vars(sys).setdefault("_aigenora_java", ({}, threading.Lock()))
    with lock:
        if _FOLDER not in running or running[_FOLDER].process.poll() is not None:
            running[_FOLDER] = _Java()
        java: _Java = running[_FOLDER]
    return java


class _Unsent(dict[str, Any]):
    """The engine sends no response that is false, but still reads the winner from it."""

    def __bool__(self) -> bool:
        return False


class Hooks(ProtocolHooks):  # type: ignore[misc]
    SUPPORTED_CONTROL_MODES = ("autonomous", "hybrid", "human")

    def proto_init(
        self,
        options: Json,
        role: str,
        args: list[str],
        state_dir: Path,
        decision_config: Any = None,
    ) -> None:
        super().proto_init(options, role, args, state_dir, decision_config)
        self._java = _java()
        self._mode: str = self._java.about["mode"]
        self._match: int | None = None
        self._reply: Json = {}
        self._outbox: list[Json] = []
        self._turn = 0
        self._decision: Json = {}
        self._in_rounds = False
        self._own_hash = self._last_move = None

    def proto_host_metadata(self) -> tuple[Any, ...]:
        self._reply = self._java.ask({"op": "metadata", "options": self.options})
        self._require_sound()
        return tuple(self._reply["metadata"])

    # Talking to the rules

    def _call(self, op: str, **fields: Any) -> Json:
        if self._match is None:
            self._start()
        self._reply = self._java.ask({"op": op, "match": self._match, **fields})
        self._outbox += self._reply.get("send", ())
        if self._reply.get("snapshot"):
            self._publish(self._reply["snapshot"])
        for detail in self._reply.get("details", ()):
            self.details.append(detail)
        for text in self._reply.get("shown", ()):
            print(text)
        return self._reply

    def _publish(self, values: Json) -> None:
        if self._mode == "mental_poker":
            values.pop("hand", None)  # The engine has its own, with the ids that a person needs.
        # Its `update` would merge a nested object into the old one.
        self.snapshot.write({**self.snapshot.read(), **values})

    def _start(self) -> None:
        self._match = next(self._java.ids)
        weakref.finalize(self, self._java.forgotten.append, self._match)
        strategy = str(Path(self.state_dir, "strategy.json").resolve())
        private = _FOLDER / "private.json"
        options = {**self.options, **(json.loads(private.read_bytes()) if private.exists() else {})}
        self._call("start", role=self.role, options=options, strategy=strategy)
        self._settle()
        self._require_sound()
        if self._mode == "free":
            # The engine has shaken hands without any hook, and always with these frames.
            self._feed({"action": "join" if self.role == "host" else "ready"})

    def _feed(self, message: Json) -> None:
        self._call("frame", line=json.dumps(message))

    def _require_sound(self) -> None:
        if self._reply["state"] in ("aborted", "crashed"):
            raise ValueError(f"{self._reply['state']}: {self._reply['detail']}")

    # Decisions

    def _settle(self) -> None:
        """Answers every decision of one turn."""
        self._decision = {}
        while "ask" in self._reply:
            # One decision may answer several choices. Each further one has a number of its own.
            if self._reply["ask"]["name"] not in self._decision:
                self._turn += 1
            self._call("move", move=self._decide("turn", self._turn))

    def _decide(self, key: str, number: int) -> Any:
        ask = self._reply["ask"]
        name = ask["name"]
        legal: Sequence[Any] = ask.get("values") or range(ask["min"], ask["max"] + 1)
        # The engine of card games has already asked the person.
        mode = "autonomous" if self._mode == "mental_poker" else self.control_mode
        if name not in self._decision and mode != "autonomous":
            self._publish({"decision": {key: number, **ask}})
            wait = self._await_human_decision if mode == "human" else self._consume_hybrid
            self._decision = dict(wait(key, number) or {})
        wish = self._decision.pop(name, None)
        if type(wish) is type(legal[0]) and wish in legal:
            return wish
        if mode == "human":
            self._reject_human_decision(key, number, wish, f"it has no legal {name}")
        if "advised" in ask:
            return ask["advised"]
        return _RANDOM.choice(legal) if "values" in ask else _RANDOM.randint(legal[0], legal[-1])

    # The handshake, turns and requests

    def proto_guest_join_message(self) -> Json:
        self._start()
        return self._outbox.pop(0)

    def proto_host_handle_join(self, msg: Json) -> Any:
        self._in_rounds = self._mode == "simultaneous_round"
        return self._respond(msg)

    def proto_guest_handle_ready(self, msg: Json) -> None:
        self._in_rounds = self._mode == "simultaneous_round"
        self._feed(msg)
        self._require_sound()

    def proto_guest_first_action(self) -> Json:
        self._settle()
        self._require_sound()
        return self._outbox.pop(0)

    def proto_host_handle(self, msg: Json) -> Any:
        return self._respond(msg)

    def proto_guest_handle(self, msg: Json) -> Any:
        return HookResult() if self._in_rounds else self._respond(msg)

    def _respond(self, message: Json) -> Any:
        self._feed(message)
        if not self._in_rounds:
            self._settle()
        # Only this engine ends the match on an error that it sends.
        if self._mode == "session_loop" and self._reply["state"] == "aborted" and self._outbox:
            return HookResult(self._outbox.pop(), abort=True)
        self._require_sound()
        response = self._outbox.pop(0) if self._outbox else _Unsent(winner=self._reply["outcome"])
        return HookResult(response, completed=self._reply["state"] == "completed")

    # Rounds. The engine shows each frame here before it acts on it, so the rules check them all.

    def proto_display(self, msg: Json, direction: str) -> None:
        if not self._in_rounds:
            return
        if direction == "sent":
            self._own_hash = msg.get("hash", self._own_hash)
        elif self._own_hash is not None and msg.get("hash") == self._own_hash:
            raise ValueError("aborted: the commitment is a copy of our own")
        else:
            self._outbox.clear()
            self._feed(msg)
            self._require_sound()

    def proto_round_value(self, round_index: int, state: Json) -> Any:
        # A guest is asked once more after the last round, and that move is never sent.
        if "ask" in self._reply:
            self._decision = {}
            self._last_move = self._decide("round", round_index)
            self._call("move", move=self._last_move)
            self._require_sound()
        return self._last_move

    def proto_round_judge(self, round_index: int, host: Any, guest: Any, state: Json) -> Any:
        return HookResult(self._outbox.pop(0), completed=self._reply["state"] == "completed")

    # Chats

    def proto_on_message(self, msg: Json) -> None:
        self._feed(msg)

    def proto_on_send(self, msg: Json) -> None:
        self._call("say", text=msg["text"])
        self._outbox.clear()

    def proto_on_end(self) -> None:
        self._call("close")

    # Cards

    def _cards(self, op: str, **fields: Any) -> Json:
        self._call(op, **fields)
        self._settle()
        self._require_sound()
        return self._reply

    def proto_mp_deck_universe(self) -> list[tuple[int, ...]]:
        # The engine boxes the cards in this order, so unshuffled the guest would know them all.
        deck = self._cards("deck")["deck"]
        return [tuple(card) for card in sorted(deck, key=lambda _: secrets.token_bytes(16))]

    def proto_mp_initial_deal(self, state: Json) -> Any:
        return self._cards("deck")["deal"]

    def proto_mp_legal_actions(self, state: Json) -> Any:
        return self._cards("legal", hand=state["_mp_hand_cards"])["actions"]

    def proto_mp_choose_action(self, state: Json) -> Any:
        return self._cards("choose", hand=state["_mp_hand_cards"])["chosen"]

    def proto_mp_coerce_action(self, state: Json, decision: Json) -> Any:
        wish = super().proto_mp_coerce_action(state, decision)
        if wish not in self.proto_mp_legal_actions(state):
            raise ValueError("it is not among the legal actions")
        return wish

    def proto_mp_apply_local_action(self, state: Json, action: Json) -> None:
        self._cards("own", hand=state["_mp_hand_cards"], chosen=action)

    def proto_mp_validate_play(self, state: Json, who: str, play_msg: Json) -> Any:
        reply = self._call("play", line=json.dumps(play_msg), hand=state["_mp_hand_cards"])
        return SimpleNamespace(ok=reply["state"] == "open", reason=reply.get("detail"))

    def proto_mp_check_winner(self, state: Json) -> Any:
        # This follows every move, and is the only word that hooks get of a draw or a pass.
        return self._cards("moved", stock=len(state["_mp_deck_view"].stock)).get("winner")
