"""How many deals can be won with every card known."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..coach.search.budget import completed
from ..coach.solver import SOLVE_EFFORT, Verdict, decide
from ..engine.positions.position import dealt
from ..engine.rules.catalogue import find_rules, title_of
from ..engine.rules.rules import Rules
from ..picture.tables import html_table, text_table
from ..support.checks import checked_amount
from ..support.optional import optional
from .deals import checked_seeds
from .results import span, wilson_interval


@dataclass(frozen=True)
class Survey:
    """The verdicts that `survey` returns. It displays as a small table.

    Attributes:
        seeds: The deals that were finished, in order.
        verdicts: The solver's verdict on each.
        interrupted: Whether some deals were left unsolved.
    """

    rules: Rules
    seeds: Sequence[int]
    verdicts: tuple[Verdict, ...]
    interrupted: bool

    @property
    def winnable(self) -> int:
        """How many deals are proved winnable."""
        return self.verdicts.count("winnable")

    @property
    def unwinnable(self) -> int:
        """How many are proved lost."""
        return self.verdicts.count("unwinnable")

    @property
    def unknown(self) -> int:
        """How many the effort did not decide."""
        return self.verdicts.count("unknown")

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval of the winnable share, whichever way the unknown deals go."""
        deals, most = len(self.verdicts), self.winnable + self.unknown
        return wilson_interval(self.winnable, deals)[0], wilson_interval(most, deals)[1]

    def to_frame(self) -> Any:
        """Return a pandas DataFrame with the `seed` and `verdict` of each deal."""
        return optional("pandas").DataFrame({"seed": list(self.seeds), "verdict": self.verdicts})

    def _rows(self) -> list[list[str]]:
        deals = f"{len(self.verdicts):,}{' (interrupted)' if self.interrupted else ''}"
        counts = (f"{count:,}" for count in (self.winnable, self.unwinnable, self.unknown))
        return [
            ["Game", "Deals", "Winnable", "Unwinnable", "Unknown", "95% interval"],
            [title_of(self.rules), deals, *counts, span(*self.interval)],
        ]

    def __repr__(self) -> str:
        return text_table(self._rows())

    def _repr_html_(self) -> str:
        return html_table(self._rows())


def survey(
    rules: str | Rules = "royal-cotillion",
    seeds: Iterable[int] = range(100),
    effort: float = SOLVE_EFFORT,
    jobs: int | None = None,
    *,
    progress: bool = True,
    **options: Any,
) -> Survey:
    """Solve each deal, seeing every card. The answer is the same on any machine.

    >>> survey("captive-queens", seeds=range(10)).unknown
    0

    `effort` is for each deal, as in `solve`. The rest is as in `simulate`.
    """
    from .workers import run  # joblib and tqdm are slow to load.

    rules, deals = find_rules(rules, **options), checked_seeds(seeds)
    effort, verdicts = checked_amount(effort, "effort", "a number"), list[Verdict]()

    def collect(verdict: Verdict) -> int:
        verdicts.append(verdict)
        return 1

    def results() -> Survey:
        return Survey(rules, deals[: len(verdicts)], tuple(verdicts), len(verdicts) < len(deals))

    tasks = (partial(_verdict, rules, seed, effort) for seed in deals)
    return run(tasks, collect, results, len(deals), jobs, progress)


def _verdict(rules: Rules, seed: int, effort: float) -> Verdict:
    return completed(decide(dealt(rules, seed), effort)).verdict
