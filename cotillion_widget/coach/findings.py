"""What a review finds in a line of play. The slow parts are worked out when they are wanted."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from ..engine.cards.move import Move
from ..engine.positions.position import Position
from .blame import Judgement, judge
from .bounds import Bounds
from .coaches import coach_for
from .interface import LEAST_LOSS, Mistake, ReviewedMove
from .search.budget import Search, within
from .solver import Verdict, short_win

_MOST_MISTAKES = 5

Weighed = tuple[tuple[float | None, ...], tuple[Mistake, ...]]
"""The chance at each step, and the worst mistakes."""


@dataclass
class Findings:
    """What lies behind a `Review`. A table reads this instead, so that it can search in slices.

    Attributes:
        positions, verdicts: One for each step, from the deal at 0 to the end of the line.
        winning_line: A win from `last_winnable_step`.
        flaw: Why the first step that is proved unwinnable is so.
    """

    moves: tuple[Move, ...]
    positions: tuple[Position, ...]
    verdicts: tuple[Verdict, ...]
    winning_line: tuple[Move, ...]
    flaw: str = ""
    _weighed: Weighed | None = field(default=None, compare=False)
    _judgement: Judgement | None = field(default=None, compare=False)

    @property
    def last_winnable_step(self) -> int | None:
        """The last step that is proved winnable, if any is."""
        return self.verdicts.count("winnable") - 1 if "winnable" in self.verdicts else None

    @property
    def losing_step(self) -> int | None:
        """The number of the move that turned a winnable game unwinnable, if both are proved."""
        turns = list(zip(self.verdicts, self.verdicts[1:], strict=False))
        losing = ("winnable", "unwinnable")
        return turns.index(losing) + 1 if losing in turns else None

    def weighed(self) -> Search[Weighed]:
        """Return the chances and the mistakes. Only the first call searches."""
        if not self._weighed:
            self._weighed = yield from _weigh(self)
        return self._weighed

    def judgement(self) -> Search[Judgement | None]:
        """Return what is to blame for the losing move, if any. Only the first call searches."""
        if (step := self.losing_step) and not self._judgement:
            self._judgement = yield from judge(
                self.positions[:step], self.moves[:step], self.winning_line
            )
        return self._judgement


def review_line(
    moves: tuple[Move, ...],
    positions: tuple[Position, ...],
    effort: float,
    seconds: float = math.inf,
) -> Search[Findings]:
    """Review moves and the positions around them."""
    bounds = Bounds(moves, positions)
    if positions[-1].status == "won":
        bounds.winnable = len(moves)
    else:
        bounds.unwinnable -= positions[-1].status == "lost"
        yield from within(effort, bounds.close_in(), seconds)
    verdicts: list[Verdict] = ["unknown"] * len(positions)
    verdicts[: bounds.winnable + 1] = ["winnable"] * (bounds.winnable + 1)
    verdicts[bounds.unwinnable :] = ["unwinnable"] * (len(positions) - bounds.unwinnable)
    win = yield from short_win(positions[bounds.winnable], bounds.winning_line)
    return Findings(moves, positions, tuple(verdicts), win, bounds.flaw)


def _weigh(found: Findings) -> Search[Weighed]:
    views = [position.player_view() for position in found.positions]
    coach, chances, mistakes = coach_for(views[0].rules), list[float | None](), []
    for view, verdict in zip(views, found.verdicts, strict=True):
        is_known_lost = verdict == "unwinnable" and len(view.unseen) < 2
        chances.append(0.0 if is_known_lost else (yield from coach.chance(view)))
    for step, move in enumerate(found.moves, 1):
        before, after = chances[step - 1 : step + 1]
        if before is None or after is None:
            continue
        played = ReviewedMove(step, move, views[step - 1], views[step], before, after)
        if (mistake := (yield from coach.mistake(played))) and mistake.loss >= LEAST_LOSS:
            mistakes.append(mistake)
    mistakes.sort(key=lambda mistake: -mistake.loss)
    return tuple(chances), tuple(mistakes[:_MOST_MISTAKES])
