"""What a comparison found."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from html import escape
from statistics import fmean
from typing import Any, NamedTuple

from ..engine.rules.catalogue import title_of
from ..picture.tables import html_table, text_table
from ..support.optional import optional
from .results import Results, Z, span


class Difference(NamedTuple):
    """The gap between two win rates, its 95% interval, and the deals that only one won."""

    estimate: float
    low: float
    high: float
    gained: int
    lost: int

    def __str__(self) -> str:
        estimate, low, high = (100 * share for share in self[:3])
        return (
            f"{estimate:+.1f} points (95% interval {low:+.1f} to {high:+.1f}), "
            f"from {self.gained:,} deals gained and {self.lost:,} lost"
        )

    def _repr_html_(self) -> str:
        return str(self)


def _mean_seconds(results: Results) -> float:
    """Return the mean processor time of the games that did not fail."""
    known = [seconds for seconds in results.seconds if not math.isnan(seconds)]
    return fmean(known) if known else math.nan


class Leaderboard(Mapping[str, Results]):
    """The ranking that `compare` returns: each strategy's `Results` by name, best first."""

    def __init__(self, results: Mapping[str, Results]) -> None:
        self._results = dict(sorted(results.items(), key=lambda item: -item[1].wins))
        self._leader, self._best = next(iter(self._results.items()))

    def __getitem__(self, name: str) -> Results:
        return self._results[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._results)

    def __len__(self) -> int:
        return len(self._results)

    @property
    def interrupted(self) -> bool:
        """Whether some deals were left unplayed."""
        return self._best.interrupted

    def difference(self, name: str, other: str) -> Difference:
        """Compare two strategies deal by deal, with Agresti and Min's interval for pairs."""
        pairs = zip(self[name].scores, self[other].scores, strict=True)
        full, deals = self._best.rules.pack_size, self._best.games
        signs = [(ours == full) - (theirs == full) for ours, theirs in pairs]
        gained, lost, padded = signs.count(1), signs.count(-1), deals + 2
        centre = (gained - lost) / padded
        half = Z * math.sqrt(gained + lost + 1 - padded * centre**2) / padded
        if name == other:
            half = 0
        estimate = (gained - lost) / deals if deals else math.nan
        return Difference(estimate, max(centre - half, -1), min(centre + half, 1), gained, lost)

    def to_frame(self) -> Any:
        """Return a pandas DataFrame with a row for each name. `gap` is to the leader."""
        rows = []
        for name, results in self.items():
            counts = self._rank(results), results.games, results.wins, results.win_rate
            gap, failures = self.difference(name, self._leader)[:3], len(results.failures)
            rows.append((*counts, *results.interval, *gap, failures, _mean_seconds(results)))
        columns = ["rank", "games", "wins", "win_rate", "low", "high"]
        columns += ["gap", "gap_low", "gap_high", "failures", "seconds"]
        return optional("pandas").DataFrame(rows, list(self), columns).rename_axis("strategy")

    def plot(self, ax: Any = None, against: str | None = None) -> Any:
        """Plot each one's gap to the leader, or to `against`. Returns the matplotlib Axes."""
        other = self._leader if against is None else against
        gaps = [self.difference(name, other) for name in self]
        size = 7, 1.2 + 0.25 * len(self)
        ax = ax or optional("matplotlib.pyplot").subplots(figsize=size, layout="tight")[1]
        rows = range(len(self))
        ax.hlines(rows, [100 * gap.low for gap in gaps], [100 * gap.high for gap in gaps])
        ax.plot([100 * gap.estimate for gap in gaps], rows, "o")
        ax.axvline(0, color="grey", linewidth=1)
        ax.set_yticks(rows, list(map(str, self)), parse_math=False)
        ax.set_xlabel(
            f"Points of win rate over {other}, with paired 95% interval", parse_math=False
        )
        ax.set_ylim(len(self) - 0.5, -0.5)
        return ax

    def _rank(self, results: Results) -> int:
        return 1 + sum(other.wins > results.wins for other in self.values())

    def _caption(self) -> str:
        best = self._best
        caption = f"{title_of(best.rules)}, {best.games:,} deals"
        return f"{caption} (interrupted)" if best.interrupted else caption

    def _rows(self) -> list[list[str]]:
        rows = [
            [
                "Strategy",
                "Rank",
                "Wins",
                "Win rate",
                "95% interval",
                "Gap to the leader",
                "Failures",
                "Seconds a game",
            ]
        ]
        for name, r in self.items() if self._best.games else ():
            gap = "{:+.1f} ({:+.1f} to {:+.1f})".format(
                *(100 * share for share in self.difference(name, self._leader)[:3])
            )
            counts = str(name), str(self._rank(r)), f"{r.wins:,}", f"{r.win_rate:.1%}"
            seconds = _mean_seconds(r)
            costs = f"{len(r.failures):,}", "" if math.isnan(seconds) else f"{seconds:.4f}"
            rows.append([*counts, span(*r.interval), "" if name == self._leader else gap, *costs])
        return rows

    def _faults(self) -> list[str]:
        return [
            f"{name} first failed on seed {r.failures[0].seed}. {r.failures[0].cause}"
            for name, r in self.items()
            if r.failures
        ]

    def __repr__(self) -> str:
        return "\n".join([self._caption(), text_table(self._rows()), *self._faults()])

    def _repr_html_(self) -> str:
        faults = "".join(f"<li>{escape(fault)}</li>" for fault in self._faults())
        return f"<p>{escape(self._caption())}</p>{html_table(self._rows())}<ul>{faults}</ul>"
