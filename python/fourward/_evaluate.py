"""An agent's moves against their exact values."""

from __future__ import annotations

import functools
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from . import _native
from ._arguments import SolverOptions, Variant, seed_of, threads_of, variant_of, whole
from ._board import Board
from ._players import Agent, Mover
from ._positions import Positions, boards_of, read_many
from ._solver import solver_for, with_gaps

if TYPE_CHECKING:
    from typing_extensions import Unpack

_PHASES = ("opening", "middle", "end")
_OUTCOMES = {1: "wins", 0: "draws", -1: "loses"}
# Draws for each distinct position that is asked for, after which a small board has no more.
_DRAWS = 20


@dataclass(frozen=True)
class Accuracy:
    """Right moves by some standard, in the positions where a wrong one is possible.

    Attributes:
        positions: The positions where some legal move is wrong.
        wrong: The agent's wrong moves in them.
        share: Its share of right moves; NaN without such a position.
        random_share: The share that a random mover can expect.
    """

    positions: int
    wrong: int
    share: float
    random_share: float


@dataclass(frozen=True)
class Scores:
    """An agent's accuracy over some positions.

    Attributes:
        positions: All the positions, also those where every move is as good.
        outcome: Keeping a win a win, and a draw a draw.
        best: Playing a move with the best score: the fastest win, or the longest defence.
    """

    positions: int
    outcome: Accuracy
    best: Accuracy


@dataclass(frozen=True)
class Mistake:
    """A move that scores less than another.

    Attributes:
        board: The position before the move.
        played: The agent's move.
        best: The moves with the best score.
        values: Every move's score, as `analyze` gives them.
    """

    board: Board
    played: int
    best: list[int]
    values: list[int | None]

    def __str__(self) -> str:
        def verdict(move: int) -> str:
            value = self.values[move] if 0 <= move < len(self.values) else None
            return "is illegal" if value is None else f"{_OUTCOMES[_sign(value)]} ({value})"

        best = self.best[0]
        played = f"played {self.played}, which {verdict(self.played)}"
        return f"{self.board!r}: {played}; {best} {verdict(best)}"


@dataclass(frozen=True, repr=False)
class Evaluation:
    """What `evaluate` found. It prints as a table, and draws its mistakes in a notebook.

    Attributes:
        overall: The scores over all positions.
        phases: The scores in the `"opening"`, `"middle"` and `"end"`: each a third of the cells.
        illegal: The number of illegal moves.
        mistakes: Every move that was not best, worst first: illegal moves, then by the loss in
            outcome, then by the loss in score.
    """

    overall: Scores
    phases: dict[str, Scores]
    illegal: int
    mistakes: list[Mistake] = field(repr=False)

    def __repr__(self) -> str:
        worst = "".join(f"\n  {mistake}" for mistake in self.mistakes[:5])
        return self._table() + (worst and f"\nWorst mistakes, with moves counted from 0:{worst}")

    def _repr_html_(self) -> str:
        figures = "".join(
            '<figure style="display:inline-block;width:15em;margin:.5em;vertical-align:top;'
            f'overflow-wrap:anywhere">{one.board._repr_svg_()}<figcaption>{one}</figcaption></figure>'
            for one in self.mistakes[:5]
        )
        return f"<pre>{self._table()}</pre>{figures}"

    def _table(self) -> str:
        def cells(accuracy: Accuracy) -> str:
            if not accuracy.positions:
                return f"{'-':>9}{'-':>8}{0:7}"
            return f"{accuracy.share:9.1%}{accuracy.random_share:8.1%}{accuracy.positions:7}"

        rows = [
            f"{'':18}{'keeps the outcome':>24}{'plays the best move':>24}",
            f"{'':8}{'positions':>10}" + f"{'agent':>9}{'random':>8}{'of':>7}" * 2,
        ]
        for name, scores in [*self.phases.items(), ("overall", self.overall)]:
            rows.append(f"{name:8}{scores.positions:10}{cells(scores.outcome)}{cells(scores.best)}")
        return "\n".join(rows + [f"Illegal moves: {self.illegal}"] * bool(self.illegal))


def evaluate(
    agent: Agent,
    positions: int | Positions = 1000,
    *,
    seed: int = 0,
    **options: Unpack[SolverOptions],
) -> Evaluation:
    """Asks an agent for a move in many positions, and compares each with the exact values.

    Args:
        agent: See `Agent`. Its exceptions are raised here.
        positions: What `solve_many` takes, or a number of distinct random positions. These depend
            on the rules alone, so that results compare, and are solved once in a process.
        seed: All that is random in our players and in `rng` follows from this.
        **options: See `SolverOptions`.

    Raises:
        ValueError: If a position is bad, or its game has ended.

    >>> evaluate("perfect", 50).overall.best.share
    1.0
    """
    threads, seed = threads_of(options.get("threads")), seed_of(seed)
    if isinstance(positions, (int, np.integer)):
        variant = variant_of(options, known=SolverOptions)
        count, mover = whole("positions", positions, 1, 10**7), Mover(agent, variant)
        games, exam = _usual_exam(variant, count, solver_for(variant, options), threads)
        boards = boards_of(games)
    else:
        variant, sources = read_many(positions, options, SolverOptions)
        games, mover = _native.Games(variant, sources, 0, threads), Mover(agent, variant)
        boards = boards_of(games)
        if not boards:
            raise ValueError("there are no positions to evaluate on")
        for index, board in enumerate(boards):
            if board.is_over:
                raise ValueError(f"position {index}: the game has ended, so there is no move")
        exam = _native.Exam(solver_for(variant, options), games, threads)
    moves = mover.choose(games, np.ones(len(games), bool), seed, threads).tolist()

    answers: dict[str, list[tuple[int, int]]] = {phase: [] for phase in _PHASES}
    faults, illegal = [], 0
    for index, (board, move) in enumerate(zip(boards, moves)):
        answers[_PHASES[3 * board.ply // variant.cells]].append((index, move))
        values = exam.values(index)
        top, is_legal = max(values), move in board.legal_moves
        illegal += not is_legal
        if not is_legal or values[move] < top:
            loss = (_sign(top) - _sign(values[move]), top - values[move]) if is_legal else (3, 0)
            best = [action for action, value in enumerate(values) if value == top]
            faults.append((loss, Mistake(board, move, best, with_gaps(values))))
    faults.sort(key=lambda fault: fault[0], reverse=True)
    phases = {phase: _scores(exam, part) for phase, part in answers.items()}
    overall = _scores(exam, list(enumerate(moves)))
    return Evaluation(overall, phases, illegal, [mistake for _, mistake in faults])


@functools.lru_cache(maxsize=2)
def _usual_exam(
    variant: Variant, count: int, solver: _native.Solver, threads: int
) -> tuple[_native.Games, _native.Exam]:
    # A seed that nobody's training set is likely to come from.
    seed = int.from_bytes(b"evaluate", "big")
    distinct: dict[Board, None] = {}
    for first in range(0, _DRAWS * count, count):
        if len(distinct) < count:
            drawn = _native.Games.random(variant, (first, count), [], seed, threads)
            distinct.update(dict.fromkeys(boards_of(drawn)))
    games = _native.Games(variant, [board._game for board in distinct][:count])
    return games, _native.Exam(solver, games, threads)


def _scores(exam: _native.Exam, answers: list[tuple[int, int]]) -> Scores:
    outcome, best = (Accuracy(*figures) for figures in exam.grade(answers))
    return Scores(len(answers), outcome, best)


def _sign(score: int) -> int:
    return (score > 0) - (score < 0)
