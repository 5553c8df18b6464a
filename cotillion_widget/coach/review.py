"""Find the move that lost a game."""

from __future__ import annotations

from dataclasses import dataclass

from ..checks import checked_seconds
from ..engine.moves import Move
from ..engine.position import Position
from ..errors import RulesError, quoted
from ..game import Game
from ..picture.pictured import image_tag
from ..picture.timeline import draw_timeline
from .search.budget import Search, completed, within
from .solver import Verdict, decide

_FIRST_PROBE_SECONDS = 0.05
_LAST_PROBE_SECONDS = 1000  # By then a search has reached its memory limit.


@dataclass(frozen=True)
class Review:
    """What `review` found. It displays as a timeline.

    Attributes:
        moves: The line that was reviewed.
        verdicts: The verdict at each step, from the deal at 0 to the end of the line.
        winning_line: A win from `last_winnable_step`.
    """

    moves: tuple[Move, ...]
    verdicts: tuple[Verdict, ...]
    winning_line: tuple[Move, ...]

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
        return f"Time ran out. The game is {' and '.join(known) or 'undecided at every step'}."

    def __repr__(self) -> str:
        return f"<Review: {self}>"

    def _repr_html_(self) -> str:
        return image_tag(draw_timeline(self.verdicts, self.losing_step, str(self)), str(self))


def review(game: Game, timeout: float = 10.0) -> Review:
    """Judge each step of the current line, looking at the hidden cards too.

    A losing move is one that hindsight condemns: it may have been the best bet at the time.
    `timeout` is the number of seconds for the whole review.
    """
    seconds = checked_seconds(timeout, "timeout")
    played = getattr(game, "game", game)
    if not isinstance(played, Game):
        raise RulesError(f"review takes a Game or a CardTable, not {quoted(game)}.")
    played.note_help()
    played = played.copy()
    return completed(review_line(played.moves, played.positions, seconds))


class _Bounds:
    """A win from a step is a win from all before it, and a loss is a loss from all after it."""

    def __init__(self, moves: tuple[Move, ...], positions: tuple[Position, ...]) -> None:
        self._moves, self._positions = moves, positions
        self.winnable, self.unwinnable = -1, len(positions)
        self.winning_line: tuple[Move, ...] = ()

    def probe(self, step: int, seconds: float) -> Search[bool]:
        """Solve one step, and return whether that decided it."""
        solution = yield from decide(self._positions[step], seconds)
        if solution.verdict == "unwinnable":
            self.unwinnable = step
        elif solution.verdict == "winnable":
            line = solution.moves
            while line and line[:1] == self._moves[step : step + 1]:
                step, line = step + 1, line[1:]
            self.winnable, self.winning_line = step, line
        return solution.verdict != "unknown"

    def narrow(self, seconds: float) -> Search[None]:
        """Bisect from both sides, as far as the steps that are too hard for this long."""
        hard: list[int] = []
        while True:
            hard = sorted(step for step in hard if self.winnable < step < self.unwinnable)
            edges = [self.winnable, *hard, self.unwinnable]
            low, high = max(edges[:2], edges[-2:], key=lambda gap: gap[1] - gap[0])
            if high - low < 2:
                return
            if not (yield from self.probe(step := (low + high) // 2, seconds)):
                hard.append(step)

    def close_in(self) -> Search[None]:
        """Narrow the bounds with ever longer searches, until they meet."""
        seconds = _FIRST_PROBE_SECONDS
        while self.unwinnable - self.winnable > 1 and seconds < _LAST_PROBE_SECONDS:
            yield from self.narrow(seconds)
            seconds *= 4


def review_line(
    moves: tuple[Move, ...], positions: tuple[Position, ...], seconds: float, lost: bool = False
) -> Search[Review]:
    """Review moves and the positions around them. `lost` says that the last is proved lost."""
    bounds = _Bounds(moves, positions)
    if lost:
        bounds.unwinnable = len(moves)
    else:
        yield from bounds.probe(len(moves), min(seconds, _FIRST_PROBE_SECONDS))
    yield from within(seconds, bounds.close_in())
    verdicts: list[Verdict] = ["unknown"] * len(positions)
    verdicts[: bounds.winnable + 1] = ["winnable"] * (bounds.winnable + 1)
    verdicts[bounds.unwinnable :] = ["unwinnable"] * (len(positions) - bounds.unwinnable)
    return Review(moves, tuple(verdicts), bounds.winning_line)
