"""One match in lock step: each request runs the client's engine until it has to wait."""

import asyncio
import json
import sys
from collections import deque
from collections.abc import Callable
from typing import Any

from .blame import brief
from .client import Client, compact

Reply = dict[str, Any]

_MAX_LINE_BYTES = 8 * 1024 * 1024
_NOTHING = object()


class Match:
    """Stands where the peer, the local user and the clock would be."""

    def __init__(self, client: Client, role: str, options: Any, seed: int | None) -> None:
        self._client = client
        self._loop = _FrozenLoop()
        self._wire = _Wire(client.closed_error)
        self._ending: Reply | None = None
        self._extras: Reply = {}
        self._rejection: tuple[Exception, str] | None = None
        asyncio._set_running_loop(self._loop)
        self._engine = self._loop.create_task(client.start(role, options, seed, self._wire, self))

    def handle(self, request: dict[str, Any]) -> Reply:
        if self._ending is None:
            match request["op"]:
                case "frame":
                    self._wire.incoming.put_nowait(request["line"])
                case "close":
                    self._wire.incoming.put_nowait(None)
                case "say":
                    self._loop.typed.put_nowait(request["text"] + "\n")
                case "leave":
                    self._loop.typed.put_nowait("/quit\n")
        return self.advance()

    def advance(self) -> Reply:
        """Runs the engine until it waits or ends, and reports what happened meanwhile."""
        self._extras = {"shown": []} if self._client.mode == "free" else {}
        sent = self._wire.outgoing = []
        if self._ending is None:
            self._loop.run_until_idle()
            if self._ending is None and self._engine.done():
                self._ending = self._conclude()
        return {"send": sent, **(self._ending or _state("open")), **self._extras}

    def discard(self) -> None:
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        self._loop.run_until_idle()

    def check_message(self, message: Any, validate: Callable[[Any], None]) -> None:
        # The direction cannot tell in from out, since `both` is used for either. A received
        # message counts once, because hooks may send the same object back.
        incoming = message is self._wire.unchecked
        if incoming:
            self._wire.unchecked = _NOTHING
        try:
            validate(message)
        except Exception as error:
            if incoming:
                self._rejection = error, "invalid frame"
            elif not (self._client.mode == "free" and _only_text_is_wrong(message, validate)):
                self._ending = _state("aborted", detail=brief(error))
                self._extras["withheld"] = _best_effort_line(message)
            raise

    def refuse_options(self, error: Exception) -> None:
        self._rejection = error, "invalid options"

    def watch_hooks(self, hooks: Any) -> None:
        """The free engine swallows what its callbacks raise, so look before it does."""
        if self._client.mode == "free":
            hooks.proto_on_message = self._guard(self._note_shown(hooks.proto_on_message))
            hooks.proto_on_send = self._guard(hooks.proto_on_send)
            hooks.proto_on_end = self._guard(hooks.proto_on_end)

    def _guard(self, callback: Callable[..., Any]) -> Callable[..., Any]:
        def guarded(*arguments: Any, **keywords: Any) -> Any:
            try:
                return callback(*arguments, **keywords)
            except Exception as error:
                blame = self._client.blame
                if not blame.is_refusal(error):
                    self._ending = _state("crashed", detail=blame.describe(error))
                raise

        return guarded

    def _note_shown(self, on_message: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def noting(message: Any) -> Any:
            text = message.get("text") if message.get("action") == "chat" else None
            before = self._client.activity
            try:
                return on_message(message)
            finally:
                if isinstance(text, str) and self._client.activity != before:
                    self._extras["shown"].append(text)

        return noting

    def _conclude(self) -> Reply:
        try:
            return ending_of(self._engine.result())
        except self._client.closed_error as error:
            return _state("aborted", detail=brief(error))
        except (Exception, asyncio.CancelledError) as error:
            if error is self._wire.undecodable:
                return _state("aborted", detail=f"not JSON: {brief(error)}")
            if self._rejection and error is self._rejection[0]:
                return _state("aborted", detail=f"{self._rejection[1]}: {brief(error)}")
            blame = self._client.blame
            state = "aborted" if blame.is_refusal(error) else "crashed"
            return _state(state, detail=blame.describe(error))


def ending_of(result: dict[str, Any]) -> Reply:
    """Translates the result that the client's engine returns."""
    if result.get("audit_passed") is False:
        return _state("aborted", detail="the audit of the cards failed")
    if not result.get("completed"):
        return _state("aborted", detail=result.get("reason") or "ended without completing")
    outcome = result.get("outcome")
    return _state("completed", outcome if outcome in ("host", "guest", "draw") else None)


def _state(state: str, outcome: str | None = None, detail: str | None = None) -> Reply:
    return {"state": state, "outcome": outcome, "detail": detail}


def _only_text_is_wrong(message: dict[str, Any], validate: Callable[[Any], None]) -> bool:
    """Whether a refused chat is the local user's doing, and not the spec's."""
    try:
        validate({**message, "text": ""})
    except Exception:
        return False
    return bool(message["action"] == "chat")


def _best_effort_line(message: Any) -> str:
    try:
        return json.dumps(message, ensure_ascii=False, separators=(",", ":"), default=repr)
    except (TypeError, ValueError, RecursionError):
        return compact(f"a {type(message).__name__} that JSON cannot hold")


class _Wire:
    """The engine's channel. It codes lines as the client's network transport does."""

    def __init__(self, closed_error: type[Exception]) -> None:
        self._closed_error = closed_error
        self.incoming: asyncio.Queue[str | None] = asyncio.Queue()
        self.outgoing: list[str] = []
        self.unchecked: Any = _NOTHING
        self.undecodable: Exception | None = None

    async def send(self, message: Any) -> None:
        line = compact(message)
        line.encode("utf-8")  # A lone surrogate fails here, as it does on the network.
        self.outgoing.append(line)

    async def recv(self, timeout: float | None = None) -> Any:
        line: str | None = ""
        while line == "":
            line = await self.incoming.get()
        if line is None:
            self.incoming.put_nowait(None)
            raise self._closed_error("the peer has gone")
        try:
            if len(line.encode("utf-8")) <= _MAX_LINE_BYTES:
                self.unchecked = json.loads(line)
                return self.unchecked
        except (ValueError, RecursionError) as error:
            self.undecodable = error
            raise
        raise self._closed_error("the line is over 8 MiB")

    async def send_wait(self, message: Any, timeout: float | None = None) -> Any:
        await self.send(message)
        return await self.recv()

    async def close(self) -> None:
        pass


class _FrozenLoop(asyncio.BaseEventLoop):
    """An event loop without I/O or threads, whose timers never fire.

    The ignored overrides are typed with variadic generics upstream, which Python 3.10 lacks.
    """

    def __init__(self) -> None:
        super().__init__()
        self.typed: asyncio.Queue[str] = asyncio.Queue()
        self._due: deque[asyncio.Handle] = deque()

    def run_until_idle(self) -> None:
        while self._due:
            handle = self._due.popleft()
            if not handle.cancelled():
                handle._run()

    def time(self) -> float:
        return 0.0

    def call_soon(  # type: ignore[override]
        self, callback: Any, *args: Any, context: Any = None
    ) -> asyncio.Handle:
        handle = asyncio.Handle(callback, args, self, context)
        self._due.append(handle)
        return handle

    def call_at(  # type: ignore[override]
        self, when: float, callback: Any, *args: Any, context: Any = None
    ) -> asyncio.TimerHandle:
        return asyncio.TimerHandle(when, callback, args, self, context)

    def run_in_executor(  # type: ignore[override]
        self, executor: Any, func: Any, *args: Any
    ) -> asyncio.Future[Any]:
        async def run() -> Any:
            return await self.typed.get() if func == sys.stdin.readline else func(*args)

        return self.create_task(run())

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        """Stays silent: the free engine never collects its tasks' errors, and Match has them."""

    def __del__(self) -> None:
        """There is nothing to close, so no warning is due."""
