"""A small UGI engine for the standard board, to start your own from.

    fourward match "ugi:python3 examples/bot.py" level:1 --openings 4

It wins when it can, blocks when it must, and otherwise plays near the centre
without giving a win away. Replace `choose` with something better.
"""

import sys

COLUMNS = "abcdefg"
HEIGHT = 6
CONNECT = 4

Board = list[str]
"""Each column's stones from the bottom up: `r` for the first player, `y` for the second."""


def other(colour: str) -> str:
    return "y" if colour == "r" else "r"


def open_columns(board: Board) -> list[int]:
    return [column for column, stones in enumerate(board) if len(stones) < HEIGHT]


def drop(board: Board, column: int, colour: str) -> Board:
    return [*board[:column], board[column] + colour, *board[column + 1 :]]


def has_line(board: Board, colour: str) -> bool:
    own = {
        (x, y)
        for x, stones in enumerate(board)
        for y, stone in enumerate(stones)
        if stone == colour
    }
    return any(
        all((x + step * dx, y + step * dy) in own for step in range(CONNECT))
        for x, y in own
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
    )


def choose(board: Board, turn: str) -> int:
    def merit(column: int) -> tuple[bool, bool, int]:
        after = drop(board, column, turn)
        replies = (drop(after, reply, other(turn)) for reply in open_columns(after))
        is_safe = not any(has_line(reply, other(turn)) for reply in replies)
        return has_line(after, turn), is_safe, -abs(column - len(COLUMNS) // 2)

    return max(open_columns(board), key=merit)


def read_position(words: list[str]) -> tuple[Board, str]:
    """Read `startpos` or `fen ROWS TURN NUMBER`, and then perhaps `moves ...`."""
    board, turn = [""] * len(COLUMNS), "r"
    if words[0] == "fen":
        turn = words[2]
        for row in reversed(words[1].split("/")):
            cells = "".join(" " * int(c) if c.isdigit() else c for c in row)
            board = [stones + cells[x].strip() for x, stones in enumerate(board)]
    for move in words[words.index("moves") + 1 :] if "moves" in words else []:
        board, turn = drop(board, COLUMNS.index(move), turn), other(turn)
    return board, turn


def result(board: Board) -> str:
    if has_line(board, "r"):
        return "p1win"
    if has_line(board, "y"):
        return "p2win"
    return "none" if open_columns(board) else "draw"


def say(line: str) -> None:
    # Without the flush, the answer would sit in a buffer while the clock runs.
    print(line, flush=True)


def main() -> None:
    board, turn = read_position(["startpos"])
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                say("id name example bot\nugiok")
            case ["isready"]:
                say("readyok")
            case ["position", *words]:
                board, turn = read_position(words)
            case ["go", *_]:
                say(f"bestmove {COLUMNS[choose(board, turn)]}")
            case ["query", "p1turn"]:
                say(f"response {str(turn == 'r').lower()}")
            case ["query", "gameover"]:
                say(f"response {str(result(board) != 'none').lower()}")
            case ["query", "result"]:
                say(f"response {result(board)}")
            case ["quit"]:
                return


if __name__ == "__main__":
    main()
