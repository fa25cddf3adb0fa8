import functools
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import pytest

from fourward import Player
from fourward._identity import identity_of


@dataclass(slots=True)
class Settings:
    depth: int


class Model:
    def __init__(self, **attributes: Any) -> None:
        vars(self).update(attributes)

    def __call__(self, board: Any) -> int:
        return 0


def closure(value: Any) -> Any:
    return lambda board: value


def script(text: str, **values: Any) -> Any:
    scope = {"__name__": "script", **values}
    exec(text, scope)  # noqa: S102
    return scope["agent"]


@pytest.mark.parametrize(
    "make",
    [
        lambda n: closure([np.full(2, n)]),
        lambda n: closure({"depth": n}),
        lambda n: closure((1, 23) if n == 1 else (12, 3)),
        lambda n: closure(np.zeros((n, 2 // n))),
        lambda n: closure(Settings(n)),
        lambda n: closure(Player(f"level:{n}")),
        lambda n: closure(Path(f"{n}.pt")),
        lambda n: Model(net=SimpleNamespace(_layers={"first": np.full(2, n)})),
        lambda n: functools.partial(Model().__call__, {n}),
        lambda n: script("def agent(b): return f()\ndef f(): return W", W=[np.full(2, n)]),
        lambda n: script(f"agent = lambda b: S().f()\nclass S:\n def f(self): return {n}"),
    ],
)
def test_other_weights_settings_or_code_make_another_agent(make: Callable[[int], Any]) -> None:
    assert identity_of(make(1)) == identity_of(make(1)) != identity_of(make(2))


@pytest.mark.parametrize(
    "make",
    [
        lambda n: Model(_cache=dict.fromkeys(range(n), 0)),
        lambda n: script("def agent(b): return calls, cache", calls=n, cache={n: n}),
        lambda n: script("def agent(obs): return obs.board", board=np.full(2, n)),
    ],
)
def test_counters_and_caches_do_not(make: Callable[[int], Any]) -> None:
    assert identity_of(make(1)) == identity_of(make(2))


def test_an_identity_outlasts_the_process() -> None:
    code = (
        "from fourward._identity import identity_of\n"
        "ring = [{'a', 'b', 'c', 'd'}, object()]; ring.append(ring)\n"
        "print(identity_of(lambda board, ring=ring: 0))"
    )
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    )
    assert one == other
