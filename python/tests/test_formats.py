"""The files in `formats` were written by earlier versions. They must read, and never change."""

import pickle
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import fourward
from fourward import Board

KEPT = Path(__file__).parent / "formats" / "v1"


def copy_of(name: str, tmp_path: Path) -> Path:
    return Path(shutil.copytree(KEPT / name, tmp_path / name))


def test_pickles_of_boards() -> None:
    contents = (KEPT / "boards.pickle").read_bytes()
    usual, set_up, free = pickle.loads(contents)
    assert usual.moves == [3, 3, 4, 2]
    assert (set_up.moves, set_up.turn, set_up.ply) == ([0], 0, 2)
    assert (free.moves, free.rules["gravity"], free.rules["width"]) == ([4, 0], False, 3)
    with pytest.raises(ValueError, match="version 2"):
        pickle.loads(contents.replace(b"(I1\n", b"(I2\n"))


def test_pickles_of_players() -> None:
    contents = (KEPT / "player.pickle").read_bytes()
    assert pickle.loads(contents)("45454") == 3
    with pytest.raises(ValueError, match="version 2"):
        pickle.loads(contents.replace(b"(I1\n", b"(I2\n"))


@pytest.mark.parametrize("format", ["npz", "parquet"])
def test_labels_read_and_go_on_with_the_same_positions(format: Any, tmp_path: Path) -> None:
    kept = fourward.load_labels(KEPT / format)
    assert list(kept) == ["position", "observation", "score", "move_values"]
    assert np.array_equal(kept["move_values"], fourward.analyze_many(kept["observation"]))
    folder = copy_of(format, tmp_path)
    first, second = sorted(folder.glob("part-*"))
    second.unlink()
    written = first.stat().st_mtime_ns
    fourward.label(4, folder, format=format, plies=range(24, 30), batch_size=2)
    np.testing.assert_equal(fourward.load_labels(folder), kept)
    assert first.stat().st_mtime_ns == written


def test_a_book_goes_on_from_its_first_shard(tmp_path: Path) -> None:
    folder = copy_of("book", tmp_path)
    written = (folder / "shard-00000.book").stat().st_mtime_ns
    book = fourward.build_book(2, folder, shards=2, width=4, height=4)
    assert (folder / "shard-00000.book").stat().st_mtime_ns == written
    board = Board(width=4, height=4)
    assert fourward.analyze(board, book=book) == fourward.analyze(board, book=False)


def test_a_tournament_goes_on_from_its_first_game(tmp_path: Path) -> None:
    players = ["rules", "random"]
    resumed = fourward.tournament(players, out=copy_of("tournament", tmp_path))
    assert resumed == fourward.tournament(players)
    kept = (KEPT / "tournament" / "journal.jsonl").read_bytes()
    assert (tmp_path / "tournament" / "journal.jsonl").read_bytes().startswith(kept)
