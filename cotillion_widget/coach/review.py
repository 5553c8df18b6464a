"""Look back over a game: how the chance went, the worst mistakes, and the move that lost it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..engine.cards.move import Move
from ..engine.positions.position import Position
from ..errors import RulesError, quoted
from ..game import Game, note_help
from ..picture.graph import Graph, draw_graph, draw_review
from ..picture.pictured import image_tag
from .bounds import Bounds
from .coaches import coach_for
from .interface import LEAST_LOSS, Mistake, ReviewedMove
from .search.budget import Search, completed, within
from .solver import Verdict, check_coach, limits, short_win

REVIEW_EFFORT = 4
_MOST_MISTAKES = 5
_HEIGHTS = {"winnable": 1.0, "unknown": 0.5, "unwinnable": 0.0}

Weighed = tuple[tuple[float | None, ...], tuple[Mistake, ...]]
"""The chance at each step, and the worst mistakes."""


@dataclass(frozen=True)
class Review:
    """The findings of `review`. It displays as a graph.

    Attributes:
        moves: The line that was reviewed.
        verdicts: The verdict at each step, from the deal at 0 to the end of the line.
        winning_line: A win from `last_winnable_step`.
        flaw: Why the first step that is proved unwinnable is so.
    """

    moves: tuple[Move, ...]
    verdicts: tuple[Verdict, ...]
    winning_line: tuple[Move, ...]
    flaw: str = ""
    positions: tuple[Position, ...] = field(default=(), repr=False)
    _weighed: list[Weighed] = field(default_factory=list, compare=False)

    @property
    def chances(self) -> tuple[float | None, ...]:
        """The hint's chance at each step, from what could be seen, or `None` if it has none."""
        return completed(self.weigh())[0]

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        """Up to five moves that gave up 3 points of that chance or more, worst first."""
        return completed(self.weigh())[1]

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

    @property
    def better_move(self) -> Move | None:
        """A move that wins, in place of the losing one."""
        return self.winning_line[0] if self.losing_step else None

    def weigh(self) -> Search[Weighed]:
        """Work out the chances and the mistakes in slices, the first time that they are wanted."""
        if not self._weighed:
            self._weighed.append((yield from _weigh(self)))
        return self._weighed[0]

    def graph(self) -> Graph:
        """Return the graph of the chances where they were measured, and else of the verdicts."""
        if coach_for(self.positions[0].rules).is_measured:
            heights, scale = _without_gaps(self.chances), ["100%", "50%", "0%"]
            subject = "your chance at each step"
        else:
            heights, scale = [_HEIGHTS[verdict] for verdict in self.verdicts], ["Yes", "?", "No"]
            subject = "whether the game could still be won"
        steps = [mistake.step for mistake in self.mistakes]
        return draw_graph(heights, scale, subject, steps, self.losing_step)

    def cost(self, mistake: Mistake) -> str:
        """Say how bad a mistake was, with a number only under rules where chances were measured."""
        if coach_for(self.positions[0].rules).is_measured:
            return f"cost {100 * mistake.loss:.0f} points of chance"
        return "looks worse"

    def __str__(self) -> str:
        last, lost = self.last_winnable_step, self.losing_step
        if lost:
            played, better = self.moves[lost - 1], self.better_move
            return f"Move {lost} ({played}) lost the game. A win begins with {better} instead."
        if last == len(self.moves):
            return "This line never gave the win away."
        if self.verdicts[0] == "unwinnable":
            return "This deal could never be won."
        known = [] if last is None else [f"winnable up to step {last}"]
        if "unwinnable" in self.verdicts:
            known.append(f"unwinnable from step {self.verdicts.index('unwinnable')}")
        found = " and ".join(known) or "undecided at every step"
        return f"The game is {found}. More effort may tell more."

    def __repr__(self) -> str:
        return f"<Review: {self}>"

    def _repr_html_(self) -> str:
        notes = [
            f"Move {m.step} ({m.move}) {self.cost(m)}. Better: {m.better_move}."
            for m in self.mistakes
        ]
        return image_tag(draw_review(self.graph(), str(self), notes), " ".join([str(self), *notes]))


def review(game: Game, timeout: float | None = None, effort: float | None = None) -> Review:
    """Judge each step of the current line, fairly and then by looking at the hidden cards too.

    A mistake is a bad bet on what could be seen. The losing move is one that hindsight condemns:
    it may have been the best bet at the time. `timeout` and `effort` limit the search for it, as
    in `solve`. With neither given the effort is 4.
    """
    effort, seconds = limits(timeout, effort, usual=REVIEW_EFFORT)
    check_coach(game)
    played = getattr(game, "game", game)
    if not isinstance(played, Game):
        raise RulesError(f"review takes a Game or a CardTable, not {quoted(game)}.")
    note_help(played)
    played = played.copy()
    return completed(review_line(played.moves, played.positions, effort, seconds))


def review_line(
    moves: tuple[Move, ...],
    positions: tuple[Position, ...],
    effort: float,
    seconds: float = math.inf,
) -> Search[Review]:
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
    return Review(moves, tuple(verdicts), win, bounds.flaw, positions)


def _without_gaps(chances: Sequence[float | None]) -> list[float]:
    """Draw a step that has no chance level with the step before it."""
    heights, last = [], _HEIGHTS["unknown"]
    for chance in chances:
        heights.append(last := last if chance is None else chance)
    return heights


def _weigh(found: Review) -> Search[Weighed]:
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
