"""The lines tried from one deal, their notes, and the place in them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..cards.move import Move, Moves
from ..positions.position import Position
from .lines import Fork, Line, Step, forks_of, include
from .notes import Notes


class History(NamedTuple):
    """All the play in one game, as a value. Its methods check no argument.

    Each change makes a new one, so an interrupt cannot leave half of a change. The current line
    stands apart from the `older` and `newer` ones, so that a move copies none of them.
    """

    here: Step
    current: Line
    older: tuple[Line, ...]
    newer: tuple[Line, ...]
    forks: Fork
    start: Position
    notes: Notes
    trunk: int | None = None
    """The number of the line that was promoted, if one was."""
    edits: int = 0
    """Counts the changes other than moves: to the notes, the trunk, or which lines there are."""
    new_moves: int = 0
    """Counts the moves that were played for the first time, so that a table can tell one."""
    all_moves: int = 0
    """Counts every move that was played. Redoing one does not count, but playing it again does."""

    @classmethod
    def of(cls, start: Position) -> History:
        """Return the history of a deal with no moves."""
        step = Step.first(start)
        return cls(step, Line(step), (), (), Fork(), start, {})

    @property
    def position(self) -> Position:
        """The position at the current step."""
        return self.here.known or self.here.position

    @property
    def changes(self) -> int:
        """How often it has changed. Undo, redo and going to another line are not changes."""
        return self.edits + self.new_moves

    @property
    def step(self) -> int:
        """How many moves are applied."""
        return self.here.number

    @property
    def length(self) -> int:
        """How many moves the current line has."""
        return self.current.end.number

    @property
    def moves(self) -> Moves:
        """The moves of the current line."""
        return self.current.moves

    @property
    def positions(self) -> tuple[Position, ...]:
        """The position at each step of the current line."""
        return tuple([step.known or step.position for step in self.current.steps])

    @property
    def line(self) -> int:
        """The number of the current line."""
        return len(self.older)

    @property
    def lines(self) -> tuple[Line, ...]:
        """Every line, oldest first."""
        return self.older + (self.current,) + self.newer  # noqa: RUF005

    def best_score(self) -> int:
        """Return the highest score that any line reaches."""
        return self.start.score + max(line.best_gain(self.start) for line in self.lines)

    def was_won(self) -> bool:
        """Whether any line wins."""
        return self.best_score() == self.start.rules.pack_size

    def after(self, move: Move) -> History:
        """Return the history after a move from the current step. It raises if that is illegal."""
        here, current, older, newer, forks, start, notes, trunk, edits, new_moves, all_moves = self
        position = (here.known or here.position).after(move)
        if here is current.end:
            step = Step(here, move, position)
            return History(
                step, Line(step, current), older, newer, forks, start, notes, trunk, edits,
                new_moves + 1, all_moves + 1,
            )  # fmt: skip
        stays = current.moves[here.number] == move
        history = self.at(here.number + 1) if stays else self._leaving_by(move)
        history.here.known = position
        return History(*history[:-1], all_moves + 1)

    def _leaving_by(self, move: Move) -> History:
        """Return the history after a move that is not the current line's next."""
        lines, step = self.lines, self.step
        moves = (*self.moves[:step], move)
        for left in self.current.steps[step + 1 : -1]:
            left.known = None  # The positions of every line would fill the memory.
        nearest, common = self.forks.nearest(lines, moves)
        if common > step:
            return self.with_lines(lines, self.forks, nearest, common)
        line = self.current.branching(moves)
        forks = self.forks.adding(moves, self.current, step)
        return self._replace(
            here=line.end, current=line, older=lines, newer=(), forks=forks,
            new_moves=self.new_moves + 1,
        )  # fmt: skip

    def at(self, step: int) -> History:
        """Return the history at another step of the current line."""
        return self if step == self.step else History(self.current.steps[step], *self[1:])

    def on(self, line: int, step: int | None = None) -> History:
        """Return the history at a step of any line, by default its end."""
        if line == self.line:
            return self.at(self.length if step is None else step)
        return self.with_lines(self.lines, self.forks, line, step)

    def reaching(self, moves: Moves) -> History:
        """Return the history where these moves lead, on the newest line that begins with them."""
        return self.on(self.forks.along(moves)[-1].newest, len(moves))

    def with_lines(
        self, lines: Sequence[Line], forks: Fork, line: int, step: int | None
    ) -> History:
        """Return the history of these lines, at a step of one of them or else at its end."""
        older, current, newer = tuple(lines[:line]), lines[line], tuple(lines[line + 1 :])
        here = current.end if step is None else current.steps[step]
        return self._replace(here=here, current=current, older=older, newer=newer, forks=forks)

    def including(self, others: Iterable[Moves]) -> History:
        """Return the history at the same place, with these legal lines too."""
        lines, forks = list(self.lines), self.forks
        for moves in others:
            forks = include(lines, forks, moves, known={})
        return self.with_lines(lines, forks, self.line, self.step).edited()

    def edited(self, **changes: Any) -> History:
        """Return the history with other values for some fields, counted as one edit."""
        return self._replace(edits=self.edits + 1, **changes)

    def keeping(self, numbers: Sequence[int]) -> History:
        """Return the history of only these lines, with their notes.

        If the current line goes, the place moves back to where it left the nearest that stays.
        """
        every = self.lines
        if len(numbers) == len(every):
            return self
        lines = [every[number] for number in numbers]
        forks = forks_of(lines)
        if self.line in numbers:
            line, step = numbers.index(self.line), self.step
        else:
            line, step = forks.nearest(lines, self.moves[: self.step])
        steps = set().union(*(kept.steps for kept in lines)) if self.notes else ()
        notes = {
            (kind, where): text
            for (kind, where), text in self.notes.items()
            if isinstance(where, str) or where in steps
        }
        trunk = numbers.index(self.trunk) if self.trunk in numbers else None
        return self.with_lines(lines, forks, line, step).edited(notes=notes, trunk=trunk)

    def noted(self, changes: Notes) -> History:
        """Return the history with these notes in place of the old. Empty text removes a note."""
        if all(self.notes.get(key, "") == text for key, text in changes.items()):
            return self
        notes = {**self.notes, **changes}
        for key, text in changes.items():
            if not text:
                del notes[key]
        return self.edited(notes=notes)

    def is_at(self, other: History) -> bool:
        """Whether at most its notes or its trunk have changed since it was the other."""
        is_same_place = self.here is other.here and self.current is other.current
        return is_same_place and self.forks is other.forks

    def has_line(self, moves: Moves) -> bool:
        """Whether one of its lines begins with these moves."""
        _, common = self.forks.nearest(self.lines, moves)
        return common == len(moves)
