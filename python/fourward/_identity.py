"""Tells whether a function is still the one that a tournament was started with."""

from __future__ import annotations

import functools
import hashlib
import types
from collections.abc import Iterator
from typing import Any

import numpy as np

_DEEPEST = 8


def identity_of(agent: Any) -> str:
    """A digest of the code, and of the numbers, text and arrays that are bound to it.

    A pickle would not do: it names a notebook's temporary files, and so differs after a restart.
    Global variables are left out, since they are where agents keep counters and caches.
    """
    digest = hashlib.sha256()
    for part in _parts(agent, 0, set()):
        digest.update(part if isinstance(part, bytes) else ascii(part).encode())
    return f"python {digest.hexdigest()[:16]}"


def _parts(value: Any, depth: int, parents: set[int]) -> Iterator[object]:
    if value is None or isinstance(value, (int, float, str, bytes, np.number)):
        yield value
    elif isinstance(value, np.ndarray):
        yield b"" if value.dtype.hasobject else value.tobytes()
    elif isinstance(value, frozenset):
        yield sorted(ascii(one) for one in value if isinstance(one, (int, float, str)))
    elif depth < _DEEPEST and id(value) not in parents:
        yield type(value).__qualname__
        for child in _children(value):
            yield from _parts(child, depth + 1, parents | {id(value)})


def _children(value: Any) -> list[Any]:
    if isinstance(value, tuple):
        return list(value)
    if isinstance(value, types.CodeType):
        return [value.co_code, value.co_names, value.co_consts]
    if isinstance(value, types.FunctionType):
        cells = [_contents(cell) for cell in value.__closure__ or ()]
        keywords = (value.__kwdefaults__ or {}).items()
        return [value.__code__, value.__defaults__, *keywords, *cells]
    if isinstance(value, types.MethodType):
        return [value.__func__, *_attributes(value.__self__)]
    if isinstance(value, functools.partial):
        return [value.func, value.args, *value.keywords.items()]
    if callable(value) and not isinstance(value, type):
        return [type(value).__call__, *_attributes(value)]
    return []


def _attributes(owner: object) -> list[Any]:
    return [item for item in getattr(owner, "__dict__", {}).items() if item[0][:1] != "_"]


def _contents(cell: types.CellType) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        return None
