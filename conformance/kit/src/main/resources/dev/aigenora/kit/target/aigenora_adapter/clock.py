"""Lets waits take no time, while the clocks move on as if they had."""

import asyncio
import importlib
import sys
import time
from typing import Any

_HEARTBEAT = "aigenora.engine.p2p"


def skip_sleeps() -> None:
    """Must run before the client or the hooks are imported, to catch `from time import sleep`."""
    real_sleep, real_async_sleep, real_monotonic = time.sleep, asyncio.sleep, time.monotonic
    skipped = 0.0

    def sleep(seconds: float, /) -> None:
        nonlocal skipped
        # The real function rejects these at once, and that crash must not be hidden.
        if not 0 <= seconds < 1e10:
            real_sleep(seconds)
        skipped += seconds

    async def async_sleep(delay: float, result: Any = None) -> Any:
        # The heartbeat's loops would spin for ever.
        waits = sys._getframe(1).f_globals.get("__name__") == _HEARTBEAT
        return await real_async_sleep(delay if waits else 0, result)

    clock: Any = importlib.import_module("time")
    clock.sleep = sleep
    clock.monotonic = lambda: real_monotonic() + skipped
    loops: Any = importlib.import_module("asyncio")
    loops.sleep = async_sleep
