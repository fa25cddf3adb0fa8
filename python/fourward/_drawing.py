"""Boards as pictures: SVG for notebooks, and pixels for videos."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from . import _native

_FRAME = (30, 80, 170)
# Empty, first and second. The stones differ in lightness as well as in hue.
_FILLS = ((255, 255, 255), (255, 210, 63), (200, 40, 50))
_CELL = 32


def svg(game: _native.Game) -> str:
    """The board, with its integer moves above it and a ring on the last move's or winning stones."""
    width, height, _, gravity = game.variant()
    cells, earlier = game.cells(), game.undo()
    before = earlier.cells() if earlier else cells
    ringed = game.winning_cells() or [at for at, old in enumerate(before) if old != cells[at]]
    top = _CELL * 5 // 8 if gravity else 0
    right, bottom = width * _CELL, top + height * _CELL
    parts = [
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{right}" height="{bottom}" role="img" '
            f'viewBox="0 0 {right} {bottom}" font-family="sans-serif" font-size="13" '
            f'text-anchor="middle"><title>{game.position()}</title>'
        ),
        f'<rect y="{top}" width="{right}" height="{bottom - top}" rx="6" fill="rgb{_FRAME}"/>',
    ]
    for at, stone in enumerate(cells):
        x, y = at % width * _CELL + _CELL // 2, top + at // width * _CELL + _CELL // 2
        ring = ' stroke="black" stroke-width="3"' if at in ringed else ""
        parts.append(f'<circle cx="{x}" cy="{y}" r="13" fill="rgb{_FILLS[stone]}"{ring}/>')
        if stone:
            parts.append(_text(x, y + 5, " XO"[stone], "black" if stone == 1 else "white"))
        if at < width if gravity else not stone:
            parts.append(_text(x, 14 if gravity else y + 5, at, "gray"))
    return "".join(parts) + "</svg>"


def _text(x: int, y: int, text: object, colour: str) -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}">{text}</text>'


def pixels(game: _native.Game, scale: int) -> NDArray[np.uint8]:
    """An RGB image. On 7x6 it has the size of `connect_four_v3`'s at this `screen_scaling`."""
    width, height, _, _ = game.variant()
    side, margin = 13 * scale, 4 * scale
    offsets = np.arange(side) - (side - 1) / 2
    disc = np.hypot(offsets[:, None], offsets) < 0.41 * side
    tiles = np.array([np.where(disc[..., None], fill, _FRAME) for fill in _FILLS], np.uint8)
    grid = tiles[np.frombuffer(game.cells(), np.uint8).reshape(height, width)]
    image = np.full((height * side + 2 * margin, width * side + 2 * margin, 3), _FRAME, np.uint8)
    image[margin:-margin, margin:-margin] = grid.swapaxes(1, 2).reshape(-1, width * side, 3)
    return image
