import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.parquet as pq
import pytest
from distributed import Client

import fourward

JOB: dict[str, Any] = {"plies": range(20, 34), "seed": 7, "batch_size": 25}


def files(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def labels(folder: Path, **options: Any) -> Any:
    fourward.label(190, folder, **JOB | options)
    return {key: column.tolist() for key, column in fourward.load_labels(folder).items()}


def games(folder: Path, **options: Any) -> Any:
    shift = 3
    players: list[fourward.Agent] = [
        "level:2",
        fourward.Player("random"),
        lambda board: board.legal_moves[shift % len(board.legal_moves)],
        lambda board, rng: rng.choice(board.legal_moves),
    ]
    return fourward.tournament(players, 6, openings=2, seed=1, out=folder, batch_size=5, **options)


def book(folder: Path, **options: Any) -> Any:
    path = fourward.build_book(3, folder, shards=6, width=5, height=4, threads=1, **options)
    return path.read_bytes()


jobs = pytest.mark.parametrize("job", [labels, games, book])


class Relay(Executor):
    """Counts the tasks on their way to another executor, and replaces the fourth."""

    def __init__(self, pool: Executor, fourth: Callable[..., Any] | None = None) -> None:
        self.pool, self.fourth, self.count = pool, fourth, 0

    def submit(self, work: Any, /, *arguments: Any, **keywords: Any) -> Future[Any]:
        self.count += 1
        if self.count == 4 and self.fourth:
            return self.pool.submit(self.fourth, work, *arguments)
        return self.pool.submit(work, *arguments)


@pytest.fixture(scope="module")
def processes() -> Iterator[Executor]:
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@jobs
def test_every_executor_gives_the_local_results(
    job: Any, client: Client, processes: Executor, tmp_path: Path
) -> None:
    local = job(tmp_path / "local")
    with ThreadPoolExecutor(3) as threads:
        for index, executor in enumerate([threads, processes, client]):
            assert job(tmp_path / str(index), executor=executor) == local


@jobs
def test_a_dask_worker_is_killed_midway(job: Any, client: Client, tmp_path: Path) -> None:
    victim = tmp_path / "victim"

    def die_once(work: Any, *arguments: Any) -> Any:
        if not victim.exists():
            victim.write_text(str(os.getpid()))
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        return work(*arguments)

    client.wait_for_workers(2, timeout=60)
    executor = Relay(client.get_executor(pure=False), die_once)
    assert job(tmp_path / "cluster", executor=executor) == job(tmp_path / "local")
    assert int(victim.read_text()) != os.getpid()


@jobs
def test_finished_batches_survive_a_restart(job: Any, tmp_path: Path) -> None:
    with ThreadPoolExecutor(1) as pool:
        first, second, third = Relay(pool, lambda *_: 1 // 0), Relay(pool), Relay(pool)
        with pytest.raises(ZeroDivisionError):
            job(tmp_path / "out", executor=first)
        assert job(tmp_path / "out", executor=second) == job(tmp_path / "local")
        job(tmp_path / "out", executor=third)
    assert 1 <= second.count <= first.count - 3 and third.count == 0


def test_a_worker_with_another_release_is_refused(tmp_path: Path) -> None:
    with ThreadPoolExecutor(1) as pool, pytest.raises(ValueError, match="the caller 0.0.1"):
        labels(tmp_path, executor=Relay(pool, lambda work, _, *rest: work("0.0.1", *rest)))


@pytest.mark.parametrize("format", ["npz", "parquet"])
def test_labels_are_the_solvers_values(format: Any, tmp_path: Path) -> None:
    boards = [*fourward.random_positions(40, plies=28), fourward.Board("1212121")]
    paths = fourward.label(boards, tmp_path, format=format, batch_size=16)
    assert [path.name for path in paths] == [f"part-0000{index}.{format}" for index in range(3)]
    data = fourward.load_labels(tmp_path)
    assert data["position"].tolist() == [board.position for board in boards]
    assert np.array_equal(data["observation"], [one.observation()["observation"] for one in boards])
    assert np.array_equal(data["score"], fourward.solve_many(boards))
    assert np.array_equal(data["move_values"], fourward.analyze_many(boards))
    if format == "parquet":
        assert pq.read_table(tmp_path)["move_values"].to_pylist() == data["move_values"].tolist()


def test_the_batch_size_changes_no_label(tmp_path: Path) -> None:
    assert labels(tmp_path / "a") == labels(tmp_path / "b", batch_size=1000)


def test_half_written_batches_are_never_believed(tmp_path: Path) -> None:
    whole = labels(tmp_path)
    parts, ledger = sorted(tmp_path.glob("part-*")), tmp_path / "_finished.txt"
    parts[0].write_bytes(parts[0].read_bytes()[:-20])
    parts[1].write_bytes(parts[2].read_bytes())
    parts[3].unlink()
    ledger.write_bytes(ledger.read_bytes()[:-9])
    with pytest.raises(ValueError, match="part-00000.npz is missing or damaged"):
        fourward.load_labels(tmp_path)
    with ThreadPoolExecutor(1) as pool:
        relay = Relay(pool)
        assert labels(tmp_path, executor=relay) == whole
    assert relay.count == 4


def test_a_folder_with_anything_else_is_refused_untouched(tmp_path: Path) -> None:
    def refused(words: str, job: Any, **options: Any) -> None:
        before = files(tmp_path)
        with pytest.raises(ValueError, match=words):
            job(tmp_path, **options)
        assert files(tmp_path) == before

    labels(tmp_path)
    refused("seed is 7, not 8", labels, seed=8)
    refused("width is 7, not 6", labels, width=6)
    refused("different job", book)
    refused("different job", games)
    manifest = tmp_path / "_fourward.json"
    manifest.write_text(manifest.read_text().replace('"version": 1', '"version": 2'))
    refused("version 2", labels)
    manifest.write_text("[")
    refused("damaged", labels)
    manifest.unlink()
    refused("other files", labels)


def test_a_job_that_cannot_run_leaves_no_folder(tmp_path: Path) -> None:
    out = tmp_path / "out"
    with pytest.raises(ValueError, match="position 1"):
        fourward.label(["4", "8"], out)
    with pytest.raises(ValueError, match="at most 128"):
        fourward.label(5, out, width=30)
    with pytest.raises(ValueError, match="seldom"):
        fourward.label(5, out, plies=30, connect=2)
    with pytest.raises(ValueError, match="only up to ply"):
        fourward.build_book(70, out, width=12, height=9)
    for job in labels, games, book:
        with pytest.raises(TypeError, match=r"fourward\[dask\]"):
            job(out, executor="tcp://127.0.0.1:1")
    assert not out.exists()


def test_a_book_gives_the_same_answers_as_none(tmp_path: Path) -> None:
    boards = fourward.random_positions(60, plies=range(6), width=5, height=4)
    path = fourward.build_book(4, tmp_path, shards=3, width=5, height=4)
    with_book = fourward.analyze_many(boards, book=path)
    assert np.array_equal(with_book, fourward.analyze_many(boards, book=False))
