"""Offers a bundle's draws from `random` and `secrets` to the kit as choices."""

import ast
import contextlib
import functools
import random
import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

_MOST_VALUES = 1000
_MOST_SHUFFLED = 128
_PARTS = 100

Offer = Callable[..., Any]


class Draws:
    """Wraps the library's functions. The real one always runs, so later draws stay as they were."""

    def __init__(self, in_bundle: Callable[[str], bool]) -> None:
        self._in_bundle = in_bundle
        self._picks: list[Any] = []
        self._lie: dict[str, Any] = {}
        self._made = 0
        self._offered: list[dict[str, Any]] = []
        offers: dict[str, Offer] = {
            "choice": self._choice,
            "randint": lambda name, usual, a, b: self._number(name, usual, range(a, b + 1)),
            "randrange": lambda name, usual, *ends: self._number(name, usual, range(*ends)),
            "sample": lambda name, usual, values, k=0: self._in_turn(name, usual, values),
            "shuffle": self._shuffle,
        }
        for name, offer in offers.items():
            self._wrap(random, name, offer)
            self._wrap(random.Random, name, offer, method=True)
        self._wrap(random, "random", self._fraction)
        self._wrap(secrets, "choice", self._choice)
        self._wrap(secrets, "randbelow", offers["randrange"])

    def begin(self, request: dict[str, Any]) -> None:
        """Takes the orders of an `open` request."""
        self._picks = request.get("picks") or []
        self._lie = request.get("lie") or {}
        self._made = 0
        self._offered = []

    @contextlib.contextmanager
    def unwatched(self) -> Iterator[None]:
        """Draws made meanwhile belong to no match."""
        watched, self._in_bundle = self._in_bundle, lambda _file: False
        try:
            yield
        finally:
            self._in_bundle = watched

    def take(self) -> list[dict[str, Any]]:
        """The choices made since the last call."""
        offered, self._offered = self._offered, []
        return offered

    def _wrap(self, owner: object, name: str, offer: Offer, method: bool = False) -> None:
        real = getattr(owner, name)

        @functools.wraps(real)
        def draw(*arguments: Any, **keywords: Any) -> Any:
            usual = real(*arguments, **keywords)
            caller = sys._getframe(1)
            if keywords.keys() - {"k"} or not self._in_bundle(caller.f_code.co_filename):
                return usual
            place = f"the draw in {caller.f_code.co_name} on line {caller.f_lineno}"
            return offer(place, usual, *arguments[1 if method else 0 :], **keywords)

        setattr(owner, name, draw)

    def _decide(self, name: str, usual: Any, legal: Sequence[Any], takes_lies: bool) -> Any:
        nth, picked = self._made, usual
        self._made += 1
        if nth < len(self._picks) and self._picks[nth] is not None:
            pick = self._picks[nth]
            fits = type(pick) is int or not isinstance(legal, range)
            picked = legal[legal.index(pick)] if fits and pick in legal else usual
        elif takes_lies and self._lie.get("choice") == nth:
            picked = self._lie["value"]
        offer = {"name": name, "chance": True, "picked": picked}
        if isinstance(legal, range):
            self._offered.append({**offer, "min": legal[0], "max": legal[-1]})
        else:
            self._offered.append({**offer, "values": legal})
        return picked

    def _number(self, name: str, usual: int, legal: range) -> Any:
        if legal.step != 1:
            return self._choice(name, usual, legal)
        return (
            self._decide(name, usual, legal, True)
            if max(map(abs, (legal[0], legal[-1]))) < 2**31
            else usual
        )

    def _choice(self, name: str, usual: Any, values: Sequence[Any]) -> Any:
        if len(values) > _MOST_VALUES:
            return usual
        if all(map(_is_plain, values)):
            return self._decide(name, usual, list(values), True)
        if all(type(value) is tuple and all(map(_is_plain, value)) for value in values):
            spelt = self._decide(name, repr(usual), [repr(value) for value in values], True)
            return ast.literal_eval(spelt)
        at = next(i for i, value in enumerate(values) if value is usual or value == usual)
        return values[self._decide(name, at, range(len(values)), False)]

    def _fraction(self, name: str, usual: float) -> float:
        part = int(usual * _PARTS)
        picked: int = self._decide(name, part, range(_PARTS), False)
        return usual if picked == part else (picked + 0.5) / _PARTS

    def _shuffle(self, name: str, _nothing: None, values: list[Any]) -> None:
        values[:] = self._in_turn(name, list(values), sorted(values, key=repr))

    def _in_turn(self, name: str, usual: list[Any], values: Sequence[Any]) -> list[Any]:
        """Draws without putting back, as one choice for each value."""
        if len(values) > _MOST_SHUFFLED:
            return usual
        left, drawn = list(values), []
        for value in usual:
            drawn.append(self._choice(name, value if value in left else left[0], left))
            left.remove(drawn[-1] if drawn[-1] in left else left[0])
        return drawn


def _is_plain(value: Any) -> bool:
    return type(value) in (int, bool) or (type(value) is str and value.isprintable())
