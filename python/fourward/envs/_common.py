"""The spaces, checks and rendering that all the environments have."""

from __future__ import annotations

from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .. import _drawing
from .._arguments import Variant, integer
from .._board import Board, read, wrap

Observation: TypeAlias = dict[str, NDArray[np.int8]]
Frame: TypeAlias = str | NDArray[np.uint8] | None

METADATA: dict[str, Any] = {"render_modes": ["human", "ansi", "rgb_array"], "render_fps": 2}


def observation_space(variant: Variant) -> gymnasium.spaces.Space[Any]:
    def bits(*shape: int) -> gymnasium.spaces.Box:
        return gymnasium.spaces.Box(0, 1, shape, np.int8)

    planes = bits(variant.height, variant.width, 2)
    return gymnasium.spaces.Dict({"observation": planes, "action_mask": bits(variant.actions)})


def starting_board(position: Any, variant: Variant) -> Board:
    board = wrap(read(position, variant))
    if board.is_over:
        raise ValueError("the game has ended, so it cannot be started from")
    return board


def checked_action(action: Any, variant: Variant) -> int:
    number = integer("an action", action)
    if not 0 <= number < variant.actions:
        raise ValueError(f"there is no action {number}; actions are 0 to {variant.actions - 1}")
    return number


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in METADATA["render_modes"]:
        raise ValueError(f"render_mode must be one of {METADATA['render_modes']}, not {mode!r}")
    return mode


def render(board: Board, mode: str | None, scale: int = 4) -> Frame:
    if mode == "rgb_array":
        return _drawing.pixels(board._game, scale)
    if mode == "ansi":
        return str(board)
    if mode == "human":
        print(board, end="\n\n")
    else:
        gymnasium.logger.warn("render() does nothing without a render_mode")
    return None
