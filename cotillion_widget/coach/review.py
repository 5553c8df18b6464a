"""Look back over a game: how the chance went, the worst mistakes, and the move that lost it."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from ..engine.moves import Move
from ..engine.position import Position
from ..errors import RulesError, quoted
from ..game import Game, state_of
from ..picture.graph import draw_graph, draw_review
from ..picture.pictured import image_tag
from .bounds import Bounds
from .columns.adviser import adviser_for
from .dances.state import compact
from .judge import judge_for
from .search.budget import Search, completed, within
from .solver import Verdict, check_coach, limits

REVIEW_EFFORT = 4
_LEAST_LOSS = 0.03
_LEAST_LOSS_IN_COLUMNS = 0.1  # Their chances come from fewer guesses.
_MOST_MISTAKES = 5


class Mistake(NamedTuple):
    """Move number `step` gave up `loss` of the chance that `better_move` would have kept."""

    step: int
    move: Move
    better_move: Move
    loss: float


@dataclass(frozen=True)
class Review:
    """What `review` found. It displays as a graph.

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
    _weighed: list[tuple[tuple[float, ...], tuple[Mistake, ...]]] = field(
        default_factory=list, compare=False
    )

    @property
    def chances(self) -> tuple[float, ...]:
        """The hint's chance at each step, from what the player could see."""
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

    def weigh(self) -> Search[tuple[tuple[float, ...], tuple[Mistake, ...]]]:
        """Work out the chances and the mistakes in slices, the first time that they are wanted."""
        if not self._weighed:
            self._weighed.append((yield from _weigh(self)))
        return self._weighed[0]

    def graph(self) -> tuple[str, str]:
        """Return the graph of the chances, as an SVG view box and the markup inside it."""
        return draw_graph(
            self.chances, [mistake.step for mistake in self.mistakes], self.losing_step
        )

    def __str__(self) -> str:
        last, lost = self.last_winnable_step, self.losing_step
        if lost:
            played, better = self.moves[lost - 1], self.better_move
            return f"Move {lost} ({played}) lost the game, which {better} would have won."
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
            f"Move {step} ({move}) gave up {100 * loss:.0f} points. Better: {better}."
            for step, move, better, loss in self.mistakes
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
    state_of(played).note_help()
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
    return Review(moves, tuple(verdicts), bounds.winning_line, bounds.flaw, positions)


def _weigh(found: Review) -> Search[tuple[tuple[float, ...], tuple[Mistake, ...]]]:
    if found.positions[0].rules.columns:
        return (yield from _weigh_columns(found))
    machines, states = zip(*(compact(p.player_view()) for p in found.positions), strict=True)
    judge, chances, mistakes = judge_for(machines[0]), [], []
    for state, verdict in zip(states, found.verdicts, strict=True):
        hopeless = verdict == "unwinnable" and judge.is_open(state)
        chances.append(0.0 if hopeless else judge.chance((yield from judge.signs(state))))
    for step, move in enumerate(found.moves, 1):
        state, kept = states[step - 1], chances[step]
        shows = judge.shows_a_card(state, states[step])
        if chances[step - 1] < _LEAST_LOSS or (
            not shows and chances[step - 1] - kept < _LEAST_LOSS
        ):
            continue
        if (better := machines[0].move((yield from judge.choose(state)))) == move:
            continue
        if shows:  # The card that turned up was luck, and no part of the bet.
            kept = judge.chance((yield from judge.signs_of_a_draw(state)))
        mistakes.append(Mistake(step, move, better, chances[step - 1] - kept))
    return tuple(chances), _worst(mistakes)


def _weigh_columns(found: Review) -> Search[tuple[tuple[float, ...], tuple[Mistake, ...]]]:
    """A move that turns a card is not judged, since luck and choice cannot be told apart in it."""
    views = [position.player_view() for position in found.positions]
    adviser, chances, mistakes = adviser_for(views[0].rules), [], []
    for view, verdict in zip(views, found.verdicts, strict=True):
        hopeless = verdict == "unwinnable" and len(view.unseen) < 2
        chances.append(0.0 if hopeless else (yield from adviser.chance(view)))
    for step, move in enumerate(found.moves, 1):
        loss, view = chances[step - 1] - chances[step], views[step - 1]
        if loss >= _LEAST_LOSS_IN_COLUMNS and len(view.unseen) == len(views[step].unseen):
            better = (yield from adviser.plan(view)).moves[:1]
            mistakes += [Mistake(step, move, other, loss) for other in better if other != move]
    return tuple(chances), _worst(mistakes)


def _worst(mistakes: list[Mistake]) -> tuple[Mistake, ...]:
    ranked = sorted((m for m in mistakes if m.loss >= _LEAST_LOSS), key=lambda m: -m.loss)
    return tuple(ranked[:_MOST_MISTAKES])
