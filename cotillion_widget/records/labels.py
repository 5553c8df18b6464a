"""What a player's games note about each game beside its record, and which of them to keep."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol, TypeVar

from .document import Json
from .record import digest
from .state import GameState
from .versions import Span, Version, leads_to, version_in

MOST_CELLS, CELL_DIGITS = 3, 6
_latest_moment = 0


def next_moment(after: int = 0) -> int:
    """Return the time in microseconds, and always a later one than the last, or than `after`."""
    global _latest_moment
    _latest_moment = moment = max(time.time_ns() // 1000, _latest_moment + 1, after + 1)
    return moment


class Result(NamedTuple):
    """The moments of a game's first move here and of its win. Statistics come from these."""

    begun: int
    won: int | None = None
    helped: bool = False
    """Whether the coach was asked before the win."""
    left_by_any: bool = False
    """Whether a later game of any kind leaves it, and not only one of its own kind."""


class Label(NamedTuple):
    """How one game stands among a player's games."""

    first: Version
    """The version with which it came."""
    order: int
    """Its place in the list of games."""
    shown: int = 0
    """The moment at which it last came to a table, or changed there."""
    cells: Mapping[str, int] = {}
    """The last few cells that have shown it, each with the moment at which it last did."""
    brought: bool = False
    """Whether it came from a file or a cell's code, and was not dealt by a table."""
    daily: bool = False
    result: Result | None = None

    def shown_now(self, cell: str) -> Label:
        """Return the label of a game that is on a table now. Its cell may have no name."""
        now, cells = next_moment(after=self.shown), self.cells
        if cell:
            others = sorted(cells.keys() - {cell}, key=cells.__getitem__)
            cells = {other: cells[other] for other in others[1 - MOST_CELLS :]} | {cell: now}
        return self._replace(shown=now, cells=cells)

    def to_json(self) -> Json:
        """Return the label as a file holds it."""
        return self._asdict() | {"result": self.result and self.result._asdict()}


def cell_name(request: object) -> str:
    """Return what a cell is known by, given what it asks for as JSON."""
    return digest(request)[:CELL_DIGITS]


def label_in(table: Json) -> Label | None:
    """Return the label in some JSON, if it holds a sound one."""
    result = None
    match table.get("result"):
        case {"begun": int(begun), "won": int() | None as won, **flags}:
            result = Result(begun, won, bool(flags.get("helped")), bool(flags.get("left_by_any")))
    match table:
        case {"first": first, "order": int(order), "shown": int(shown), "cells": dict(cells)}:
            if version_in(first) and _fit_a_file_name(shown, cells):
                brought, daily = bool(table.get("brought")), bool(table.get("daily"))
                return Label(first, order, shown, cells, brought, daily, result)
    return None


def _fit_a_file_name(shown: int, cells: Json) -> bool:
    are_names = all(re.fullmatch(f"[0-9a-f]{{{CELL_DIGITS}}}", cell) for cell in cells)
    are_moments = all(type(n) is int and 0 <= n < 9 * 10**15 for n in (shown, *cells.values()))
    return are_names and are_moments and len(cells) <= MOST_CELLS


class Labelled(Protocol):
    """One version of one of a player's games, in a file or in memory."""

    @property
    def label(self) -> Label: ...
    @property
    def span(self) -> Span: ...
    @property
    def deal(self) -> str: ...
    @property
    def id(self) -> str: ...


L = TypeVar("L", bound=Labelled)


def replaces(one: Labelled, other: Labelled) -> bool:
    """Whether one is a later version of the other, or the same version and shown no earlier."""
    if one.span == other.span:
        return one.label.shown >= other.label.shown
    return one.span.covers(other.span)


def latest_versions(games: Iterable[L]) -> list[L]:
    """Return the games that none of the others replaces. Of two that are alike, the first stays."""
    by_deal: dict[str, list[L]] = {}
    for game in games:
        kept = by_deal.get(game.deal, [])
        if not any(replaces(rival, game) for rival in kept):
            by_deal[game.deal] = [*(rival for rival in kept if not replaces(game, rival)), game]
    return [game for kept in by_deal.values() for game in kept]


def own_game(state: GameState, games: Iterable[L]) -> L | None:
    """Return the one of our games that a game is a version of, if it is one of ours.

    If that game's span has its version, ours is as late. Otherwise the game has been played on.
    """
    version = state.version

    def nearness(game: L) -> tuple[bool, bool, int]:
        return game.span.has(version), leads_to(game.span.last, version), game.label.shown

    own = [
        game
        for game in games
        if game.span.has(version) or (game.id == state.id and state.has_been(game.span))
    ]
    return max(own, key=nearness, default=None)


def label_for(state: GameState, own: Labelled | None) -> Label:
    """Return the label of a game that is brought as it is, given `own_game`'s answer."""
    if own and own.id == state.id:
        return own.label
    return Label(state.version, next_moment(), brought=True)
