import copy
import csv
import functools
import math
import pickle
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

import kaggle_environments
import numpy as np
import pytest
from kaggle_environments.envs.connectx import connectx

import fourward
from fourward import Board, Player


def leftmost(board: Board) -> int:
    return board.legal_moves[0]


def wanderer(board: Board, rng: np.random.Generator) -> int:
    return int(rng.choice(board.legal_moves))


@pytest.mark.parametrize(
    ("spec", "configuration"),
    [("perfect", {}), ("level:6", {"columns": 9, "rows": 7, "inarow": 5})],
)
def test_our_player_wins_inside_kaggle_environments(spec: str, configuration: Any) -> None:
    for side in 0, 1:
        env = kaggle_environments.make("connectx", configuration, debug=True)
        agents = [Player(spec), lambda observation: observation.board.index(0) % 7]
        last = env.run(agents[::-1] if side else agents)[-1]
        assert [state.status for state in last] == ["DONE", "DONE"]
        assert last[side].reward == 1


def test_a_connectx_agent_sees_what_kaggle_would_show_it() -> None:
    seen: list[Any] = []

    def agent(observation: Any, configuration: Any) -> int:
        seen.append((dict(observation), dict(configuration)))
        return int(next(at for at in range(configuration.columns) if not observation.board[at]))

    kaggle_environments.make("connectx").run([agent, agent])
    theirs = seen.copy()
    seen.clear()
    fourward.match(agent, agent, 1, swap=False)
    assert seen == theirs
    result = fourward.match("perfect", connectx.random_agent, 2)
    assert result.wins == 2 and not any(game.forfeit for game in result.games)


def test_every_board_of_a_kaggle_replay_has_the_right_turn() -> None:
    for moves in "1212121", "12123272":
        board = Board(moves)

        def agent(obs: Any, moves: list[int] = board.moves) -> int:
            return moves[np.count_nonzero(obs.board)]

        steps = kaggle_environments.make("connectx").run([lambda obs: agent(obs)] * 2)
        seen = [Board(step[0].observation) for step in steps]
        assert seen == [Board(moves[:ply]) for ply in range(len(moves) + 1)]
        assert Board({**steps[-1][0].observation, "mark": 2}) == board
    assert Board({"board": [0] * 42, "mark": 1}, turn=1).turn == 1


def test_agents_as_people_write_them_for_kaggle_and_pettingzoo() -> None:
    def looks_ahead(obs: Any, config: Any) -> int:
        twin = copy.deepcopy(obs)
        twin.board = twin.board[: config["columns"]]
        assert len(twin["board"]) == 7 and len(obs.board) == 42
        return int(twin.board.index(0))

    def policy(observation: Any) -> int:
        assert list(observation) == ["observation", "action_mask"]
        return int(observation["action_mask"].argmax())

    agents: list[fourward.Agent] = [
        looks_ahead,
        policy,
        lambda obs: obs.board.index(0),
        lambda obs: obs["board"].index(0),
        lambda obs: copy.deepcopy(obs).get("board").index(0),
    ]
    expected = fourward.evaluate(leftmost, 20).mistakes
    for agent in agents:
        assert fourward.evaluate(agent, 20).mistakes == expected
    with pytest.raises(TypeError, match="needs 'depth' as well as a board"):
        fourward.evaluate(lambda board, depth: 0, 20)


def test_a_match_has_the_games_of_the_command(tmp_path: Path) -> None:
    words = [
        "match",
        "level:2",
        "random",
        "--games",
        "10",
        "--openings",
        "3",
        "--seed",
        "5",
        "--csv",
    ]
    subprocess.run([sys.executable, "-m", "fourward", *words, tmp_path / "a.csv"], check=True)
    rows = csv.DictReader((tmp_path / "a.csv").read_text().splitlines())
    games = fourward.match("level:2", Player("random"), 10, openings=3, seed=5).games
    assert [(game.first, game.board.position) for game in games] == [
        (row["first"], row["moves"]) for row in rows
    ]


def test_any_callable_is_a_player() -> None:
    class Model:
        def __call__(self, *inputs: Board) -> np.integer[Any]:
            return np.uint8(leftmost(*inputs))

        def act(self, board: Board, depth: int = 3) -> int:
            return leftmost(board)

    agents: list[Any] = [leftmost, Model(), Model().act, functools.partial(Model().act, depth=1)]
    results = [fourward.match(agent, "rules", 4, openings=["4", [0]]) for agent in agents]
    assert len({tuple(game.board for game in result.games) for result in results}) == 1
    assert [game.board.moves[0] for game in results[0].games] == [3, 3, 0, 0]


