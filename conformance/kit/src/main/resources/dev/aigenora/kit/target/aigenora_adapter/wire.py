"""The engine's channel."""

import asyncio
import json
from typing import Any

compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
NOTHING = object()

_MAX_LINE_BYTES = 8 * 1024 * 1024


class Wire:
    """It codes lines as the client's network transport does."""

    def __init__(self, closed_error: type[Exception]) -> None:
        self._closed_error = closed_error
        self.incoming: asyncio.Queue[str | None] = asyncio.Queue()
        self.outgoing: list[str] = []
        self.unchecked: Any = NOTHING
        self.last: Any = NOTHING
        self.closed = False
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
            self.closed = True
            self.incoming.put_nowait(None)
            raise self._closed_error("the peer has gone")
        try:
            if len(line.encode("utf-8")) <= _MAX_LINE_BYTES:
                self.last = self.unchecked = json.loads(line)
                return self.unchecked
        except (ValueError, RecursionError) as error:
            self.undecodable = error
            raise
        self.closed = True
        raise self._closed_error("the line is over 8 MiB")

    async def send_wait(self, message: Any, timeout: float | None = None) -> Any:
        await self.send(message)
        return await self.recv()

    async def close(self) -> None:
        pass
