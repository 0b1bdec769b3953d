"""Drives the adapter as a subprocess: against the stand-in, and the real client if installed."""

import importlib.util
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import textwrap
import threading
import unittest
from collections import deque
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HERE = Path(__file__).resolve().parent
BUNDLES = HERE / "bundles"
ADAPTER_PARENT = HERE.parents[1] / "main/resources/dev/aigenora/kit/target"
REAL_CLIENT = importlib.util.find_spec("aigenora")
HANG_SECONDS = 60
HOOKS_HEADER = """\
import asyncio, os, random, sys, time
from aigenora.proto.hooks import HookResult, ProtocolHooks
CALLS = []
class Hooks(ProtocolHooks):
"""


class Driver:
    """One adapter process."""

    def __init__(self, bundle: Path, folder: Path, client: Path | None) -> None:
        self.state = folder / "state"
        self._log = folder / "stderr"
        path = os.pathsep.join(str(it) for it in (ADAPTER_PARENT, client) if it)
        # Without -S, an installed client would be found even when the test wants none.
        python = [sys.executable, "-B"] if client else [sys.executable, "-B", "-S"]
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [*python, "-m", "aigenora_adapter", str(bundle)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env={**os.environ, "PYTHONPATH": path, "AIGENORA_STATE_DIR": str(self.state)},
            )
        self._watchdog = threading.Timer(HANG_SECONDS, self._process.kill)
        self._watchdog.start()

    def ask(self, op: str, **fields: Any) -> Json:
        """The reply, or an empty one if the process has exited."""
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps({"op": op, **fields}).encode() + b"\n")
        self._process.stdin.flush()
        reply: Json = json.loads(self._process.stdout.readline().decode("ascii") or "{}")
        return reply

    def open(self, role: str, seed: int = 1, **options: Any) -> Json:
        return self.ask("open", role=role, options=options, seed=seed)

    def frame(self, action: str, **fields: Any) -> Json:
        return self.ask("frame", line=json.dumps({"action": action, **fields}))

    def joined(self, **options: Any) -> Json:
        self.open("host", **options)
        return self.frame("join")

    def finish(self) -> tuple[int, str]:
        """Ends the input, and returns the exit status and standard error."""
        if self._process.returncode is None:
            self._process.communicate()
        self._watchdog.cancel()
        return self._process.returncode, self._log.read_text(encoding="utf-8")


def play(host: Driver, guest: Driver, seed: int) -> tuple[list[str], list[Json]]:
    """Carries an honest match. Returns its lines and each side's last reply."""
    sides = [host, guest]
    last = [host.open("host", seed), guest.open("guest", seed + 1000)]
    waiting = deque((0, line) for line in last[1]["send"])
    lines = []
    while waiting:
        receiver, line = waiting.popleft()
        lines.append(line)
        last[receiver] = sides[receiver].ask("frame", line=line)
        waiting.extend((1 - receiver, it) for it in last[receiver]["send"])
    return lines, last


