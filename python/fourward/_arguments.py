"""The keywords that many calls share, and checks on numbers."""

from __future__ import annotations

import operator
import os
from collections.abc import Mapping
from typing import Any, NamedTuple, TypedDict

from . import _native


class Rules(TypedDict, total=False):
    """The keywords that choose the game.

    Attributes:
        width: Columns, from 1 to 32; 7 by default.
        height: Rows, from 1 to 32; 6 by default.
        connect: Stones in a row that win; 4 by default.
        gravity: If false, a stone goes on any empty cell, and a move is `row * width + column`
            with row 0 at the top.
    """

    width: int
    height: int
    connect: int
    gravity: bool


class SolverOptions(Rules, total=False):
    """The `Rules`, and the keywords that set up the solver.

    Attributes:
        threads: The threads to work on; all cores by default.
        hash_mib: The most memory for the solver's table, in MiB; 64 by default.
        book: The path of an opening book, or `False` to go without the built-in one.
    """

    threads: int | None
    hash_mib: int
    book: bool | str | os.PathLike[str] | None


class Variant(NamedTuple):
    """Rules that have been checked."""

    width: int = 7
    height: int = 6
    connect: int = 4
    gravity: bool = True

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def actions(self) -> int:
        return self.width if self.gravity else self.cells

    def __str__(self) -> str:
        gravity = "" if self.gravity else ", without gravity"
        return f"{self.width}x{self.height}, connect {self.connect}{gravity}"


STANDARD = Variant()


def variant_of(
    keywords: Mapping[str, Any], base: Variant = STANDARD, known: type = Rules
) -> Variant:
    """`base` with the rules among `keywords`, all of which must be keys of `known`."""
    if not keywords:
        return base
    for key in keywords.keys() - known.__annotations__.keys():
        raise TypeError(f"got an unexpected keyword argument {key!r}")
    width, height, connect = (
        whole(name, keywords.get(name, getattr(base, name)))
        for name in ("width", "height", "connect")
    )
    gravity = keywords.get("gravity", base.gravity)
    if gravity not in (True, False):
        raise TypeError(f"gravity must be True or False, not {gravity!r:.60}")
    variant = Variant(width, height, connect, bool(gravity))
    # This raises if there is no such game.
    _native.Game(variant, "")
    return variant


def integer(name: str, value: Any) -> int:
    """`value` as an `int`, if it is of any integer type but `bool`."""
    try:
        if not isinstance(value, bool):
            return operator.index(value)
    except TypeError:
        pass
    raise TypeError(f"{name} must be an integer, not {value!r:.60}")


def whole(name: str, value: Any, least: int = 0, most: int = 2**63 - 1) -> int:
    """An integer within bounds."""
    number = integer(name, value)
    if number < least:
        raise ValueError(f"{name} must be at least {least}, not {number}")
    if number > most:
        raise ValueError(f"{name} must be at most {most}, not {number}")
    return number


def action_of(value: Any, name: str = "a move") -> int:
    """A move, legal or not, as an integer that native code can hold."""
    return max(-(2**63), min(integer(name, value), 2**63 - 1))


def seed_of(seed: int) -> int:
    return whole("seed", seed, most=2**64 - 1)


def threads_of(threads: int | None) -> int:
    """The number given, or else the cores that this process may use."""
    return _native.core_count() if threads is None else whole("threads", threads, 1, 1024)


def check_pickle_version(version: int) -> None:
    if version != 1:
        raise ValueError(f"this pickle has version {version}, which needs a later fourward")
