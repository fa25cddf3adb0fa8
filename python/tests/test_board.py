import copy
import pickle
import random
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pyspiel
import pytest

import fourward
from fourward import Board

CELLS = np.zeros((6, 7), np.int8)
CELLS[5, 3] = CELLS[5, 4] = 1
CELLS[4, 3] = CELLS[5, 2] = -1


@pytest.mark.parametrize(
    "position",
    [
        "ddec",
        "1. d1 d2 2. e1 c1",
        "https://connect4.gamesolver.org/en/?pos=4453",
        str(Board("4453")),
        np.str_("4453"),
        [3, 3, 4, 2],
        (np.int64(3), np.uint8(3), 4, np.array(2)),
        np.array([3, 0, 3, 0, 4, 0, 2], np.uint16)[::2],
        CELLS,
        CELLS.tolist(),
        CELLS.ravel().tolist(),
        CELLS % 3,
        CELLS.astype(">f4"),
        np.asfortranarray(CELLS),
        CELLS[::-1].copy()[::-1],
        np.stack([CELLS == 1, CELLS == -1], axis=-1),
        {"board": (CELLS % 3).ravel().tolist(), "mark": 1},
        Board("4453").observation(),
    ],
)
def test_every_form_of_a_position_gives_the_same_board(position: Any) -> None:
    assert Board(position) == Board("4453")
    assert hash(Board(position)) == hash(Board("5344"))
    assert np.array_equal(Board(position), CELLS)


@pytest.mark.parametrize(
    ("position", "error", "words"),
    [
        ([7], ValueError, "move 1: there is no column 7"),
        ([3, -1], ValueError, "move 2: there is no column -1"),
        ([10**30], ValueError, "there is no column"),
        ([3] * 7, ValueError, "move 7: .* full"),
        ([3.0, 3.5], TypeError, "integer"),
        ([True], TypeError, "integer"),
        (4453, TypeError, "text such as '4453'"),
        (None, TypeError, "a position is"),
        (b"4453", TypeError, "a position is"),
        ([0] * 41, ValueError, r"shape \(41,\)"),
        (CELLS.T, ValueError, r"shape \(7, 6\).* swap those axes"),
        (np.zeros((2, 6, 7)), ValueError, "the planes come last"),
        (np.zeros((1, 6, 7, 2)), ValueError, "this is a batch"),
        (np.zeros(84), ValueError, "reshape flattened planes"),
        (CELLS[::-1], ValueError, "empty cell below"),
        (CELLS * 0.5, ValueError, "a cell must be"),
        (CELLS + np.nan, ValueError, "a cell must be"),
        (CELLS.astype(int) * 257, ValueError, "a cell must be"),
        (np.where(CELLS == 1, 2, CELLS), ValueError, "both -1 and 2"),
        (CELLS.astype(complex), TypeError, "numbers"),
        (np.ones((6, 7, 2)), ValueError, "two stones"),
        ({"cells": CELLS}, ValueError, "the key"),
    ],
)
def test_what_is_no_position_is_refused(position: Any, error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        Board(position)


def test_rules_are_checked() -> None:
    with pytest.raises(ValueError, match="1 to 32 columns"):
        Board(width=33)
    with pytest.raises(ValueError, match="height must be at least"):
        Board(height=-1)
    with pytest.raises(TypeError, match="'widht'"):
        Board(widht=8)  # type: ignore[call-arg]
    unclear: list[Any] = [None, "False"]
    for gravity in unclear:
        with pytest.raises(TypeError, match="gravity must be True or False"):
            Board(gravity=gravity)
    with pytest.raises(ValueError, match="the board is 8x6"):
        Board(Board(width=8), width=7)
    with pytest.raises(ValueError, match="moves or cells"):
        Board([0, 1, 2] * 3, width=3, height=3)


@pytest.mark.parametrize("first", [0, 1])
def test_turn_tells_whose_the_planes_are(first: int) -> None:
    board = Board(np.zeros((6, 7)), turn=first)
    for move in 3, 3, 4, 2:
        board = board.play(move)
        seen = board.observation()
        waiting = {"observation": seen["observation"][..., ::-1], "action_mask": np.zeros(7)}
        forms: list[Any] = [seen, seen["observation"], waiting]
        assert all(Board(form, turn=board.turn) == board for form in forms)


def test_text_counts_from_one_and_integers_from_zero() -> None:
    assert Board().play("4") == Board().play(3) == Board("3", zero_based=True) == Board("4")
    assert Board("4453").undo().moves == [3, 3, 4]
    assert Board("M1,2", width=3, height=3, connect=3, gravity=False).moves == [1]


@pytest.mark.parametrize(
    ("position", "winner"),
    [("76654554144", 0), ("7171717", 0), ("112244553", 0), ("6677112", None), ("6172132", None)],
)
def test_lines_at_the_edge(position: str, winner: int | None) -> None:
    assert Board(position).winner == winner


@pytest.mark.parametrize(
    "rules",
    [{}, {"width": 32, "height": 5}, {"height": 1}, {"width": 1}, {"width": 4, "gravity": False}],
)
def test_a_board_reads_back_from_all_that_it_gives(rules: fourward.Rules) -> None:
    rng = random.Random(1)
    for _ in range(4):
        board = Board(**rules)
        while not board.is_over:
            board = board.play(rng.choice(board.legal_moves))
            forms: list[Any] = [board.position, str(board), np.array(board), board.observation()]
            assert all(Board(form, **rules) == board for form in forms)
            assert eval(repr(board)) == board
            assert pickle.loads(pickle.dumps(board)).moves == copy.deepcopy(board).moves
            assert copy.copy(board).moves == board.moves


def test_a_notebook_sees_every_stone_of_a_long_line() -> None:
    circles = ElementTree.fromstring(Board("112244553")._repr_svg_()).findall("{*}circle")
    assert len(circles) == 42
    assert [at for at, one in enumerate(circles) if one.get("stroke")] == [35, 36, 37, 38, 39]


def test_legal_moves_and_results_agree_with_openspiel() -> None:
    rng, game, results = random.Random(2), pyspiel.load_game("connect_four"), set()
    for _ in range(2000):
        state, board = game.new_initial_state(), Board()
        while not state.is_terminal():
            assert board.legal_moves == state.legal_actions()
            assert board.turn == state.current_player()
            move = rng.choice(board.legal_moves)
            state.apply_action(move)
            board = board.play(move)
        assert board.is_over and Board(str(state)) == board
        assert state.returns() == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[board.winner]
        results.add(board.winner)
    assert results == {0, 1, None}