class StandInTest(unittest.TestCase):
    client = HERE / "standin"

    def folder(self) -> Path:
        folder = Path(tempfile.mkdtemp(prefix="adapter (é) "))
        self.addCleanup(shutil.rmtree, folder)
        return folder

    def start(self, bundle: str | Path) -> Driver:
        driver = Driver(BUNDLES / bundle, self.folder(), self.client)
        self.addCleanup(driver.finish)
        return driver

    def bundle(self, spec: str, hooks: str) -> Path:
        folder = self.folder()
        shutil.copy(BUNDLES / spec / "spec.json", folder)
        (folder / "hooks.py").write_text(hooks, encoding="utf-8")
        return folder

    def with_hook(self, spec: str, signature: str, body: str) -> Path:
        """A bundle with a single hook, whose body starts on line 6."""
        body = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
        return self.bundle(spec, f"{HOOKS_HEADER}    def {signature}:\n{body}\n")

    def on_join(self, body: str) -> Driver:
        return self.start(self.with_hook("countdown", "proto_host_handle_join(self, msg)", body))

    def chat(self, hook: str, body: str) -> Driver:
        driver = self.start(self.with_hook("chatter", f"{hook}(self, msg=None)", body))
        driver.joined()
        return driver

    def assert_ends(self, reply: Json, state: str, detail: str = "") -> None:
        self.assertEqual((reply["state"], reply["outcome"]), (state, None), reply)
        self.assertIn(detail, reply["detail"] or "")
        self.assertNotIn("withheld", reply)

    def test_honest_games_complete_with_the_winner_on_the_wire(self) -> None:
        for name, field, at in ("pennies", "game_winner", -2), ("countdown", "winner", -1):
            host, guest = self.start(name), self.start(name)
            winners = set()
            for seed in range(20):
                lines, last = play(host, guest, seed)
                winner = json.loads(lines[at])[field]
                winners.add(winner)
                for reply in last:
                    self.assertEqual((reply["state"], reply["outcome"]), ("completed", winner))
            self.assertEqual(winners, {"host", "guest"})

    def test_request_and_response_are_compact_and_have_no_outcome(self) -> None:
        lines, last = play(self.start("doubler"), self.start("doubler"), 1)
        number = random.Random(1001).randint(0, 1000)
        self.assertEqual(lines[-1], f'{{"action":"answer","double":{2 * number}}}')
        for reply in last:
            self.assert_ends(reply, "completed")

    def test_seed_fixes_moves_but_not_nonces(self) -> None:
        host, guest = self.start("pennies"), self.start("pennies")
        first, second = (
            [json.loads(line) for line in play(host, guest, 5)[0] if "nonce" in line]
            for _ in range(2)
        )
        self.assertEqual([it["side"] for it in first], [it["side"] for it in second])
        self.assertFalse({it["nonce"] for it in first} & {it["nonce"] for it in second})

    def test_nothing_leaks_from_one_match_to_the_next(self) -> None:
        bundle = self.with_hook(
            "countdown",
            "proto_host_handle_join(self, msg)",
            """
            sys.path.insert(0, os.path.dirname(__file__))
            import helper
            leaks = CALLS + helper.CALLS + os.listdir(self.state_dir)
            assert not leaks and "mark" not in self.snapshot.read(), leaks
            CALLS.append("module")
            helper.CALLS.append("helper")
            (self.state_dir / "folder").mkdir()
            self.details.append(mark=1)
            self.snapshot.update(mark=1)
            return HookResult({"action": "ready", "stones": 1})
            """,
        )
        (bundle / "helper.py").write_text("CALLS = []\n")
        driver = self.start(bundle)
        for _ in range(3):
            self.assert_ends(driver.joined(), "open")
        self.assertEqual(driver.finish(), (0, ""))
        self.assertEqual(list(driver.state.iterdir()), [])
        self.assertEqual(sorted(os.listdir(bundle)), ["helper.py", "hooks.py", "spec.json"])

    def test_sleeps_are_skipped(self) -> None:
        driver = self.on_join("""
            from time import sleep
            sleep(3600)
            time.sleep(3600)
            async def later():
                await asyncio.sleep(3600)
                print("awake", file=sys.stderr)
            self.task = asyncio.create_task(later())
            return HookResult({"action": "ready", "stones": 1})
        """)
        self.assert_ends(driver.joined(), "open")
        self.assertEqual(driver.finish(), (0, "awake\n"))

    def test_standard_streams_do_not_reach_the_channel(self) -> None:
        driver = self.on_join("""
            print("noise", flush=True)
            print("noise", file=sys.__stdout__, flush=True)
            sys.stdout.buffer.write(b"noise")
            os.write(1, b"noise")
            assert sys.stdin.read() == "" and os.read(0, 1) == b""
            return HookResult({"action": "ready", "stones": 1})
        """)
        self.assertEqual(driver.joined()["send"], ['{"action":"ready","stones":1}'])
        self.assertEqual(driver.finish(), (0, ""))

    def test_snapshot_behaves_as_a_json_file(self) -> None:
        driver = self.on_join("""
            self.snapshot.update(pair=(1, 2))
            self.snapshot.read()["pair"].clear()
            assert self.snapshot.read()["pair"] == [1, 2]
            self.snapshot.update(seen={1})
        """)
        self.assert_ends(driver.joined(), "crashed", "not JSON serializable at hooks.py:9:")

    def test_stored_value_replaces_a_longer_one(self) -> None:
        driver = self.on_join("""
            from aigenora.proto.sdk import StateStore
            store = StateStore(self.state_dir)
            store.write("stones", 1234)
            store.write("stones", 5)
            return HookResult({"action": "ready", "stones": int(store.read("stones"))})
        """)
        self.assertEqual(driver.joined()["send"], ['{"action":"ready","stones":5}'])

    def test_invalid_lines_are_refused(self) -> None:
        driver = self.start("countdown")
        lines = ["nonsense", "null", "[" * 100_000, '{"action":"join","x":1}', "\ud800"]
        lines += ['{"action":"\\ud800"}', json.dumps({"action": "x" * (8 * 2**20 - 20)})]
        for line in lines:
            with self.subTest(line=ascii(line[:30])):
                driver.open("host")
                reply = driver.ask("frame", line=line)
                self.assert_ends(reply, "aborted")
                self.assertLess(len(reply["detail"]), 2000)

    def test_line_limit_and_empty_lines_are_those_of_the_transport(self) -> None:
        driver = self.start("countdown")
        for size, state in (8 * 2**20, "open"), (8 * 2**20 + 1, "aborted"):
            driver.open("host")
            self.assert_ends(driver.ask("frame", line=""), "open")
            self.assert_ends(driver.ask("frame", line='{"action":"join"}'.ljust(size)), state)

    def test_an_accident_in_the_validator_is_a_refusal(self) -> None:
        driver = self.start("chatter")
        driver.open("host")
        self.assert_ends(driver.frame("chat", text="\ud800", seq=1), "aborted", "surrogates")

    def test_invalid_options_are_refused(self) -> None:
        self.assert_ends(self.start("countdown").open("host", stones=0), "aborted", "stones")

    def test_disconnect_aborts(self) -> None:
        for name in "countdown", "pennies", "doubler", "chatter":
            driver = self.start(name)
            for begin in lambda it: it.open("guest"), Driver.joined:
                begin(driver)
                self.assert_ends(driver.ask("close"), "aborted")

    def test_deliberate_raise_assert_and_abort_are_refusals(self) -> None:
        countdown, doubler = self.start("countdown"), self.start("doubler")
        countdown.joined(stones=1)
        self.assert_ends(countdown.frame("take", count=3), "aborted", "not that many stones")
        doubler.open("host")
        self.assert_ends(doubler.frame("ask", number=1), "aborted", "expected join")
        doubler.joined()
        self.assert_ends(doubler.frame("join"), "aborted")

    def test_raise_in_the_client_is_a_refusal(self) -> None:
        driver = self.on_join("""
            from aigenora.proto.validate import validate_options
            validate_options({"parameters": {"n": {"type": "integer"}}}, {"n": "one"})
        """)
        self.assert_ends(driver.joined(), "aborted", "ValidationError")

    def test_crash_names_its_line_and_is_final(self) -> None:
        source = (BUNDLES / "countdown/hooks.py").read_text().splitlines()
        statement = 'self.remove(msg["count"])'
        number = [line.strip() for line in source].index(statement) + 1
        driver = self.start("countdown")
        driver.joined()
        crash = driver.frame("join")
        self.assertEqual(crash["state"], "crashed")
        self.assertEqual(crash["detail"], f"KeyError: 'count' at hooks.py:{number}: {statement}")
        self.assertEqual(driver.frame("take", count=1), crash)
        self.assert_ends(driver.joined(), "open")

    def test_accidents_are_crashes(self) -> None:
        for statement, kind in {
            "random.randint(2, 1)": "ValueError",
            "next(iter([]))": "StopIteration",
            "time.sleep(-1)": "ValueError",
            "try: [][0]\nexcept IndexError: raise": "IndexError",
        }.items():
            with self.subTest(statement):
                reply = self.on_join(statement).joined()
                self.assert_ends(reply, "crashed", "at hooks.py:6: " + statement.splitlines()[0])
                self.assertTrue(reply["detail"].startswith(kind), reply)

    def test_crash_without_a_bundle_frame_is_the_engines(self) -> None:
        driver = self.start(self.with_hook("countdown", "proto_host_handle_join(self)", "pass"))
        self.assert_ends(driver.joined(), "crashed", "client's engine at aigenora/proto/engine.py:")

    def test_invalid_outgoing_message_is_withheld(self) -> None:
        for response, line in {
            '{"action": "ready", "stones": 0}': '{"action":"ready","stones":0}',
            '{"action": "ready", "stones": {1}}': '{"action":"ready","stones":"{1}"}',
            "msg": '{"action":"join"}',
        }.items():
            driver = self.on_join(f"return HookResult({response})")
            reply = driver.joined()
            self.assertEqual((reply["state"], reply["send"]), ("aborted", []))
            self.assertEqual(reply["withheld"], line)
            self.assertRegex(reply["detail"], "^stones: |action")
            self.assert_ends(driver.frame("join"), "aborted")

    def test_completed_match_stays_as_it_ended(self) -> None:
        host = self.start("pennies")
        ending = {**play(host, self.start("pennies"), 1)[1][0], "send": []}
        for reply in host.frame("join"), host.ask("close"), host.ask("say", text="hello"):
            self.assertEqual(reply, ending)

    def test_exit_in_hooks_ends_the_process(self) -> None:
        driver = self.on_join("sys.exit(7)")
        self.assertEqual(driver.joined(), {})
        status, log = driver.finish()
        self.assertEqual(status, 7)
        self.assertIn("hooks.py:6", log)

    def test_unloadable_hooks_stop_the_start(self) -> None:
        for hooks, cause in {
            "def (": "SyntaxError",
            "": "no class Hooks",
            "class Hooks: pass": "no class Hooks",
            "import no_such_module": "no_such_module",
        }.items():
            status, log = self.start(self.bundle("countdown", hooks)).finish()
            self.assertEqual((status, len(log.splitlines())), (2, 1), log)
            self.assertIn(cause, log)

    def test_missing_client_stops_the_start(self) -> None:
        status, log = Driver(BUNDLES / "pennies", self.folder(), None).finish()
        self.assertEqual((status, len(log.splitlines())), (2, 1), log)
        self.assertIn("cannot import the Aigenora client", log)

    def test_chat_is_carried_and_ended(self) -> None:
        host, guest = self.start("chatter"), self.start("chatter")
        play(host, guest, 1)
        [line] = host.ask("say", text="héllo 🎲")["send"]
        self.assertEqual(line, '{"action":"chat","text":"héllo 🎲","seq":1}')
        self.assertEqual(guest.ask("frame", line=line)["shown"], ["héllo 🎲"])
        for dropped in line, "nonsense", '{"action":"chat"}':
            reply = guest.ask("frame", line=dropped)
            self.assertEqual((reply["state"], reply["shown"]), ("open", []))
        left = guest.ask("leave")
        self.assert_ends(left, "completed")
        self.assert_ends(host.ask("frame", line=left["send"][0]), "completed")
        self.assertEqual(guest.finish(), (0, ""))

    def test_a_recorded_chat_counts_as_shown(self) -> None:
        for body in "self.snapshot.update(text=msg['text'])", "self.details.append(**msg)":
            reply = self.chat("proto_on_message", body).frame("chat", text="hi", seq=1)
            self.assertEqual(reply["shown"], ["hi"])

    def test_overlong_local_text_is_not_withheld(self) -> None:
        driver = self.start("chatter")
        driver.joined()
        reply = driver.ask("say", text="x" * 201)
        self.assert_ends(reply, "completed")
        self.assertEqual(reply["send"], [])

    def test_swallowed_accidents_are_crashes(self) -> None:
        for reply in (
            self.chat("proto_on_message", "{}['key']").frame("chat", text="hi", seq=1),
            self.chat("proto_on_send", "{}['key']").ask("say", text="hi"),
            self.chat("proto_on_end", "{}['key']").ask("leave"),
        ):
            self.assert_ends(reply, "crashed", "KeyError: 'key' at hooks.py:6")

    def test_swallowed_refusal_leaves_the_chat_open(self) -> None:
        driver = self.chat("proto_on_message", "raise ValueError('not now')")
        reply = driver.frame("chat", text="hi", seq=1)
        self.assertEqual((reply["state"], reply["shown"]), ("open", []))


@unittest.skipUnless(REAL_CLIENT, "the Aigenora client cannot be imported")
class RealClientTest(StandInTest):
    """The same expectations hold for the real client, which keeps the stand-in honest."""

    def setUp(self) -> None:
        assert REAL_CLIENT and REAL_CLIENT.origin
        self.client = Path(REAL_CLIENT.origin).parents[1]


class CardAuditTest(unittest.TestCase):
    """The stand-in has no card engine, so its results are given to the adapter directly."""

    def test_audit_decides_a_finished_card_game(self) -> None:
        sys.path.append(str(ADAPTER_PARENT))
        self.addCleanup(sys.path.remove, str(ADAPTER_PARENT))
        ending_of = importlib.import_module("aigenora_adapter.match").ending_of
        for passed, expected in (True, ("completed", "host")), (False, ("aborted", None)):
            ending = ending_of({"completed": True, "outcome": "host", "audit_passed": passed})
            self.assertEqual((ending["state"], ending["outcome"]), expected)
