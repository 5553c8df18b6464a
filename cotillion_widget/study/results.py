"""What a simulation found."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any, NamedTuple, get_args

from ..engine.history import edits
from ..engine.laws.deal import checked_seed
from ..engine.laws.endings import Ending
from ..engine.reading.typed import TypedMove
from ..engine.rules.catalogue import title_of
from ..engine.rules.rules import Rules
from ..errors import RulesError
from ..game import Game, change_history
from ..picture.tables import html_table
from ..records.moves import KeptMoves, frame_of_moves, moves_in
from ..support.optional import optional
from .deals import Deals

Z = NormalDist().inv_cdf(0.975)
_POINTS_PLOTTED = 400
_ENDINGS: tuple[Ending | None, ...] = (*get_args(Ending), None)
_FAILED = 0, None, math.nan


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Return the 95% Wilson interval of a win rate."""
    if not games:
        return 0.0, 1.0
    centre = (wins + Z**2 / 2) / (games + Z**2)
    half = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return (centre - half if wins else 0.0), (centre + half if wins < games else 1.0)


class Failure(NamedTuple):
    """A game that a strategy lost by a fault. `step` is `None` if its process was ended."""

    seed: int
    step: int | None
    cause: str


Outcome = tuple[int, Ending | None, float] | Failure
"""A game's score, ending and processor time, or why it has none."""


def span(low: float, high: float, digits: int = 1) -> str:
    """Return an interval in words."""
    return f"{low:.{digits}%} to {high:.{digits}%}"


