"""Measures honest matches a second: the client's own offline loop against the adapter.

Run it with an interpreter that can import the Aigenora client:

    python3 -B adapter_rate.py BUNDLE_DIR [--seconds 3] [--options '{"best_of": 5}']
"""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from aigenora.engine.p2p import memory_duplex, run_in_threads
from aigenora.proto.engine import run_guest, run_host

ADAPTER_PARENT = (
    Path(__file__).resolve().parents[2] / "kit/src/main/resources/dev/aigenora/kit/target"
)
PEER = {"host": "guest", "guest": "host"}
SLICES = 5


class OfflineLoop:
    """Two threads joined by the client's in-memory channel."""

    def __init__(self, bundle: Path, options: dict[str, Any], state: Path) -> None:
        self._bundle, self._options, self._state = bundle, options, state

    def play(self, number: int) -> None:
        host, guest = memory_duplex()
        settings = {"state_base": self._state / str(number), "control_mode": "autonomous"}
        results = run_in_threads(
            lambda: run_host(self._bundle, host, dict(self._options), **settings),
            lambda: run_guest(self._bundle, guest, dict(self._options), **settings),
        )
        if not all(result["completed"] for result in results):
            sys.exit(f"the client's loop did not complete a match: {results}")


class AdapterPair:
    """Two adapter processes, with the frames carried between them as the kit does."""

    def __init__(self, bundle: Path, options: dict[str, Any], state: Path) -> None:
        self.frames = 0
        self._options = options
        path = os.pathsep.join([str(ADAPTER_PARENT), *sys.path])
        self._sides = {
            role: subprocess.Popen(
                [sys.executable, "-B", "-m", "aigenora_adapter", str(bundle)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": path, "AIGENORA_STATE_DIR": str(state)},
            )
            for role in PEER
        }

    def play(self, number: int) -> None:
        opening = {"op": "open", "options": self._options}
        requests = deque(
            (role, {**opening, "role": role, "seed": 2 * number + offset})
            for offset, role in enumerate(PEER)
        )
        last = {}
        while requests:
            role, request = requests.popleft()
            last[role] = self._ask(role, request)
            for line in last[role]["send"]:
                self.frames += 1
                requests.append((PEER[role], {"op": "frame", "line": line}))
        if any(reply["state"] != "completed" for reply in last.values()):
            sys.exit(f"the adapter did not complete a match: {last}")

    def close(self) -> None:
        for process in self._sides.values():
            process.communicate()

    def _ask(self, role: str, request: dict[str, Any]) -> Any:
        process = self._sides[role]
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps(request).encode() + b"\n")
        process.stdin.flush()
        return json.loads(process.stdout.readline() or sys.exit(f"the {role} adapter exited"))


class Meter:
    def __init__(self, play: Callable[[int], None]) -> None:
        self._play = play
        self.matches = 0
        self.seconds = 0.0
        play(0)  # Start-up is not part of the rate.

    def run_for(self, seconds: float) -> None:
        start = time.perf_counter()
        while (elapsed := time.perf_counter() - start) < seconds:
            self.matches += 1
            self._play(self.matches)
        self.seconds += elapsed

    @property
    def rate(self) -> float:
        return self.matches / self.seconds


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare the adapter with the client's own loop.")
    parser.add_argument("bundle", type=Path, help="a turn-based bundle's folder")
    parser.add_argument("--seconds", type=float, default=3.0, help="time given to each of the two")
    parser.add_argument("--options", type=json.loads, default={}, help="match options, as JSON")
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as state,
        open(os.devnull, "w", encoding="utf-8") as null,
        contextlib.redirect_stdout(null),
        contextlib.closing(AdapterPair(arguments.bundle, arguments.options, Path(state))) as pair,
    ):
        client = Meter(OfflineLoop(arguments.bundle, arguments.options, Path(state)).play)
        adapter = Meter(pair.play)
        pair.frames = 0
        # Taking turns spreads any other load on the machine over both.
        for _ in range(SLICES):
            client.run_for(arguments.seconds / SLICES)
            adapter.run_for(arguments.seconds / SLICES)
    per_frame = adapter.seconds / pair.frames * 1e6
    print(f"client's loop {client.rate:8.1f} matches/s")
    print(f"adapter       {adapter.rate:8.1f} matches/s, {per_frame:.0f} microseconds a frame")
    print(f"ratio         {adapter.rate / client.rate:8.1f}")


if __name__ == "__main__":
    main()
