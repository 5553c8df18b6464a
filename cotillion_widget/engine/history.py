"""The lines tried from one deal, and the place in them."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate
from typing import Any, NamedTuple

from .lines import Line, Lines, shared
from .position import Position


class History(NamedTuple):
    """A value: each change makes a new one, so an interrupt cannot leave half of a change.

    It checks no argument.
    """

    known: tuple[Position, ...]
    """The positions along the current line, at least as far as `step`."""
    step: int = 0
    moves: Line = ()
    line: int = 0
    filed: Lines = Lines()
    """Every line. The current one may lack its latest moves, which keeps a move quick."""

    @property
    def start(self) -> Position:
        """The deal."""
        return self.known[0]

    @property
    def position(self) -> Position:
        """The position at the current step."""
        return self.known[self.step]

    @property
    def lines(self) -> Lines:
        """Every line, up to date."""
        return self.filed.grown(self.line, self.moves)

    def positions(self, last: int) -> tuple[Position, ...]:
        """Return the positions along the current line, at least as far as a step."""
        known = self.known
        if last < len(known):
            return known
        further = accumulate(self.moves[len(known) - 1 : last], Position.after, initial=known[-1])
        return (*known[:-1], *further)

    def after(self, moves: Line, positions: tuple[Position, ...]) -> History:
        """Return the history after legal moves from the current step, which led to `positions`."""
        known, step, current, line, filed = self
        end = step + len(moves)
        if not moves:
            return self
        if step == len(current):
            return History(known + positions, end, current + moves, line, filed)
        if current[step:end] == moves:
            return History(known + positions[len(known) - step - 1 :], end, current, line, filed)
        lines, line = self.lines.including(current[:step] + moves)
        return History(known[: step + 1] + positions, end, lines.moves(line), line, lines)

    def at(self, step: int) -> History:
        """Return the history at another step of the current line."""
        return self if step == self.step else History(self.positions(step), step, *self[2:])

    def on(self, line: int, step: int | None = None) -> History:
        """Return the history at a step of any line, by default its end."""
        if line == self.line:
            return self.at(len(self.moves) if step is None else step)
        lines = self.lines
        moves = lines.moves(line)
        known = self.known[: shared(moves, self.moves) + 1]
        return History(known, 0, moves, line, lines).at(len(moves) if step is None else step)

    def best_score(self) -> int:
        """Return the highest score that any line reaches."""
        start, builds = self.start, self.start._plan.building.__contains__
        return start.score + max(sum(map(builds, moves)) for moves in self.lines.listed())

    def pruned(self) -> History:
        """Return the history of the current line alone."""
        return History(self.known, self.step, self.moves)

    def merged(self, others: Iterable[Line]) -> History:
        """Return the history at the same place, with these lines of the same deal too."""
        lines = self.lines
        for moves in others:
            lines, _ = lines.including(moves)
        return History(self.known, self.step, lines.moves(self.line), self.line, lines)

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickling the tree itself would recurse once for each fork along a line.
        return _rebuilt, (self.start, self.lines.listed(), self.line, self.step)


def _rebuilt(start: Position, lines: Iterable[Line], line: int, step: int) -> History:
    return History((start,)).merged(lines).on(line, step)
