"""The driver loop: `python -B -m aigenora_adapter BUNDLE_DIR`, with AIGENORA_STATE_DIR set."""

import json
import os
import sys
from pathlib import Path
from typing import BinaryIO

from .client import Client, StartupError
from .match import Match, Reply


def take_channel() -> tuple[BinaryIO, BinaryIO]:
    """Moves the channel to private descriptors, out of reach of hooks and their children."""
    channel = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)
    os.dup2(null, 1)
    os.close(null)
    return channel


def serve(client: Client, requests: BinaryIO, replies: BinaryIO) -> None:
    match: Match | None = None
    for line in requests:
        request = json.loads(line)
        reply: Reply
        if request["op"] == "open":
            if match:
                match.discard()
            client.draws.begin(request)
            match = Match(client, request["role"], request.get("options"), request.get("seed"))
            reply = match.advance()
        elif match:
            reply = match.handle(request)
        else:
            reply = {"state": "aborted", "detail": "no match is open"}
        if choices := client.draws.take():
            reply["choices"] = choices
        replies.write(json.dumps(reply).encode("ascii") + b"\n")
        replies.flush()


def main(arguments: list[str]) -> int:
    if len(arguments) != 1:
        print("usage: python -m aigenora_adapter BUNDLE_DIR", file=sys.stderr)
        return 2
    requests, replies = take_channel()
    try:
        client = Client(
            Path(arguments[0]).resolve(), Path(os.environ["AIGENORA_STATE_DIR"]).resolve()
        )
    except StartupError as error:
        print("aigenora_adapter:", *str(error).split(), file=sys.stderr)
        return 2
    try:
        serve(client, requests, replies)
    except SystemExit as stop:
        print("aigenora_adapter:", client.blame.describe(stop), file=sys.stderr)
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    finally:
        client.remove_state()
    return 0


if __name__ == "__main__":
    status = main(sys.argv[1:])
    sys.stderr.flush()
    # A normal exit would wait for any thread that the hooks left running.
    os._exit(status)
