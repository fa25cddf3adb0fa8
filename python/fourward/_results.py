"""What matches and tournaments return."""

from __future__ import annotations

from dataclasses import dataclass, field

from ._board import Board


@dataclass(frozen=True)
class GameRecord:
    """A game of a match or a tournament.

    Attributes:
        first: The name of the first player.
        second: The name of the second.
        board: The last position, with all the moves.
        winner: The side that won, on the board or by a forfeit: 0, 1, or `None` for a draw.
        forfeit: Why the loser forfeited, if it did.
        seconds: How long each side thought. Records that differ only in this are equal.
    """

    first: str
    second: str
    board: Board
    winner: int | None
    forfeit: str | None
    seconds: tuple[float, float] = field(compare=False)


@dataclass(frozen=True)
class MatchResult:
    """How the first of two players did. Print it for a summary.

    Attributes:
        wins: Its wins.
        draws: Its draws.
        losses: Its losses.
        elo: The Elo difference that predicts its score; infinite if it won or lost every game.
        elo_interval: The 95% interval of that, over pairs of games.
        games: Every game, in order.
    """

    wins: int
    draws: int
    losses: int
    elo: float
    elo_interval: tuple[float, float]
    games: list[GameRecord] = field(repr=False)

    def __str__(self) -> str:
        lower, upper = self.elo_interval
        lines = [
            (
                f"{self.games[0].first} against {self.games[0].second}: "
                f"{self.wins} won, {self.draws} drawn, {self.losses} lost"
            ),
            f"Elo {self.elo:+.0f}, from {lower:+.0f} to {upper:+.0f} with 95% confidence",
        ]
        distinct = len({(game.first, game.board.position) for game in self.games})
        if 2 * distinct <= len(self.games):
            lines.append(f"Only {distinct} games differ; give openings= for a real sample.")
        if forfeits := [game.forfeit for game in self.games if game.forfeit]:
            lines.append(f"Forfeits: {len(forfeits)}. The first: {forfeits[0]}")
        return "\n".join(lines)


@dataclass(frozen=True)
class Standing:
    """A player's line in the standings.

    Attributes:
        rank: Counted from 1; equal scores share the better rank.
        name: Unique in the tournament.
        wins: Its wins.
        draws: Its draws.
        losses: Its losses.
        forfeits: The losses that were forfeits.
        score: Wins plus half the draws.
        elo: Its rating, with 0 as the mean.
    """

    rank: int
    name: str
    wins: int
    draws: int
    losses: int
    forfeits: int
    score: float
    elo: float


@dataclass(frozen=True)
class TournamentResult:
    """A finished round robin. Print it for a table.

    Attributes:
        standings: The players, best first.
        games: Every game, in the schedule's order.
    """

    standings: list[Standing]
    games: list[GameRecord] = field(repr=False)

    def __str__(self) -> str:
        width = max(4, *(len(line.name) for line in self.standings))
        rows = [f"rank  {'name':{width}}   wins  draws losses forfeits   score    Elo"]
        rows += [
            f"{line.rank:4}  {line.name:{width}} {line.wins:6} {line.draws:6} {line.losses:6} "
            f"{line.forfeits:8} {line.score:7.1f} {round(line.elo):+6}"
            for line in self.standings
        ]
        return "\n".join(rows)