@dataclass(frozen=True)
class Results:
    """The scores that `simulate` returns. It displays as a small table.

    Attributes:
        strategy: The strategy's name.
        interrupted: Whether some deals were left unplayed.
        failures: In `compare`, the games that were lost by a fault. Each scores 0.
    """

    _deals: Deals
    strategy: str
    _scores: bytes
    _endings: bytes
    _seconds: Sequence[float] = field(compare=False)
    interrupted: bool
    failures: tuple[Failure, ...] = ()
    _logs: tuple[KeptMoves, ...] | None = None

    @property
    def rules(self) -> Rules:
        """The rules that were played."""
        return self._deals.rules

    @property
    def seeds(self) -> Sequence[int]:
        """The deals that were finished, in order. For positions, these are their indexes."""
        return self._deals.seeds

    @property
    def games(self) -> int:
        """How many games were played."""
        return len(self._scores)

    @property
    def scores(self) -> tuple[int, ...]:
        """The final score of each game."""
        return tuple(self._scores)

    @property
    def endings(self) -> tuple[Ending | None, ...]:
        """Each game's `ending`: "won", "lost", "stuck" or "circling", or `None` for a failure."""
        return tuple(map(_ENDINGS.__getitem__, self._endings))

    @property
    def seconds(self) -> tuple[float, ...]:
        """The processor time that the strategy took in each game, or NaN for a failure.

        It includes dealing the cards and making the moves.
        """
        return tuple(self._seconds)

    @property
    def wins(self) -> int:
        """How many games were won."""
        return self._scores.count(self._full_score)

    @property
    def win_rate(self) -> float:
        """The share of games won, from 0 to 1. It is NaN if none was finished."""
        return self.wins / self.games if self.games else math.nan

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of the win rate."""
        return wilson_interval(self.wins, self.games)

    @property
    def won_seeds(self) -> tuple[int, ...]:
        """The seeds of the games that were won."""
        full = self._full_score
        return tuple(s for s, score in zip(self.seeds, self._scores, strict=True) if score == full)

    @property
    def _full_score(self) -> int:
        return self.rules.pack_size

    def to_frame(self) -> Any:
        """Return a DataFrame of each game's `seed`, `won`, `score`, `ending` and `seconds`."""
        import numpy as np

        scores = np.frombuffer(self._scores, np.uint8).astype(int)
        columns = {"seed": np.array(self.seeds), "won": scores == self._full_score, "score": scores}
        seconds = np.array(self._seconds, float)
        return optional("pandas").DataFrame(columns | {"ending": self.endings, "seconds": seconds})

    def game(self, seed: int) -> Game:
        """Return the game that was played on a seed. It needs `keep_moves=True`."""
        logs, seed = self._kept_logs(), checked_seed(seed)
        if seed not in self.seeds:
            raise RulesError(f"Seed {seed} is not among these games.")
        game = self._deals.game(index := self.seeds.index(seed))
        log, comments = logs[index]
        steps = enumerate(moves_in(self.rules, log), 1)
        change_history(
            game, edits.play, [TypedMove(move, comments.get(n, "")) for n, move in steps]
        )
        return game

    def moves_frame(self) -> Any:
        """Return each game's `to_frame()` in one, with its `seed`. It needs `keep_moves=True`."""
        logs = self._kept_logs()
        starts = self._deals.starts()
        if not (self._deals.positions or self.rules.whole_suits):
            starts = [Game(self.rules).position]  # Every deal begins with the same score.
        return frame_of_moves(self.rules, starts, logs, self.seeds)

    def _kept_logs(self) -> tuple[KeptMoves, ...]:
        if self._logs is None:
            raise RulesError(
                "The moves were not kept. Only simulate keeps them, with keep_moves=True."
            )
        return self._logs

    def plot(self, ax: Any = None) -> Any:
        """Plot the win rate and its interval as the games add up. Returns the matplotlib Axes."""
        import numpy as np

        ax = ax or optional("matplotlib.pyplot").subplots(figsize=(7, 3.5))[1]
        wins = np.cumsum([0, *(score == self._full_score for score in self._scores)])
        games = np.unique(np.linspace(0, self.games, _POINTS_PLOTTED, dtype=int))[1:]
        bounds = np.array([wilson_interval(int(wins[n]), int(n)) for n in games]).reshape(-1, 2)
        label = f"{title_of(self.rules)}, {self.strategy}"
        (line,) = ax.plot(games, 100 * wins[games] / games, label=label)
        ax.fill_between(games, *(100 * bounds.T), color=line.get_color(), alpha=0.2, linewidth=0)
        ax.set(xlabel="Games played", ylabel="Won (%), with 95% interval")
        for text in ax.legend().get_texts():
            text.set_parse_math(False)
        return ax

    def _cells(self) -> dict[str, str]:
        low, high = self.interval
        digits = 2 if high < 0.02 or high - low < 0.005 else 1
        return {
            "Game": title_of(self.rules),
            "Strategy": self.strategy,
            "Games": f"{self.games:,}{' (interrupted)' if self.interrupted else ''}",
            "Wins": f"{self.wins:,}",
            "Win rate": f"{self.win_rate:.{digits}%}",
            "95% interval": span(low, high, digits),
        } | ({"Failures": f"{len(self.failures):,}"} if self.failures else {})

    def __repr__(self) -> str:
        return "\n".join(f"{heading:<13}{text}" for heading, text in self._cells().items())

    def _repr_html_(self) -> str:
        cells = self._cells()
        return html_table([list(cells), list(cells.values())])


class Tally:
    """The outcomes of one strategy's games so far, in little memory."""

    def __init__(self, deals: Deals, strategy: str) -> None:
        self._deals, self._strategy = deals, strategy
        self._pairs = bytearray()  # Each game's score, and the number of its ending.
        self._seconds = array("f")
        self._failures: list[Failure] = []

    def __len__(self) -> int:
        return len(self._pairs) // 2

    def add(self, outcomes: Iterable[Outcome]) -> None:
        """Count the next games."""
        for outcome in outcomes:
            if isinstance(outcome, Failure):
                self._failures.append(outcome)
            score, ending, seconds = _FAILED if isinstance(outcome, Failure) else outcome
            self._seconds.append(seconds)
            self._pairs.extend((score, _ENDINGS.index(ending)))

    def results(self, games: int, logs: Sequence[KeptMoves] | None = None) -> Results:
        """Return the results of the first so many games."""
        scores, endings = self._pairs[: 2 * games : 2], self._pairs[1 : 2 * games : 2]
        return Results(
            self._deals.part(0, games),
            self._strategy,
            bytes(scores),
            bytes(endings),
            self._seconds[:games],
            interrupted=games < len(self._deals.seeds),
            failures=tuple(self._failures[: endings.count(_ENDINGS.index(None))]),
            _logs=None if logs is None else tuple(logs[:games]),
        )