def test_functions_run_on_the_calling_thread_and_follow_the_seed() -> None:
    threads = set()

    def agent(board: Board, rng: np.random.Generator) -> int:
        threads.add(threading.current_thread())
        return wanderer(board, rng)

    one, same, other = (
        fourward.match(agent, "random", 20, seed=seed, threads=count)
        for seed, count in [(1, 1), (1, 4), (2, 1)]
    )
    assert one == same != other
    assert len({game.board for game in one.games}) == 20
    assert threads == {threading.current_thread()}


def test_an_illegal_move_forfeits() -> None:
    result = fourward.match(lambda board: 7, "random", 2)
    assert (result.losses, result.elo) == (2, -math.inf)
    assert "there is no column 7" in str(result)


def test_an_exception_is_raised_and_never_kept_as_a_result(tmp_path: Path) -> None:
    faults = [KeyError("weights")]

    def fragile(board: Board) -> int:
        if faults and board.ply > 5:
            raise faults[0]
        return leftmost(board)

    players: list[fourward.Agent] = ["rules", "random", fragile]
    with pytest.raises(KeyError) as raised:
        fourward.tournament(players, out=tmp_path, threads=2)
    assert raised.value is faults[0] and raised.traceback[-1].name == "fragile"
    lenient = fourward.tournament(players, forfeit_on_error=True)
    assert "KeyError('weights')" in {game.forfeit for game in lenient.games}
    faults.clear()
    assert fourward.tournament(players, out=tmp_path) == fourward.tournament(players)


@pytest.mark.parametrize("move", [None, 3.0, "4", True, np.array([3, 4])])
def test_a_move_must_be_an_integer(move: Any) -> None:
    with pytest.raises(TypeError, match="the move of <lambda> must be an integer"):
        fourward.match(lambda board: move, "random")


def test_a_tournament_refuses_a_changed_function(tmp_path: Path) -> None:
    def linear(weights: Any) -> fourward.Agent:
        return lambda board: max(board.legal_moves, key=lambda move: weights[move])

    def play(agent: fourward.Agent) -> fourward.TournamentResult:
        return fourward.tournament({"mine": agent, "best": "level:4"}, out=tmp_path)

    result = play(linear(np.arange(7)))
    assert [(line.name, line.score) for line in result.standings] == [("best", 2), ("mine", 0)]
    journal = (tmp_path / "journal.jsonl").read_bytes()
    assert play(linear(np.arange(7))) == result
    for changed in linear(-np.arange(7)), leftmost:
        with pytest.raises(ValueError, match='"mine" has changed'):
            play(changed)
    assert (tmp_path / "journal.jsonl").read_bytes() == journal


def test_a_random_player_varies_on_boards_without_a_history() -> None:
    player = Player("random", seed=1)
    twin = pickle.loads(pickle.dumps(player))
    moves = [player(np.zeros((6, 7))) for _ in range(60)]
    assert set(moves) == set(range(7)) and moves == [twin("") for _ in moves]
    with pytest.raises(ValueError, match="there is no player"):
        Player("prefect")
    with pytest.raises(ValueError, match="the game has ended"):
        player("1212121")


def test_evaluate_agrees_with_a_count_from_the_move_values() -> None:
    boards = fourward.random_positions(150, plies=range(12, 34), seed=4)
    report = fourward.evaluate(leftmost, boards)
    rows = [[v for v in fourward.analyze(board) if v is not None] for board in boards]
    outcomes = [np.sign(row).tolist() for row in rows]
    for accuracy, worths in (report.overall.best, rows), (report.overall.outcome, outcomes):
        telling = [row for row in worths if min(row) < max(row)]
        assert accuracy.positions == len(telling)
        assert accuracy.share == pytest.approx(np.mean([row[0] == max(row) for row in telling]))
        chances = [row.count(max(row)) / len(row) for row in telling]
        assert accuracy.random_share == pytest.approx(np.mean(chances))
    assert report.phases["opening"].positions == sum(board.ply < 14 for board in boards)
    assert report.phases["end"].positions == sum(board.ply >= 28 for board in boards)
    assert len(report.mistakes) == report.overall.best.wrong
    worst = report.mistakes[0]
    assert fourward.solve(worst.board) > 0 and fourward.solve(worst.board.play(worst.played)) > 0
    assert repr(worst.board) in str(report) and report._repr_html_().count("<svg") == 5


def test_evaluate_at_the_extremes() -> None:
    perfect = fourward.evaluate("perfect", 100, width=5, height=4)
    assert (perfect.overall.positions, perfect.overall.best.share, perfect.mistakes) == (100, 1, [])
    lost = fourward.evaluate(lambda board: -1, ["45454"])
    assert (lost.illegal, lost.overall.best.share) == (1, 0) and "is illegal" in str(lost)
    assert math.isnan(lost.overall.outcome.share)
    with pytest.raises(ValueError, match="position 1: the game has ended"):
        fourward.evaluate("random", ["4", "1212121"])
