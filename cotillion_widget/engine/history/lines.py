"""The parts of a history: steps, the lines that run through them, and the forks between lines."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, compress, count
from operator import ne
from typing import NamedTuple

from ...support.lock import locked
from ..cards.move import Move, Moves
from ..positions.position import Position, best_gain

_NEVER = sys.maxsize


class Step:
    """One place in a history: the deal, or a move after another step.

    Lines that begin alike share the very same steps, so a step stands for the moves that lead
    to it.

    Attributes:
        number: How many moves lead to it.
        known: Its position, if that has been worked out. The deal's always has.
    """

    __slots__ = ("before", "known", "move", "number")

    def __init__(self, before: Step, move: Move, known: Position | None = None) -> None:
        self.before = before
        self.move = move
        self.number: int = before.number + 1
        self.known = known

    @classmethod
    def first(cls, start: Position) -> Step:
        """Return the step of a deal. It has no `before` and no `move`."""
        step = cls.__new__(cls)
        step.number, step.known = 0, start
        return step

    @property
    def position(self) -> Position:
        """The position at this step, replayed from the nearest one that is known."""
        step, unknown = self, []
        while (position := step.known) is None:
            unknown.append(step)
            step = step.before
        for step in reversed(unknown):
            step.known = position = position.after(step.move)
        return position


class Line:
    """A line of play, from the deal to its last step. The rest is worked out when it is wanted."""

    _steps: tuple[Step, ...] | None = None
    _moves: Moves | None = None
    _best_gain: int | None = None
    _first_moves: Moves = ()

    def __init__(self, end: Step, shorter: Line | None = None) -> None:
        """A `shorter` line that this one carries on saves listing its moves again."""
        self.end = end
        if shorter:
            self._first_moves = shorter._moves or shorter._first_moves

    @property
    def steps(self) -> tuple[Step, ...]:
        """Every step, by its number."""
        if self._steps is None:
            backwards = [step := self.end]
            for _ in range(step.number):
                backwards.append(step := step.before)
            self._steps = tuple(reversed(backwards))
        return self._steps

    @property
    def moves(self) -> Moves:
        """Every move, in order."""
        if self._moves is None:
            step, backwards = self.end, []
            for _ in range(step.number - len(self._first_moves)):
                backwards.append(step.move)
                step = step.before
            self._moves = self._first_moves + tuple(reversed(backwards))
        return self._moves

    def best_gain(self, start: Position) -> int:
        """Return the most that the score rises at any of its steps."""
        if self._best_gain is None:
            self._best_gain = best_gain(start, self.moves, lambda: self.end.position)
        return self._best_gain

    def branching(self, moves: Moves) -> Line:
        """Return the line of these moves, of which all but the last are this line's too."""
        line = Line(Step(self.steps[len(moves) - 1], moves[-1]))
        line._steps, line._moves = (*self.steps[: len(moves)], line.end), moves
        return line


class LoadedLine(Line):
    """A line from a record. Most are never visited, so its steps are made when first wanted.

    Args:
        stem: The line whose first `common` moves it shares.
        known: The positions at some of its own steps.
    """

    def __init__(
        self, stem: Line, common: int, moves: Moves, known: Mapping[int, Position]
    ) -> None:
        self._stem, self._common, self._known = stem, common, known
        self._moves = moves

    @cached_property
    def end(self) -> Step:  # type: ignore[override]
        """The last step."""
        return self.steps[-1]

    @property
    def steps(self) -> tuple[Step, ...]:
        """Every step, by its number."""
        return self._steps or self._make_steps()

    @locked  # A note is kept by its step, so two threads must not each make one.
    def _make_steps(self) -> tuple[Step, ...]:
        waiting: list[LoadedLine] = []  # Stems can lie too deep for recursion.
        stem: Line = self
        while isinstance(stem, LoadedLine) and not stem._steps:
            waiting.append(stem)
            stem = stem._stem
        steps = stem.steps
        for line in reversed(waiting):
            own = accumulate(line.moves[line._common :], Step, initial=steps[line._common])
            steps = (*steps[: line._common], *own)
            for number, position in line._known.items():
                steps[number].known = position
            line._steps = steps
        return steps


class Fork(NamedTuple):
    """A place where lines part, after `step` shared moves. A single line has no ways to part.

    Lines are numbered oldest first, and none is the beginning of another.
    """

    step: int = _NEVER
    ways: Mapping[Move, Fork] = {}
    """The lines that go on with each move, oldest first."""
    oldest: int = 0
    newest: int = 0
    size: int = 1

    def below(self) -> Iterator[Fork]:
        """Yield this fork and every one under it, single lines included."""
        waiting = [self]
        while waiting:
            yield (fork := waiting.pop())
            waiting += fork.ways.values()

    def origins(self) -> list[tuple[int, int]]:
        """Return, for each line, the oldest line that it leaves and after how many moves.

        The first line leaves none, and has (0, 0).
        """
        found = [(0, 0)] * self.size
        for fork in self.below():
            for way in fork.ways.values():
                if way.oldest != fork.oldest:
                    found[way.oldest] = fork.oldest, fork.step
        return found

    def along(self, moves: Moves) -> list[Fork]:
        """Return the forks that these moves pass, and last the lines that are most like them."""
        trail = [fork := self]
        while fork.step < len(moves) and moves[fork.step] in fork.ways:
            trail.append(fork := fork.ways[moves[fork.step]])
        return trail

    def nearest(self, lines: Sequence[Line], moves: Moves) -> tuple[int, int]:
        """Return the newest line that is most like these moves, and how many of them it has."""
        number = self.along(moves)[-1].newest
        return number, shared(lines[number].moves, moves)

    def adding(self, moves: Moves, nearest: Line, common: int) -> Fork:
        """Return the forks with one more line, which leaves its nearest after `common` moves."""
        trail, number = self.along(moves), self.size
        *above, parted = trail[: sum(fork.step < common for fork in trail) + 1]
        if parted.step != common:
            parted = parted._replace(step=common, ways={nearest.moves[common]: parted})
        root = Fork(oldest=number, newest=number)
        for fork in (parted, *reversed(above)):
            ways = {**fork.ways, moves[fork.step]: root}
            root = Fork(fork.step, ways, fork.oldest, number, fork.size + 1)
        return root


def forks_of(lines: Sequence[Line]) -> Fork:
    """Return the forks between some lines."""
    forks = Fork()
    for line in lines[1:]:
        nearest, common = forks.nearest(lines, line.moves)
        forks = forks.adding(line.moves, lines[nearest], common)
    return forks


def include(lines: list[Line], forks: Fork, moves: Moves, known: Mapping[int, Position]) -> Fork:
    """Add legal moves to a list of lines, unless a line has them, and return the new forks.

    Args:
        known: The positions at some of their steps.
    """
    number, common = forks.nearest(lines, moves)
    nearest = lines[number]
    if common == len(moves):
        return forks
    line = LoadedLine(nearest, common, moves, known)
    if common == len(nearest.moves):
        lines[number] = line
        return forks
    lines.append(line)
    return forks.adding(moves, nearest, common)


def shared(one: Moves, other: Moves) -> int:
    """Return how many moves two lines have in common at their start."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
