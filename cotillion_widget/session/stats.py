"""A player's statistics."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ..picture.tables import html_table, text_table
from ..records.saved import Result, Summary, settled
from ..support.optional import optional
from .entry import GameEntry

_COLUMNS = ("game", "seed", "played_at", "helped", "moves", "score", "won")


class Counted(NamedTuple):
    """A game that was played here, and how it counts."""

    summary: Summary
    result: Result

    @property
    def won(self) -> bool:
        """Whether it counts as a win."""
        return self.result.outcome == "won"

    @property
    def helped(self) -> bool:
        """Whether the coach was asked, and for a win, before it."""
        return self.result.helped if self.won else self.summary.helped


def results_of(entries: Iterable[GameEntry]) -> list[Counted]:
    """Return each game that was played here once, whatever its versions, in the streaks' order."""
    games: dict[str, Counted] = {}
    for entry in entries:
        if result := entry.label.result:
            summary = entry.summary
            other = games.get(summary.id)
            if not other or settled(other.result, result) == result:
                games[summary.id] = Counted(summary, result)
    return sorted(games.values(), key=lambda game: game.result.moment)


class Stats:
    """The figures that `table.stats` returns. They display as a small table, by game.

    A game counts once, from the first new move that is made in it here. Its result is fixed when
    it is won, or when it is left for another game.
    """

    def __init__(self, games: Sequence[Counted], latest: Counted | None = None) -> None:
        self._games, self._latest = games, latest or next(reversed(games), None)

    @property
    def played(self) -> int:
        """How many games were played here."""
        return len(self._games)

    @property
    def won(self) -> int:
        """How many games were won."""
        return sum(game.won for game in self._games)

    @property
    def unaided(self) -> int:
        """How many were won with no hint, solver, review or autoplay before the win."""
        return sum(game.won and not game.helped for game in self._games)

    @property
    def streak(self) -> int:
        """How many of the latest games were won. A last one still in play is left out."""
        wins = [game.won for game in self._games if not self._is_in_play(game)]
        return [*reversed(wins), False].index(False)

    def _is_in_play(self, game: Counted) -> bool:
        return game is self._latest and game.result.outcome == "open" and not game.summary.lost

    @property
    def best_streak(self) -> int:
        """The most games that were won in a row."""
        runs = groupby(game.won for game in self._games)
        return max((len(list(run)) for won, run in runs if won), default=0)

    def by_game(self) -> dict[str, Stats]:
        """Return the figures of each game, by its name. Other rules count as another game."""
        groups: dict[str, list[Counted]] = {}
        for game in self._games:
            groups.setdefault(game.summary.title, []).append(game)
        return {title: Stats(games, self._latest) for title, games in groups.items()}

    def to_frame(self) -> Any:
        """Return a pandas DataFrame with a row for each game that was played, oldest first."""
        rows = [
            (s.title, s.seed, s.played_at, game.helped, s.moves, s.score, game.won)
            for game in self._games
            for s in [game.summary]
        ]
        return optional("pandas").DataFrame(rows, columns=_COLUMNS)

    def rows(self) -> list[list[str]]:
        """Return the table that it displays as, headings first."""
        parts = list(self.by_game().items())
        return [["Game", "Played", "Won", "Unaided", "Streak", "Best streak"]] + [
            [title, *(f"{n:,}" for n in (s.played, s.won, s.unaided, s.streak, s.best_streak))]
            for title, s in parts + [("All games", self)] * (len(parts) != 1)
        ]

    def __repr__(self) -> str:
        return text_table(self.rows())

    def _repr_html_(self) -> str:
        return html_table(self.rows())
