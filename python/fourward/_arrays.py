"""Turns boards held in arrays into pictures, which the one position reader takes."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import Variant


def board_shapes(variant: Variant) -> list[tuple[int, ...]]:
    grid = (variant.height, variant.width)
    return [grid, (*grid, 2), (variant.cells,)]


def check_shape(shape: tuple[int, ...], variant: Variant, batched: bool) -> None:
    shapes = board_shapes(variant)
    if shape[batched:] not in shapes:
        lead = "(n, " if batched else "("
        grid, planes, flat = (lead + str(one)[1:] for one in shapes)
        raise ValueError(
            f"the array has shape {shape}, not {grid}, {planes} or {flat}; "
            "give width= and height= for another size"
        )


def pictures(boards: NDArray[Any], variant: Variant, masks: Any = None) -> list[str]:
    """A picture of each board along the first axis. `masks` go with observations."""
    if boards.dtype.kind not in "biuf":
        raise TypeError(f"a board's array must hold numbers, not {boards.dtype}")
    if boards.ndim == 4:
        first, second = _sides_of_planes(boards, masks)
    else:
        first, second = _sides_of_cells(boards.reshape(-1, variant.height, variant.width))
    text = np.full((len(boards), variant.height, variant.width + 1), ord("/"), np.uint8)
    stones = text[:, :, :-1]
    stones[:] = ord(".")
    stones[first], stones[second] = ord("X"), ord("O")
    if variant.height > 1:
        text[:, -1, -1] = ord(" ")
        return text.tobytes().decode().split()
    return [row.tobytes().decode() for row in text]


def _sides_of_cells(cells: NDArray[Any]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    ones, twos, minus_ones = cells == 1, cells == 2, cells == -1
    stray = ~(ones | twos | minus_ones | (cells == 0))
    _refuse(stray, "a cell must be 0 if empty, 1 for the first player, and -1 or 2 for the second")
    mixed = twos & minus_ones.any(axis=(1, 2), keepdims=True)
    _refuse(mixed, "the cells hold both -1 and 2; use one of them for the second player")
    return ones, twos | minus_ones


def _sides_of_planes(
    planes: NDArray[Any], masks: Any
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    _refuse((planes != 0) & (planes != 1), "an observation must hold only 0 and 1")
    own, other = planes[..., 0] == 1, planes[..., 1] == 1
    _refuse(own & other, "a cell holds two stones")
    lead = own.sum(axis=(1, 2)) - other.sum(axis=(1, 2))
    # Between equal counts the first player is to move, and only a waiting observer has no actions.
    is_moving = True if masks is None else np.any(masks, axis=-1) | (own | other).all(axis=(1, 2))
    is_first = ((lead > 0) | ((lead == 0) & is_moving))[:, None, None]
    return np.where(is_first, own, other), np.where(is_first, other, own)


def _refuse(faults: NDArray[np.bool_], cause: str) -> None:
    if faults.any():
        index = np.argwhere(faults)[0][0]
        raise ValueError(f"position {index}: {cause}" if len(faults) > 1 else cause)
