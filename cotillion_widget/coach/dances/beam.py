"""Look for a win by following the most promising states."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple
from zlib import crc32

from ..search.budget import Search
from .state import DanceState, Route
from .tree import GameTree

Guide = Callable[[Sequence[DanceState]], list[float]]
"""Rates states: the higher, the better."""

_JITTER = 6 / 2**32  # Up to six cards' worth, which keeps a beam from filling with near twins.
_GUIDED_AT_ONCE = 256
_WORK_A_FINISH, _WORK_A_STEP, _WORK_A_RATING, _WORK_A_BATCH = 10, 18, 22, 300


class Node(NamedTuple):
    """A state, and how it was reached."""

    state: DanceState
    route: Route
    parent: Node | None

    def routes(self) -> list[Route]:
        """Return the moves from the start of the search."""
        found, node = [], self
        while node.parent:
            found.append(node.route)
            node = node.parent
        return found[::-1]


def beam(
    tree: GameTree, start: DanceState, width: int, guide: Guide | None = None
) -> Search[tuple[int, Node]]:
    """Return the fewest cards that a greedy finish left, and the node that it started from.

    After each move it keeps the `width` states that the guide rates highest, or with no guide,
    those with the best greedy finish. It stops at the first finish that wins.
    """
    level = {b"": Node(start, (0, 0), None)}
    fewest, best = start.left + 1, level[b""]
    while level:
        ranked = []
        for key, node in (yield from _shortlist(level, width, guide)):
            yield _WORK_A_FINISH + node.state.left // 2
            left = tree.finish(node.state)
            if not left:
                return 0, node
            if left < fewest:
                fewest, best = left, node
            ranked.append((left + crc32(key) * _JITTER, key, node))
        level = {}
        for _, _, node in sorted(ranked)[:width]:
            yield _WORK_A_STEP
            for route, state in tree.moves(node.state):
                level.setdefault(state.key(), Node(state, route, node))
    return fewest, best


def _shortlist(
    level: dict[bytes, Node], width: int, guide: Guide | None
) -> Search[list[tuple[bytes, Node]]]:
    items = list(level.items())
    if not guide or len(items) <= width:
        return items
    ratings = []
    for first in range(0, len(items), _GUIDED_AT_ONCE):
        yield _WORK_A_RATING * min(len(items) - first, _GUIDED_AT_ONCE) + _WORK_A_BATCH
        ratings += guide([node.state for _, node in items[first : first + _GUIDED_AT_ONCE]])
    return [items[n] for n in sorted(range(len(items)), key=ratings.__getitem__)[-width:]]
