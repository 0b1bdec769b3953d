"""The seams into the Aigenora client: everything that is replaced in it is replaced here."""

import copy
import functools
import importlib
import io
import json
import os
import random
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol

from .blame import Blame
from .clock import skip_sleeps
from .draws import Draws
from .wire import compact

MODES = ("session_loop", "request_response", "simultaneous_round", "free", "mental_poker")

_UNATTENDED = ("hybrid", "autonomous")


class StartupError(Exception):
    """No match can be played. The text is meant for the user."""


class Observer(Protocol):
    """Hears of events that the engine would swallow or leave ambiguous."""

    def check_message(self, message: Any, validate: Callable[[Any], None]) -> None: ...

    def refuse_options(self, error: Exception) -> None: ...

    def watch_hooks(self, hooks: Any) -> None: ...


class Client:
    """The installed client, set up to play one bundle many times. One to a process."""

    def __init__(self, bundle: Path, state_root: Path) -> None:
        self._bundle = bundle
        self._observer: Observer
        self._snapshots: dict[str, str] = {}
        self._records = 0
        self._screen = _Screen()
        sys.stdout = io.TextIOWrapper(self._screen, encoding="utf-8", write_through=True)
        skip_sleeps()
        self._import_client()
        self.draws = Draws(self.blame.in_bundle)
        self._read_spec()
        self._compile_hooks()
        try:
            state_root.mkdir(parents=True, exist_ok=True)
            # A folder of our own, so that emptying it can never delete someone else's files.
            self._state = Path(tempfile.mkdtemp(prefix="match-", dir=state_root))
        except OSError as error:
            raise StartupError(f"cannot create a state folder: {error}") from error
        self._patch_engine()
        self._patch_records()
        if self.mode == "mental_poker":
            _reuse_keys(_module("aigenora.engine.ot"))
        self._announce = functools.lru_cache(maxsize=256)(self._start_up)

    @property
    def activity(self) -> int:
        """Grows with every print, and every write to the snapshot or the details."""
        return self._screen.writes + self._records

    async def play(
        self, role: str, options: Any, seed: int | None, channel: object, observer: Observer
    ) -> Any:
        """Forgets the last match, and runs the engine for a new one.

        One seed in four plays in the hybrid mode and under the heartbeat, which are slower.
        """
        self._observer = observer
        self._engine.validate_options(self._spec, options or {})
        with self.draws.unwatched():
            announced, modes = self._announce(compact(options or {}))
        if isinstance(announced, Exception) and role == "host":
            raise announced
        # An undeclared option tests what an extra key does, and not what the lack of others does.
        given = (options or {}).keys() & (self._spec.get("parameters") or {}).keys()
        if not given and not isinstance(announced, Exception):
            options = {**copy.deepcopy(announced), **(options or {})}
        self._snapshots.clear()
        _empty(self._state)
        random.seed(seed)
        as_deployed = (seed or 0) % 4 == 0
        run = self._engine.run_host_async if role == "host" else self._engine.run_guest_async
        return await run(
            self._bundle,
            channel,
            options,
            state_base=self._state,
            control_mode=modes[0 if as_deployed else -1],
            heartbeat_interval=10 if as_deployed else 0,
        )

    def _start_up(self, options: str) -> tuple[Any, list[str]]:
        """What `host` does before any peer comes: the options that it announces, or its error."""
        modes = list(_UNATTENDED)
        try:
            hooks = self._execute_hooks()()
            modes = [mode for mode in modes if mode in hooks.supported_control_modes()] or modes
            _empty(self._state)
            hooks.proto_init(json.loads(options), "host", [], self._state)
            metadata = hooks.proto_host_metadata()
            if len(metadata) != 4:
                return TypeError(f"proto_host_metadata gives {len(metadata)} values, not 4"), modes
            return metadata[3] or {}, modes
        except Exception as error:
            return error, modes

    def remove_state(self) -> None:
        shutil.rmtree(self._state, ignore_errors=True)

    def _import_client(self) -> None:
        try:
            package = _module("aigenora")
            self._engine = _module("aigenora.proto.engine")
            self._sdk = _module("aigenora.proto.sdk")
            self._base_hooks = _module("aigenora.proto.hooks").ProtocolHooks
            self.closed_error: type[Exception] = _module("aigenora.engine.p2p").ChannelClosed
        except Exception as error:
            raise StartupError(
                f"cannot import the Aigenora client with {sys.executable}: {error}"
            ) from error
        self.blame = Blame(self._bundle, Path(package.__path__[0]).resolve())

    def _read_spec(self) -> None:
        file = self._bundle / "spec.json"
        try:
            self._spec = self._engine.load_spec(file)
            _module("aigenora.proto.spec_version").check_spec_version(self._spec)
            self.mode: str = self._engine.resolve_flow_mode(self._spec)
            self._engines = [self._engine]
            if self.mode == "mental_poker":
                self._engines.append(_module("aigenora.proto.mp_engine"))
        except Exception as error:
            raise StartupError(f"the client cannot load {file}: {error}") from error
        if self.mode not in MODES:
            raise StartupError(f"flow mode {self.mode} cannot be played in lock step")

    def _compile_hooks(self) -> None:
        file = self._bundle / "hooks.py"
        self._search_path = list(sys.path)
        self._modules = set(sys.modules)
        try:
            _module("aigenora.agent.skeleton").assert_hooks_implemented(self._bundle)
            self._code = compile(file.read_bytes(), str(file), "exec", dont_inherit=True)
            hooks = self._execute_hooks()
        except (Exception, SystemExit) as error:
            raise StartupError(f"cannot load {file}: {self.blame.describe(error)}") from error
        if not (isinstance(hooks, type) and issubclass(hooks, self._base_hooks)):
            raise StartupError(f"cannot load {file}: it has no class Hooks(ProtocolHooks)")

    def _execute_hooks(self) -> Any:
        # Deployed, each match has its own process, so the bundle's helper modules start afresh too.
        sys.path[:] = self._search_path
        if len(sys.modules) != len(self._modules):
            for name in sys.modules.keys() - self._modules:
                file = getattr(sys.modules[name], "__file__", None)
                if file and self.blame.in_bundle(file):
                    del sys.modules[name]
            self._modules = set(sys.modules)
        module = ModuleType("aigenora_bundle_hooks")
        module.__file__ = self._code.co_filename
        exec(self._code, vars(module))
        return getattr(module, "Hooks", None)

    def _patch_engine(self) -> None:
        engine = self._engine
        real_message, real_options = engine.validate_message_obj, engine.validate_options

        def load_spec(_file: Path) -> Any:
            # `timing` is the only part of the spec that hooks are handed and so could change.
            return {**self._spec, "timing": copy.deepcopy(self._spec.get("timing"))}

        def load_hooks(_bundle: Path) -> Any:
            hooks = self._execute_hooks()()
            self._observer.watch_hooks(hooks)
            return hooks

        def validate_message(spec: Any, message: Any, direction: str | None = None) -> None:
            self._observer.check_message(message, lambda it: real_message(spec, it, direction))

        def validate_options(spec: Any, options: Any) -> None:
            try:
                real_options(spec, options)
            except Exception as error:
                self._observer.refuse_options(error)
                raise

        def quiet_print(*values: object, **settings: Any) -> None:
            # The engine logs every frame that it drops, and the kit sends those by the thousand.
            if settings.get("file") is not sys.stderr:
                print(*values, **settings)

        engine.load_spec = load_spec
        engine.validate_message_obj = validate_message
        engine.validate_options = validate_options
        engine.print = quiet_print
        for module in self._engines:
            module.load_hooks = load_hooks
            module._state_dir = lambda _base, _key: self._state

    def _patch_records(self) -> None:
        sdk = self._sdk
        real_write, real_append = sdk._atomic_write_json, sdk.DetailLog.append

        def write_json(path: Path, value: Any) -> None:
            if path.name != "snapshot.json":
                real_write(path, value)
                return
            # Stored as text, so that it fails, copies and converts values just as the file does.
            text = compact(value)
            text.encode("utf-8")
            self._snapshots[str(path)] = text
            self._records += 1

        def read_snapshot(bus: Any) -> Any:
            return json.loads(self._snapshots.get(str(bus.path), "{}"))

        def append_detail(log: Any, /, *entry: Any, **fields: Any) -> Any:
            self._records += 1
            return real_append(log, *entry, **fields)

        def write_state(store: Any, key: str, value: object) -> None:
            # Overwrites in place: emptying a file first makes ext4 flush it to disk on closing.
            descriptor = os.open(store.path / key, os.O_WRONLY | os.O_CREAT, 0o666)
            with open(descriptor, "w", encoding="utf-8") as file:
                file.write(str(value))
                file.truncate()

        sdk.StateStore.write = write_state
        sdk._atomic_write_json = write_json
        sdk.SnapshotBus.read = read_snapshot
        sdk.DetailLog.append = append_detail


class _Screen(io.BytesIO):
    """A standard output that keeps nothing but the number of writes."""

    writes = 0
    name = "<stdout>"

    def write(self, data: Any) -> int:
        self.writes += 1
        return len(data)

    def fileno(self) -> int:
        return 1


def _module(name: str) -> Any:
    return importlib.import_module(name)


def _reuse_keys(transfer: Any) -> None:
    """One key and one blinding factor for all matches, so that the costly sums repeat."""
    remember = functools.lru_cache(maxsize=4096)
    private = transfer.rsa_crt_blinded_private_op
    answers: dict[int, int] = {}

    def private_op(z: int, key: Any, public: Any) -> int:
        if z not in answers:
            answers[z] = private(z, key, public)
        return answers[z]

    transfer.gen_session_rsa = remember(transfer.gen_session_rsa)
    transfer.rejection_sample_zn_star = remember(transfer.rejection_sample_zn_star)
    transfer.fdh_to_zn_star = remember(transfer.fdh_to_zn_star)
    transfer.pow = remember(pow)
    transfer.rsa_crt_blinded_private_op = private_op


def _empty(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True)
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                shutil.rmtree(entry.path)
            else:
                os.unlink(entry.path)
