"""Decide whether a position can be won, seeing every card."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ..engine.cards.move import Move
from ..engine.cards.naming import plural
from ..engine.positions.playout import after_all
from ..engine.positions.position import Position
from ..errors import CotillionError, RulesError, quoted
from ..game import Game, note_help
from ..support.checks import checked_amount
from .coaches import coach_for
from .interface import Prove
from .search.budget import Search, completed, within

Verdict = Literal["winnable", "unwinnable", "unknown"]

SOLVE_EFFORT = 1
_SHORTENING_EFFORT = 0.5


@dataclass(frozen=True)
class Solution:
    """The answer that `solve` gives.

    Attributes:
        verdict: "winnable" and "unwinnable" are proved; "unknown" means the search ended first.
    """

    verdict: Verdict
    _win: tuple[Move, ...]
    _reason: str = ""
    _shorten_from: Position | None = None

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """A winning line from the position, or nothing. It is shortened when it is first read."""
        if self._shorten_from is None:
            return self._win
        return completed(short_win(self._shorten_from, self._win))

    @property
    def reason(self) -> str:
        """Why, in a sentence."""
        return self._reason or won_in(self.moves)

    def __repr__(self) -> str:
        return f"<Solution: {self.verdict}. {self.reason}>"


def solve(
    game_or_position: Game | Position, timeout: float | None = None, effort: float | None = None
) -> Solution:
    """Search for a win from the current position, looking at the hidden cards too.

    It makes no move: pass `.moves` to `play` to win.

    >>> solve(Game("royal-cotillion", seed=1)).verdict
    'winnable'

    Args:
        timeout: The most seconds to take. The answer then depends on the machine.
        effort: The most work to do, which gives the same answer on any machine. With neither
            given it is 1, which is at most about 2 s on one core.
    """
    effort, seconds = limits(timeout, effort, usual=SOLVE_EFFORT)
    position = position_of(game_or_position)
    return replace(completed(decide(position, effort, seconds)), _shorten_from=position)


def limits(timeout: float | None, effort: float | None, usual: float) -> tuple[float, float]:
    """Return the effort and the seconds that a search may take."""
    seconds = (
        math.inf if timeout is None else checked_amount(timeout, "timeout", "a number of seconds")
    )
    if effort is None:
        return usual if timeout is None else math.inf, seconds
    return checked_amount(effort, "effort", "a number"), seconds


def check_coach(table: object) -> None:
    """Refuse to help at a table whose `coach` is off."""
    if not getattr(table, "coach", True):
        raise CotillionError("This table has no coach.")


def position_of(thing: object) -> Position:
    """Return the position of a `Position`, `Game` or `CardTable` that the coach is asked about."""
    check_coach(thing)
    if isinstance(game := getattr(thing, "game", thing), Game):
        note_help(game)
    position = getattr(thing, "position", thing)
    if not isinstance(position, Position):
        raise RulesError(f"Expected a Game, a Position or a CardTable, not {quoted(thing)}.")
    return position


def decide(position: Position, effort: float, seconds: float = math.inf) -> Search[Solution]:
    """Solve within an effort and a time."""
    search = solving(position, coach_for(position.rules).prover())
    solution = (
        (yield from within(effort, search, seconds)) if position.legal_moves else completed(search)
    )
    return solution or Solution(
        "unknown", (), "The search ended before a win was found or ruled out."
    )


def short_win(position: Position, win: tuple[Move, ...]) -> Search[tuple[Move, ...]]:
    """Return a win that is short enough to watch, given any win."""
    if not win:
        return win
    shortening = coach_for(position.rules).shortened(position, win)
    moves = yield from within(_SHORTENING_EFFORT, shortening)
    return _checked_win(position, moves) if moves and moves != win else win


def won_in(moves: Sequence[Move]) -> str:
    """Say how long a win is."""
    return f"It can be won in {len(moves)} more {plural('move', len(moves))}."


def solving(position: Position, prove: Prove) -> Search[Solution]:
    """Solve, for as long as that takes."""
    if position.status == "won":
        return Solution("winnable", (), "The game is won.")
    if position.status == "lost":
        return Solution("unwinnable", (), "No move is left.")
    moves, flaw = yield from prove(position)
    if moves is not None:
        return Solution("winnable", _checked_win(position, moves))
    if flaw:
        return Solution("unwinnable", (), flaw)
    return Solution("unknown", (), "The search reached its memory limit without an answer.")


def _checked_win(position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    """Play a line by the laws, so that no fault in a compact state can pass for a win."""
    if after_all(position, moves, []).status != "won":
        raise AssertionError(f"The solver's line does not win from {position.to_piles()}.")
    return tuple(moves)
