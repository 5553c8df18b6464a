"""Every line of play tried from one deal, as a tree that is never changed in place."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from itertools import chain, compress, count
from operator import ne
from typing import NamedTuple

from .moves import Move

Line = tuple[Move, ...]
_PAGE = 128  # Lines are listed in pages, so that adding one copies only its page.
_NEVER = sys.maxsize


class Fork(NamedTuple):
    """Lines that agree for `step` moves, and part there. A single line never parts."""

    step: int
    ways: Mapping[Move, Fork]
    """By the next move, oldest first."""
    oldest: int
    newest: int
    size: int

    def members(self) -> Iterator[int]:
        """Yield the number of each of its lines."""
        waiting = [self]
        while waiting:
            waiting += (fork := waiting.pop()).ways.values()
            if not fork.ways:
                yield fork.newest


def _single(line: int) -> Fork:
    return Fork(_NEVER, {}, line, line, 1)


class Lines(NamedTuple):
    """Lines are numbered oldest first, and none is the beginning of another."""

    root: Fork = _single(0)
    pages: tuple[tuple[Line, ...], ...] = (((),),)

    def moves(self, line: int) -> Line:
        """Return the moves of one line."""
        return self.pages[line // _PAGE][line % _PAGE]

    def listed(self) -> tuple[Line, ...]:
        """Return the moves of each line."""
        return tuple(chain.from_iterable(self.pages))

    def forks(self) -> Iterator[Fork]:
        """Yield every place where lines part."""
        waiting = [self.root]
        while waiting:
            if (fork := waiting.pop()).ways:
                yield fork
                waiting += fork.ways.values()

    def along(self, moves: Line) -> list[Fork]:
        """Return the forks that these moves pass, and last the lines that are most like them."""
        trail = [fork := self.root]
        while fork.step < len(moves) and moves[fork.step] in fork.ways:
            trail.append(fork := fork.ways[moves[fork.step]])
        return trail

    def grown(self, line: int, moves: Line) -> Lines:
        """Return the tree with more moves at the end of one line."""
        number, place = divmod(line, _PAGE)
        page = self.pages[number] if number < len(self.pages) else ()
        page = (*page[:place], moves, *page[place + 1 :])
        return Lines(self.root, (*self.pages[:number], page, *self.pages[number + 1 :]))

    def including(self, moves: Line) -> tuple[Lines, int]:
        """Return a tree that has these moves, and the newest line that begins with them."""
        trail = self.along(moves)
        nearest = trail[-1].newest
        known = self.moves(nearest)
        step = shared(known, moves)
        if step == len(moves):
            return self, nearest
        if step == len(known):
            return self.grown(nearest, moves), nearest
        line = self.root.size
        *above, parted = trail[: sum(fork.step < step for fork in trail) + 1]
        if parted.step != step:
            parted = Fork(step, {known[step]: parted}, *parted[2:])
        root = _single(line)
        for fork in (parted, *reversed(above)):
            ways = {**fork.ways, moves[fork.step]: root}
            root = Fork(fork.step, ways, fork.oldest, line, fork.size + 1)
        return Lines(root, self.pages).grown(line, moves), line


def shared(one: Line, other: Line) -> int:
    """Return how many moves two lines have in common at their start."""
    return next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
