"""Coin flip as a driver: one JSON request a line in, one JSON reply a line out.

Each role is a generator that reads from top to bottom. `yield "commit"` waits for the peer's next
frame, which must be a valid commit; anything else aborts the match before the role sees it.
"""

import hashlib
import json
import math
import random
import re
import secrets
import sys
from collections.abc import Generator
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Role = Generator[str, Json, str]  # Yields the action it awaits, is sent it, returns the winner.

SPEC = json.loads(Path(__file__).with_name("spec.json").read_bytes())
FIELDS = {message["name"]: message["fields"] for message in SPEC["messages"]}
PATTERNS = {"hash": re.compile("[0-9a-f]{64}"), "nonce": re.compile("[0-9a-f]{16,64}")}


class Refusal(Exception):
    """The options or the peer broke the rules."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise Refusal(problem)


def fits(field: Json, value: Any) -> bool:
    if field["type"] == "integer":  # Not isinstance, for which True is an int.
        low, high = field.get("min", -math.inf), field.get("max", math.inf)
        return type(value) is int and low <= value <= high
    if field["type"] == "boolean":
        return type(value) is bool
    if field["type"] == "enum":
        return value in field["values"]
    return type(value) is str and bool(PATTERNS[field["type"]].fullmatch(value))


def parse(line: str, action: str) -> Json:
    try:
        frame: Json = json.loads(line)
    except (ValueError, RecursionError):
        raise Refusal("not JSON") from None
    require(isinstance(frame, dict) and frame.get("action") == action, f"expected {action}")
    require(frame.keys() <= FIELDS[action].keys(), "undeclared field")
    for name, field in FIELDS[action].items():
        valid = fits(field, frame[name]) if name in frame else not field.get("required")
        require(valid, f"invalid {name}")
    return frame


def commitment(choice: str, nonce: str) -> str:
    return hashlib.sha256(f"{choice}:{nonce}".encode()).hexdigest()


class Match:
    def __init__(self, opening: Json) -> None:
        role, seed = opening["role"], opening.get("seed")
        self.role, self.options = role, opening.get("options") or {}
        self.picks, self.lie = opening.get("picks") or [], opening.get("lie") or {}
        self.choices: list[Json] = []
        # The seed picks the moves. Nonces stay secret, or a peer could work out a committed move.
        self.random = random.Random(None if seed is None else f"{role}:{seed}")
        self.wins = {"host": 0, "guest": 0}
        self.round = 0
        self.outbox: list[str] = []
        self.status: Json = {"state": "open"}
        self.script = self.host() if role == "host" else self.guest()
        self.awaited = ""

    def host(self) -> Role:
        join = yield "join"
        best_of = join.get("best_of") or self.options.get("best_of", 3)
        rounds_to_win = (best_of + 1) // 2
        self.send(action="ready", best_of=best_of, rounds_to_win=rounds_to_win)
        while True:
            choice, nonce = self.pick()
            own_hash = commitment(choice, nonce)
            self.send(action="commit", round=self.round, hash=own_hash)
            commit = yield "commit"
            # A guest that copied the commitment could copy the reveal too, and always win.
            require(commit["hash"] != own_hash, "mirrored commitment")
            self.send(action="reveal", round=self.round, choice=choice, nonce=nonce)
            result = self.judge(choice, self.opened(commit, (yield "reveal")), rounds_to_win)
            self.send(**result)
            if result["game_over"]:
                break
            self.round += 1
        self.send(action="end")
        return str(result["game_winner"])

    def guest(self) -> Role:
        self.send(action="join", best_of=self.options.get("best_of", 3))
        ready = yield "ready"
        best_of, rounds_to_win = ready["best_of"], ready["rounds_to_win"]
        require(fits(SPEC["parameters"]["best_of"], best_of), "best_of is out of range")
        # For an even best_of, hosts differ on whether half the rounds is enough.
        require(rounds_to_win in ((best_of + 1) // 2, best_of // 2 + 1), "wrong rounds_to_win")
        while True:
            commit = yield "commit"
            choice, nonce = self.pick()
            self.send(action="commit", round=self.round, hash=commitment(choice, nonce))
            result = self.judge(self.opened(commit, (yield "reveal")), choice, rounds_to_win)
            self.send(action="reveal", round=self.round, choice=choice, nonce=nonce)
            require((yield "round_result") == result, "the result contradicts the reveals")
            if result["game_over"]:
                break
            self.round += 1
        yield "end"
        return str(result["game_winner"])

    def pick(self) -> tuple[str, str]:
        """Offers the move to the kit, which is optional. There is one choice in each round."""
        choice = self.random.choice(SPEC["choices"])
        if self.round < len(self.picks) and self.picks[self.round] in SPEC["choices"]:
            choice = self.picks[self.round]
        elif self.lie.get("choice") == self.round:
            choice = self.lie["value"]
        self.choices.append({"name": "choice", "values": SPEC["choices"], "picked": choice})
        return choice, secrets.token_hex(16)

    def opened(self, commit: Json, reveal: Json) -> str:
        require(commitment(reveal["choice"], reveal["nonce"]) == commit["hash"], "commit_mismatch")
        return str(reveal["choice"])

    def judge(self, host_choice: str, guest_choice: str, rounds_to_win: int) -> Json:
        winner = "guest" if host_choice == guest_choice else "host"
        self.wins[winner] += 1
        over = self.wins[winner] == rounds_to_win
        return {
            "action": "round_result",
            "round": self.round,
            "host_choice": host_choice,
            "guest_choice": guest_choice,
            "round_winner": winner,
            "host_wins": self.wins["host"],
            "guest_wins": self.wins["guest"],
            "game_over": over,
            "game_winner": winner if over else "none",
        }

    def send(self, **frame: Any) -> None:
        self.outbox.append(json.dumps(frame))

    def step(self, request: Json) -> None:
        if request["op"] == "open":
            for name, field in SPEC["parameters"].items():
                require(name not in self.options or fits(field, self.options[name]), f"bad {name}")
            self.awaited = next(self.script)
        elif request["op"] == "frame":
            frame = parse(request["line"], self.awaited)
            require(frame.get("round", self.round) == self.round, "wrong round")
            self.awaited = self.script.send(frame)
        elif request["op"] == "close":
            raise Refusal("the peer has gone")

    def answer(self, request: Json) -> Json:
        self.outbox, self.choices = [], []
        try:
            if self.status["state"] == "open":
                self.step(request)
        except StopIteration as finished:
            self.status = {"state": "completed", "outcome": finished.value}
        except Refusal as refusal:
            self.status = {"state": "aborted", "detail": str(refusal)}
            if self.role == "host" and request["op"] == "frame":  # A guest has no error message.
                reason = "commit_mismatch" if str(refusal) == "commit_mismatch" else "aborted"
                self.send(action="error", round=self.round, reason=reason)
        return {"send": self.outbox, "choices": self.choices, **self.status}


def main() -> None:
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if request["op"] == "open":
            match = Match(request)
        sys.stdout.write(json.dumps(match.answer(request)) + "\n")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
