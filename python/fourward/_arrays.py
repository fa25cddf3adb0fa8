"""Turns boards held in arrays into pictures, which the one position reader takes."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arguments import Variant


def check_shape(shape: tuple[int, ...], variant: Variant, batched: bool) -> None:
    rows, columns = grid = (variant.height, variant.width)
    shapes = [grid, (*grid, 2), (variant.cells,)]
    if shape[batched:] in shapes:
        return
    turned = "boards have rows before columns, so swap those axes, or give width= and height="
    remedies: dict[tuple[int, ...], str] = {
        (columns, rows): turned,
        (columns, rows, 2): turned,
        (2, *grid): "the planes come last, so use numpy.moveaxis(array, -3, -1)",
        (2 * variant.cells,): "reshape flattened planes",
    }
    remedy = remedies.get(shape[batched:], "give width= and height= for another size")
    if batched and shape in shapes:
        remedy = "put a single board in a list"
    if not batched and shape[1:] in shapes and shape not in remedies:
        remedy = "this is a batch, which solve_many and analyze_many take"
    names = [f"(n, {', '.join(map(str, one))})" if batched else one for one in shapes]
    raise ValueError(
        f"the array has shape {shape}, not {names[0]}, {names[1]} or {names[2]}; {remedy}"
    )


def pictures(
    boards: NDArray[Any], variant: Variant, masks: Any = None, turn: int | None = None
) -> list[str]:
    """A picture of each board along the first axis. `masks` and `turn` tell whose planes are."""
    if boards.dtype.kind not in "biuf":
        raise TypeError(f"a board's array must hold numbers, not {boards.dtype}")
    if boards.ndim == 4:
        first, second = _sides_of_planes(boards, masks, turn)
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
    planes: NDArray[Any], masks: Any, turn: int | None
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    _refuse((planes != 0) & (planes != 1), "an observation must hold only 0 and 1")
    own, other = planes[..., 0] == 1, planes[..., 1] == 1
    _refuse(own & other, "a cell holds two stones")
    lead = own.sum(axis=(1, 2)) - other.sum(axis=(1, 2))
    is_moving = lead <= 0
    if masks is not None:
        # Only a waiting observer has no actions, until the board is full.
        is_moving = np.where((own | other).all(axis=(1, 2)), is_moving, np.any(masks, axis=-1))
    if turn is None:
        # Between equal counts the first player is to move.
        is_first = (lead > 0) | ((lead == 0) & is_moving)
    else:
        is_first = is_moving == (turn == 0)
    is_first = is_first[:, None, None]
    return np.where(is_first, own, other), np.where(is_first, other, own)


def _refuse(faults: NDArray[np.bool_], cause: str) -> None:
    if faults.any():
        index = np.argwhere(faults)[0][0]
        raise ValueError(f"position {index}: {cause}" if len(faults) > 1 else cause)
