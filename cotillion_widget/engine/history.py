"""The lines tried from one deal, and the place in them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import accumulate
from operator import is_
from typing import Any, NamedTuple

from .lines import Line, Lines, shared
from .notes import Key, Notes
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
    notes: Notes = Notes()

    @property
    def start(self) -> Position:
        """The deal."""
        return self.known[0]

    @property
    def position(self) -> Position:
        """The position at the current step."""
        return self.known[self.step]

    @property
    def played(self) -> Line:
        """The moves that lead to the current step."""
        return self.moves[: self.step]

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
        known, step, current, line, filed, notes = self
        end = step + len(moves)
        if not moves:
            return self
        if step == len(current):
            return History(known + positions, end, current + moves, line, filed, notes)
        if current[step:end] == moves:
            return History(known + positions[len(known) - step - 1 :], end, *self[2:])
        lines, line = self.lines.including(current[:step] + moves)
        return History(known[: step + 1] + positions, end, lines.moves(line), line, lines, notes)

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
        return History(known, 0, moves, line, lines, self.notes).at(
            len(moves) if step is None else step
        )

    def best_score(self) -> int:
        """Return the highest score that any line reaches."""
        return self.start.score + max(map(self.start._plan.best_gain, self.lines.listed()))

    def pruned(self) -> History:
        """Return the history of the current line alone."""
        return History(self.known, self.step, self.moves, notes=self.notes.along(self.moves))

    def merged(self, others: Iterable[Line], notes: Notes) -> History:
        """Return the history at the same place, with these lines and notes of its deal too."""
        lines = self.lines
        for moves in others:
            lines, _ = lines.including(moves)
        notes = self.notes.merged(notes)
        return History(self.known, self.step, lines.moves(self.line), self.line, lines, notes)

    def noted(self, changes: Mapping[Key, str]) -> History:
        """Return the history with these notes changed."""
        return self._replace(notes=self.notes.changed(changes))

    def is_at(self, other: History) -> bool:
        """Whether at most its notes have changed since it was the other."""
        return all(map(is_, self[:-1], other[:-1]))

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickling the tree itself would recurse once for each fork along a line.
        return _rebuilt, (self.start, self.lines.listed(), self.line, self.step, self.notes)


def _rebuilt(start: Position, lines: Iterable[Line], line: int, step: int, notes: Notes) -> History:
    return History((start,), notes=notes).merged(lines, notes).on(line, step)
