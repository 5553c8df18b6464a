"""How a player is doing."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ..optional import optional
from ..picture.tables import html_table, text_table
from ..records.filed import Summary


class Stats:
    """What `table.stats` returns. It displays as a small table, by game.

    A game counts once, from its first move, and is won if any of its lines is.
    """

    def __init__(self, games: Sequence[Summary], unfinished: Summary | None = None) -> None:
        self._games, self._unfinished = games, unfinished

    @property
    def played(self) -> int:
        """How many games have a move."""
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
        wins = [game.won for game in self._games if game.won or game is not self._unfinished]
        return [*reversed(wins), False].index(False)

    @property
    def best_streak(self) -> int:
        """The most games that were won in a row."""
        runs = groupby(game.won for game in self._games)
        return max((len(list(run)) for won, run in runs if won), default=0)

    def by_game(self) -> dict[str, Stats]:
        """Return the figures of each game, by its name. Other rules count as another game."""
        groups: dict[str, list[Summary]] = {}
        for game in self._games:
            groups.setdefault(game.title, []).append(game)
        return {title: Stats(games, self._unfinished) for title, games in groups.items()}

    def to_frame(self) -> Any:
        """Return a pandas DataFrame with a row for each game that was played, oldest first."""
        frame = optional("pandas").DataFrame(self._games, columns=Summary._fields)
        return frame.rename(columns={"title": "game"})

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
