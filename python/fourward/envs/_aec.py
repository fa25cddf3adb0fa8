"""The PettingZoo environment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
import pettingzoo
from numpy.typing import NDArray
from pettingzoo.utils.env_logger import EnvLogger

from .._arguments import Rules, variant_of, whole
from .._board import Board
from .._solver import ILLEGAL, analyze_many, solver_for
from . import _common
from ._common import Frame, Observation

if TYPE_CHECKING:
    from typing_extensions import Unpack


class AECEnv(pettingzoo.AECEnv[str, Observation, Any]):
    """What `env` returns."""

    metadata = _common.METADATA | {"name": "fourward_v0", "is_parallelizable": False}

    def __init__(
        self,
        render_mode: str | None = None,
        screen_scaling: int = 9,
        *,
        move_values: bool = False,
        **rules: Unpack[Rules],
    ) -> None:
        self._variant = variant = variant_of(rules)
        self._gives_values = move_values
        if move_values:
            solver_for(variant, {})
        self.render_mode = _common.checked_render_mode(render_mode)
        self.screen_scaling = whole("screen_scaling", screen_scaling, 1, 100)
        self.possible_agents = agents = ["player_0", "player_1"]
        self.action_spaces = {agent: gymnasium.spaces.Discrete(variant.actions) for agent in agents}
        self.observation_spaces = {agent: _common.observation_space(variant) for agent in agents}
        self.reset()

    @property
    def board(self) -> Board:
        """The position now."""
        return self._board

    def observation_space(self, agent: str) -> gymnasium.spaces.Space[Any]:
        """The same for both agents."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.spaces.Space[Any]:
        """The columns from 0, or without gravity the cells."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts from the empty board, or from `options["position"]`. Nothing here is random."""
        self._board = _common.starting_board((options or {}).get("position", ""), self._variant)
        self._has_ended = False
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._pass_turn()

    def observe(self, agent: str) -> Observation:
        """The agent's stones in plane 0. Its mask is all zero while it waits."""
        planes, mask = self._board._game.observe(self.possible_agents.index(agent))
        if agent != self.agent_selection:
            mask.fill(0)
        return {"observation": planes, "action_mask": mask}

    def step(self, action: Any) -> None:
        """Plays for the selected agent. Once the game has ended, each agent steps with `None`."""
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
            return
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        move = _common.checked_action(action, self._variant)
        try:
            self._board = self._board.play(move)
        except ValueError:
            EnvLogger.warn_on_illegal_move()
            self._end({mover: -1})
            # `connect_four_v3` also reports an illegal move as a truncation.
            self.truncations = dict.fromkeys(self.agents, True)
            self._pass_turn()
            self._deads_step_first()
            return
        if self._board.winner is not None:
            self._end(dict.fromkeys(self.agents, -1) | {mover: 1})
        elif self._board.is_over:
            self._end({})
        self._pass_turn()
        if self.render_mode == "human":
            self.render()

    def move_values(self) -> NDArray[np.int16]:
        """The exact score of each action for the agent to move, or `ILLEGAL`."""
        if self._has_ended:
            return self._no_values()
        values: NDArray[np.int16] = analyze_many([self._board])[0]
        return values

    def render(self) -> Frame:
        """Prints the board, or returns it as text or as an image, by `render_mode`."""
        return _common.render(self._board, self.render_mode, self.screen_scaling)

    def close(self) -> None:
        """There is nothing to release."""

    def _end(self, rewards: dict[str, int]) -> None:
        self._has_ended = True
        self.terminations = dict.fromkeys(self.agents, True)
        self.rewards.update(rewards)
        self._accumulate_rewards()

    def _pass_turn(self) -> None:
        self.agent_selection = self.possible_agents[self._board.turn]
        self.infos = {agent: {} for agent in self.agents}
        if self._gives_values:
            for agent, info in self.infos.items():
                is_moving = agent == self.agent_selection
                info["move_values"] = self.move_values() if is_moving else self._no_values()

    def _no_values(self) -> NDArray[np.int16]:
        return np.full(self._variant.actions, ILLEGAL, np.int16)


def env(
    render_mode: str | None = None,
    screen_scaling: int = 9,
    *,
    move_values: bool = False,
    **rules: Unpack[Rules],
) -> AECEnv:
    """A drop-in for PettingZoo's `connect_four_v3`, on any board.

    Observations, masks and rewards are the same. An action on a full column ends the game, with
    -1 for the mover and 0 for the other.

    Args:
        render_mode: `"rgb_array"`, `"ansi"`, or `"human"`, which prints the board.
        screen_scaling: The size of an image.
        move_values: Put `AECEnv.move_values()` in each info, under `"move_values"`.
        **rules: See `Rules`.
    """
    return AECEnv(render_mode, screen_scaling, move_values=move_values, **rules)
