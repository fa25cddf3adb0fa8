"""Measures the environments against `connect_four_v3`, and a batch solve against the command.

Use a release build, on an idle machine. `connect_four_v3` needs `pip install pygame-ce`.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

import fourward

ROUNDS = 5
BOARDS = 4096
SECONDS = 0.3


def turn_rate(env: Any) -> float:
    """Moves a second of a PettingZoo environment. Choosing the moves is not timed."""
    rng, moves, spent = np.random.default_rng(0), 0, 0.0
    while spent < SECONDS:
        board = fourward.Board()
        while not board.is_over:
            board = board.play(rng.choice(board.legal_moves))
        start = time.perf_counter()
        env.reset()
        for move in board.moves:
            env.last()
            env.step(move)
        spent += time.perf_counter() - start
        moves += board.ply
    return moves / spent


def vector_rate(opponent: str | None) -> float:
    """The agent's moves a second, on one thread. Steps that only restart a game do not count."""
    env, rng = fourward.VectorEnv(BOARDS, opponent, threads=1), np.random.default_rng(0)
    (observation, _), ended = env.reset(seed=0), np.zeros(BOARDS, bool)
    moves, spent = 0, 0.0
    while spent < SECONDS:
        actions = (observation["action_mask"] * rng.uniform(1, 2, (BOARDS, 7))).argmax(axis=1)
        moves += BOARDS - int(ended.sum())
        start = time.perf_counter()
        observation, _, ended, _, _ = env.step(actions)
        spent += time.perf_counter() - start
    return moves / spent


def compare_environments() -> None:
    from pettingzoo.classic.connect_four import connect_four

    cases: dict[str, Callable[[], float]] = {
        "connect_four_v3": lambda: turn_rate(connect_four.env()),
        "fourward.env()": lambda: turn_rate(fourward.env()),
        "VectorEnv, self-play": lambda: vector_rate(None),
        "VectorEnv against random": lambda: vector_rate("random"),
    }
    rates = np.median([[case() for case in cases.values()] for _ in range(ROUNDS)], axis=0)
    for name, rate in zip(cases, rates):
        print(f"{name:26}{rate:12,.0f} steps/s {rate / rates[0]:7.1f}x")


def solve_here(path: Path) -> tuple[float, list[int]]:
    start = time.perf_counter()
    scores = fourward.solve_many(path.read_text().split()).tolist()
    return time.perf_counter() - start, scores


def compare_solves(command: str, count: int, plies: range) -> None:
    """Each side gets a new process, and so an empty table, in each round."""
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "positions.txt")
        boards = fourward.random_positions(count, plies=plies)
        path.write_text("".join(f"{board.position}\n" for board in boards))
        for _ in range(ROUNDS):
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                seconds, scores = pool.submit(solve_here, path).result()
            ours.append(seconds)
            with Path(folder, "scores.txt").open("w+") as output:
                start = time.perf_counter()
                subprocess.run([command, "solve", "--input", path], stdout=output, check=True)
                theirs.append(time.perf_counter() - start)
                output.seek(0)
                if scores != [int(line.split()[1]) for line in output]:
                    raise SystemExit("The command gives other scores.")
    here, there = statistics.median(ours), statistics.median(theirs)
    print(
        f"{count:,} positions of {plies[0]} to {plies[-1]} stones: solve_many {here:.3f} s, "
        f"the command {there:.3f} s, ratio {here / there:.2f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the native command, such as target/release/fourward")
    command = parser.parse_args().command
    compare_environments()
    compare_solves(command, 3000, range(4, 36))
    compare_solves(command, 100_000, range(28, 36))
