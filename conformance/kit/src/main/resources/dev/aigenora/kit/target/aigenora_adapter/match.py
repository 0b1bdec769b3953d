"""One match in lock step: each request runs the client's engine until it has to wait."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from .blame import brief
from .client import Client
from .loop import FrozenLoop
from .wire import NOTHING, Wire, compact

Reply = dict[str, Any]

_UNSEEN = "(no hook saw the frame)"


class Match:
    """Stands where the peer, the local user and the clock would be."""

    def __init__(self, client: Client, role: str, options: Any, seed: int | None) -> None:
        self._client = client
        self._loop = FrozenLoop()
        self._wire = Wire(client.closed_error)
        self._ending: Reply | None = None
        self._extras: Reply = {}
        self._checked = False
        self._rejection: tuple[Exception, str] | None = None
        asyncio._set_running_loop(self._loop)
        self._engine = self._loop.create_task(client.play(role, options, seed, self._wire, self))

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
            if self._wire.closed and self._client.mode != "free":
                self._loop.poll()
            if self._ending is None and self._engine.done():
                self._ending = self._conclude()
            elif self._ending is None and self._wire.undecodable and self._client.mode != "free":
                self._ending = _state("aborted", detail="not JSON: the client stops reading")
        reply = {"send": sent, **(self._ending or _state("open")), **self._extras}
        if self._wire.last is not NOTHING and not self._checked and reply["state"] != "aborted":
            reply["detail"] = f"{reply['detail'] or ''} {_UNSEEN}".strip()
        self._wire.last, self._checked = NOTHING, False
        return reply

    def discard(self) -> None:
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        self._loop.run_until_idle()

    def check_message(self, message: Any, validate: Callable[[Any], None]) -> None:
        # The direction cannot tell in from out, since `both` is used for either. A received
        # message counts once, because hooks may send the same object back.
        incoming = message is self._wire.unchecked
        if incoming:
            self._wire.unchecked = NOTHING
        try:
            validate(message)
        except Exception as error:
            if incoming:
                self._checked = True
                self._rejection = error, "invalid frame"
            elif not (self._client.mode == "free" and _only_text_is_wrong(message, validate)):
                self._ending = _state("aborted", detail=brief(error))
                self._extras["withheld"] = _best_effort_line(message)
            raise

    def refuse_options(self, error: Exception) -> None:
        self._rejection = error, "invalid options"

    def watch_hooks(self, hooks: Any) -> None:
        for name in "proto_display", "proto_on_message", "proto_mp_validate_play":
            setattr(hooks, name, self._note_seen(getattr(hooks, name)))
        # The free engine swallows what its callbacks raise, so look before it does.
        if self._client.mode == "free":
            hooks.proto_on_message = self._guard(self._note_shown(hooks.proto_on_message))
            hooks.proto_on_send = self._guard(hooks.proto_on_send)
            hooks.proto_on_end = self._guard(hooks.proto_on_end)

    def _note_seen(self, hook: Callable[..., Any]) -> Callable[..., Any]:
        def noting(*arguments: Any) -> Any:
            self._checked |= any(argument is self._wire.last for argument in arguments)
            return hook(*arguments)

        return noting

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
