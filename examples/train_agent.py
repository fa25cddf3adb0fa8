"""Trains a small network by self-play Q-learning, and scores it against the solver."""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

import fourward

Array = NDArray[Any]
BOARDS, HIDDEN, EXPLORATION, DISCOUNT, RATE = 512, 128, 0.2, 0.9, 0.01

rng = np.random.default_rng(0)
weights = [rng.normal(0, 0.1, shape).astype(np.float32) for shape in [(85, HIDDEN), (HIDDEN, 7)]]


def forward(observation: dict[str, Array]) -> tuple[Array, Array, Array]:
    """The inputs, the hidden layer, and the value of each legal move."""
    planes = observation["observation"].reshape(-1, 84)
    inputs = np.hstack([planes, np.ones((len(planes), 1))], dtype=np.float32)
    hidden = np.maximum(inputs @ weights[0], 0)
    return inputs, hidden, np.where(observation["action_mask"], hidden @ weights[1], -9)


def agent(board: fourward.Board) -> int:
    return int(forward(board.observation())[2].argmax())


def train(steps: int) -> None:
    env = fourward.VectorEnv(BOARDS, opponent=None, openings=4)
    inputs, hidden, values = forward(env.reset(seed=0)[0])
    rows, ended = np.arange(BOARDS), np.zeros(BOARDS, bool)
    squares = [np.full_like(matrix, 1e-3) for matrix in weights]
    for step in range(steps):
        explores = rng.random((BOARDS, 1)) < EXPLORATION
        actions = (values + explores * rng.uniform(0, 5, values.shape)).argmax(axis=1)
        # A board that has ended spends this step on starting again.
        in_play = ~ended
        observation, rewards, ended, _, _ = env.step(actions)
        following = forward(observation)
        # The next position is the other side's, so its value counts against the mover.
        targets = np.where(ended, rewards, -DISCOUNT * following[2].max(axis=1))
        errors = np.zeros_like(values)
        errors[rows, actions] = in_play * (values[rows, actions] - targets) / BOARDS
        gradients = [inputs.T @ (errors @ weights[1].T * (hidden > 0)), hidden.T @ errors]
        for matrix, square, gradient in zip(weights, squares, gradients):
            square += 0.01 * (gradient**2 - square)
            matrix -= RATE * (1 - step / steps) * gradient / np.sqrt(square + 1e-12)
        inputs, hidden, values = following


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000)
    train(parser.parse_args().steps)
    report = fourward.evaluate(agent, 500)
    print(report, fourward.match(agent, "random", 200), sep="\n\n")
    if report.overall.best.share < report.overall.best.random_share + 0.1:
        raise SystemExit("The network is hardly better than chance; train it for more steps.")
