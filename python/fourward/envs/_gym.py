"""The Gymnasium environment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .._arguments import Rules, variant_of, whole
from .._board import Board, wrap
from .._players import Agent
from . import _common
from ._common import Observation
from ._tables import Tables

if TYPE_CHECKING:
    from typing_extensions import Unpack


class GymEnv(gymnasium.Env[Observation, Any]):
    """A Gymnasium environment in which a step is the agent's move and the opponent's reply.

    Observations are those of `env`. The reward is 1 for a win, -1 for a loss and otherwise 0. An
    action on a full column ends the game, with -1 for the mover and 0 for the other. An info has
    the observer's `"side"`, and whether an `"illegal_move"` ended the game.

    Args:
        opponent: See `Agent`. With `None` the agent plays both sides: a step is one move, the
            reward is the mover's, and the observation is for the side that moves next.
        side: 0 if the agent moves first, 1 if second; by default, drawn for each game.
        openings: Start each game after this many random plies.
        move_values: Put `move_values()` in each info, under `"move_values"`.
        render_mode: `"rgb_array"`, `"ansi"`, or `"human"`, which prints the board.
        threads: The threads for the solver; all cores by default.
        **rules: See `Rules`.
    """

    metadata = _common.METADATA.copy()

    def __init__(
        self,
        opponent: Agent | None = "random",
        *,
        side: int | None = None,
        openings: int = 0,
        move_values: bool = False,
        render_mode: str | None = None,
        threads: int | None = None,
        **rules: Unpack[Rules],
    ) -> None:
        variant = variant_of(rules)
        self._tables = Tables(1, variant, opponent, side, openings, move_values, threads)
        self.render_mode = _common.checked_render_mode(render_mode)
        self.observation_space = _common.observation_space(variant)
        self.action_space = gymnasium.spaces.Discrete(variant.actions)

    @property
    def board(self) -> Board:
        """The position now."""
        return wrap(self._tables.games.get(0))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts a game. In `options["position"]` the agent has the move, unless `side` is set."""
        super().reset(seed=None if seed is None else whole("seed", seed, most=2**128))
        self._tables.start(np.ones(1, bool), self.np_random, (options or {}).get("position"))
        return self._observe()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays a move, counted from 0, and the reply to it. No game is ever truncated."""
        tables = self._tables
        if not tables.is_ready or tables.ended[0]:
            raise gymnasium.error.ResetNeeded("no game is in play; call reset()")
        actions = np.array([_common.checked_action(action, tables.variant)], np.int64)
        [reward] = tables.play(actions, ~tables.ended, self.np_random)
        observation, info = self._observe()
        return observation, float(reward), bool(tables.ended[0]), False, info

    def move_values(self) -> NDArray[np.int16]:
        """The exact score of each action for the agent, or `ILLEGAL`."""
        return self._tables.move_values().reshape(-1)

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's mask, under the name that sb3-contrib's `MaskablePPO` asks for."""
        return self._tables.action_masks().reshape(-1)

    def render(self) -> Any:
        """Prints the board, or returns it as text or as an image, by `render_mode`."""
        return _common.render(self.board, self.render_mode)

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        observations, infos = self._tables.observe()
        info = {key: rows[0] if rows.ndim > 1 else rows.item() for key, rows in infos.items()}
        return {key: rows[0] for key, rows in observations.items()}, info
