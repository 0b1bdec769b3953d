"""Tells a refusal from a crash, and names the line responsible."""

import dis
import linecache
from pathlib import Path
from types import TracebackType

# Both `raise` and a failed `assert` compile to this instruction.
_RAISE = dis.opmap["RAISE_VARARGS"]
_ADAPTER = Path(__file__).parent
_MAX_TEXT = 1000


def brief(error: BaseException) -> str:
    """The error's text, shortened because it may quote a whole 8 MiB frame."""
    text = str(error)
    return text if len(text) <= _MAX_TEXT else text[:_MAX_TEXT] + "..."


class Blame:
    """Reads tracebacks, given the folders of the bundle and of the client's package."""

    def __init__(self, bundle: Path, client: Path) -> None:
        self._bundle = bundle
        self._client = client
        self._places: dict[str, tuple[Path | None, str]] = {}

    def in_bundle(self, file: str) -> bool:
        return self._place(file)[0] == self._bundle

    def is_refusal(self, error: BaseException) -> bool:
        """Whether the bundle or the client raised this on purpose."""
        frames = _frames(_original(error))
        if not frames:
            return False
        code = frames[-1].tb_frame.f_code
        owner, _ = self._place(code.co_filename)
        return owner is not None and code.co_code[frames[-1].tb_lasti] == _RAISE

    def describe(self, error: BaseException) -> str:
        """The error and its deepest line in the bundle or, failing that, in the client."""
        error = _original(error)
        text = brief(error)
        summary = type(error).__name__ + (f": {text}" if text else "")
        frames = _frames(error)
        for wanted, where in (self._bundle, "at"), (self._client, "in the client's engine at"):
            for frame in reversed(frames):
                file = frame.tb_frame.f_code.co_filename
                owner, name = self._place(file)
                if owner == wanted:
                    source = linecache.getline(file, frame.tb_lineno).strip()
                    return f"{summary} {where} {name}:{frame.tb_lineno}: {source}"
        return summary

    def _place(self, file: str) -> tuple[Path | None, str]:
        if file not in self._places:
            self._places[file] = self._locate(file)
        return self._places[file]

    def _locate(self, file: str) -> tuple[Path | None, str]:
        if file.startswith("<") or Path(file).parent == _ADAPTER:
            return None, file
        # The nearest folder owns the file: built-in bundles lie inside the client's package, and
        # a bundle may hold a virtual environment.
        path = Path(file).resolve()
        for folder in path.parents:
            if folder == self._bundle:
                return folder, path.relative_to(folder).as_posix()
            if folder == self._client:
                return folder, path.relative_to(folder.parent).as_posix()
            if folder.name == "site-packages":
                break
        return None, file


def _original(error: BaseException) -> BaseException:
    # Python replaces a StopIteration that leaves a coroutine, and the new error has no hook frame.
    cause = error.__cause__
    if isinstance(cause, StopIteration) and str(error) == "coroutine raised StopIteration":
        return cause
    return error


def _frames(error: BaseException) -> list[TracebackType]:
    frames = []
    frame = error.__traceback__
    while frame:
        frames.append(frame)
        frame = frame.tb_next
    return frames
