"""A player's statistics."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from ..picture.tables import html_table, text_table
from ..records.labels import Result
from ..records.saved import Summary
from ..support.optional import optional
from .entry import GameEntry

_COLUMNS = ("game", "seed", "played_at", "helped", "moves", "score", "won")


class Counted(NamedTuple):
    """A game that was played here, and how it counts."""

    summary: Summary
    result: Result
    was_left: bool
    """Whether another game of its kind was begun before it was won."""

    @property
    def won(self) -> bool:
        """Whether it counts as a win."""
        return self.result.won is not None

    @property
    def helped(self) -> bool:
        """Whether the coach was asked, and for a win, before it."""
        return self.result.helped if self.won else self.summary.helped

    @property
    def extends_streak(self) -> bool:
        """Whether it was won without being left."""
        return self.won and not self.was_left

    @property
    def is_in_play(self) -> bool:
        """Whether it may still extend a streak."""
        return not (self.won or self.was_left or self.summary.lost)

    @property
    def moment(self) -> int:
        """Its place in a streak."""
        return self.result.won if self.result.won and not self.was_left else self.result.begun


def results_of(entries: Iterable[GameEntry]) -> list[Counted]:
    """Return each game that was played here once, whatever its versions, in the streaks' order."""
    versions: dict[str, list[tuple[Summary, Result]]] = {}
    for entry in entries:
        if result := entry.label.result:
            versions.setdefault(entry.id, []).append((entry.summary, result))
    games = sorted(map(_as_one_game, versions.values()), key=lambda game: game[1].begun)
    counted: list[Counted] = []
    next_begun: dict[str | None, int] = {}  # By title, and under `None` for any game.
    for summary, result in reversed(games):
        left = next_begun.get(None if result.left_by_any else summary.title)
        was_left = left is not None and (result.won is None or left < result.won)
        counted.append(Counted(summary, result, was_left))
        next_begun[None] = next_begun[summary.title] = result.begun
    counted.reverse()
    return sorted(counted, key=lambda game: game.moment)


def _as_one_game(versions: list[tuple[Summary, Result]]) -> tuple[Summary, Result]:
    """Return the version that was won first, or else the newest, as begun when the first was."""
    if len(versions) == 1:
        return versions[0]
    wins = [(summary, result) for summary, result in versions if result.won is not None]
    summary, result = min(wins, key=lambda win: win[1].won or 0, default=versions[-1])
    return summary, result._replace(begun=min(other.begun for _, other in versions))


class Stats:
    """The figures that `table.stats` returns. They display as a small table, by game.

    A game counts once, from the first new move that is made in it here. A win always counts. A
    game that is left for another of its kind breaks the streak, even if it is won later.
    """

    def __init__(self, games: Sequence[Counted]) -> None:
        self._games = games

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
        games = self._games
        if games and games[-1].is_in_play:
            games = games[:-1]
        return len(list(takewhile(lambda game: game.extends_streak, reversed(games))))

    @property
    def best_streak(self) -> int:
        """The most games that were won in a row."""
        runs = groupby(game.extends_streak for game in self._games)
        return max((len(list(run)) for won, run in runs if won), default=0)

    def by_game(self) -> dict[str, Stats]:
        """Return the figures of each game, by its name. Other rules count as another game."""
        groups: dict[str, list[Counted]] = {}
        for game in self._games:
            groups.setdefault(game.summary.title, []).append(game)
        return {title: Stats(games) for title, games in groups.items()}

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
        if len(parts) != 1:
            parts.append(("All games", self))
        return [["Game", "Played", "Won", "Unaided", "Streak", "Best streak"]] + [
            [title, *(f"{n:,}" for n in (s.played, s.won, s.unaided, s.streak, s.best_streak))]
            for title, s in parts
        ]

    def __repr__(self) -> str:
        return text_table(self.rows())

    def _repr_html_(self) -> str:
        return html_table(self.rows())
