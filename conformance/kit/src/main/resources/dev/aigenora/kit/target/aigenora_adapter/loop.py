"""The event loop that one match runs in."""

import asyncio
import sys
from collections import deque
from typing import Any

_POLL_SECONDS = 0.5


class FrozenLoop(asyncio.BaseEventLoop):
    """An event loop without I/O or threads, whose timers fire only on request.

    The ignored overrides are typed with variadic generics upstream, which Python 3.10 lacks.
    """

    def __init__(self) -> None:
        super().__init__()
        self.typed: asyncio.Queue[str] = asyncio.Queue()
        self._poll: asyncio.TimerHandle | None = None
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
        timer = asyncio.TimerHandle(when, callback, args, self, context)
        if when <= _POLL_SECONDS:
            self._poll = timer
        return timer

    def poll(self) -> None:
        """Fires the last short timer, by which the heartbeat wrapper notices a closed channel."""
        if self._poll is not None:
            self._due.append(self._poll)
            self._poll = None
        self.run_until_idle()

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
