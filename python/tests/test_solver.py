import functools
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import fourward
from fourward import ILLEGAL, Board

LATE = fourward.random_positions(60, plies=range(22, 36), seed=3)


@functools.cache
def naive_score(board: Board) -> int:
    if board.is_over:
        cells = board.rules["width"] * board.rules["height"]
        return 0 if board.winner is None else -(1 + (cells - board.ply) // 2)
    return max(-naive_score(board.play(move)) for move in board.legal_moves)


def test_published_values() -> None:
    assert fourward.solve("") == 1 and type(fourward.solve("")) is int
    assert fourward.solve("1212121") == -18
    assert fourward.solve("445533", weak=True) == 1
    assert fourward.solve("", width=6, height=4) == -1
    assert fourward.analyze("55466554422442623") == [-4, 0, -4, -4, 0, -7, -12]
    assert fourward.analyze("111111")[0] is None
    assert fourward.analyze("1212121") == [None] * 7


@pytest.mark.parametrize(
    "rules",
    [
        {"width": 4, "height": 3, "connect": 3},
        {"width": 3, "height": 3, "connect": 3, "gravity": 0},
    ],
)
def test_move_values_agree_with_a_naive_search(rules: Any) -> None:
    boards = fourward.random_positions(30, plies=range(5), **rules)
    for board, row in zip(boards, fourward.analyze_many(boards)):
        naive = {move: -naive_score(board.play(move)) for move in board.legal_moves}
        assert row.tolist() == [naive.get(move, ILLEGAL) for move in range(len(row))]


def test_every_form_of_a_batch_gives_the_single_answers() -> None:
    texts, cells = [board.position for board in LATE], np.array(LATE)
    seen = [board.observation() for board in LATE]
    batches: list[Any] = [
        LATE,
        iter(texts),
        np.array(texts),
        np.array(texts, object),
        [board.moves for board in LATE],
        cells,
        cells.reshape(-1, 42).astype(float),
        np.repeat(cells, 2, axis=0)[::2],
        cells[:, :, ::-1],
        seen,
        {key: np.array([one[key] for one in seen]) for key in seen[0]},
    ]
    scores = [fourward.solve(text) for text in texts]
    for batch in batches:
        assert fourward.solve_many(batch).tolist() == scores
    assert fourward.analyze_many(LATE, threads=3).max(axis=1).tolist() == scores
    assert np.array_equal(fourward.solve_many(LATE, weak=True), np.sign(scores))
    assert fourward.solve_many([]).shape == (0,)
    assert fourward.analyze_many(np.zeros((0, 6, 7))).shape == (0, 7)


def test_a_bad_batch_names_its_first_fault(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("fourward._solver._CHUNK", 2000)
    won = ["1212121"] * 3500
    assert fourward.solve_many([*won, "45454"])[-2:].tolist() == [-18, -5]
    with pytest.raises(ValueError, match="^position 3500: move 1: there is no column 8"):
        fourward.solve_many([*won, "8", *["9"] * 1000])
    with pytest.raises(TypeError, match="^position 1: "):
        fourward.solve_many(["4", 4453])
    with pytest.raises(TypeError, match="put it in a list"):
        fourward.solve_many("4453")
    with pytest.raises(ValueError, match=r"shape \(6, 7\), not \(n, 6, 7\).* in a list"):
        fourward.solve_many(np.array(Board()))


def test_limits(tmp_path: Path) -> None:
    with pytest.raises(TimeoutError, match="the score is from -"):
        fourward.solve("", width=9, height=8, time_limit=0.05)
    with pytest.raises(ValueError, match="at most 128"):
        fourward.solve("", width=20, height=20)
    with pytest.raises(ValueError, match="threads"):
        fourward.solve("", threads=0)
    with pytest.raises(FileNotFoundError):
        fourward.solve("", book=tmp_path / "none")
    (tmp_path / "text").write_text("4453")
    with pytest.raises(ValueError, match="text: this is not an opening book"):
        fourward.solve("", book=tmp_path / "text")


def test_random_positions_follow_from_their_seed() -> None:
    boards = fourward.random_positions(1500, plies=[0, 7, 35], seed=9)
    assert {board.ply for board in boards} == {0, 7, 35}
    assert not any(board.is_over for board in boards)
    assert fourward.random_positions(20, plies=[0, 7, 35], seed=9) == boards[:20]
    assert fourward.random_positions(20, plies=[0, 7, 35], seed=8) != boards[:20]


@pytest.mark.parametrize("rules", [{"connect": 2}, {"width": 14, "height": 8}, {"height": 1}])
def test_random_positions_exist_under_any_rules(rules: fourward.Rules) -> None:
    boards = fourward.random_positions(10, **rules)
    assert len(set(boards)) > 3 and not any(board.is_over for board in boards)
