"""Decide whether a position can be won, seeing every card."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Literal

from ..checks import checked_seconds
from ..engine.moves import Move
from ..engine.position import Position
from ..errors import RulesError, quoted
from ..game import Game
from .dances.dance import Dance
from .dances.state import State, compact
from .expert.lookahead import network_knows, ratings
from .search.beam import Guide, beam
from .search.budget import Search, completed, within
from .search.exhaust import Exhaustive
from .search.space import Route

Verdict = Literal["winnable", "unwinnable", "unknown"]

_WIDTHS = [4**n for n in range(8)]
_STATES_PER_WIDTH = 45  # Gives the exhaustive search about as long as the beam.


@dataclass(frozen=True)
class Solution:
    """What `solve` found.

    Attributes:
        verdict: "winnable" and "unwinnable" are proved; "unknown" means that time ran out.
        moves: A winning line from the position, or nothing.
        reason: Why, in a sentence.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    reason: str

    def __repr__(self) -> str:
        return f"<Solution: {self.verdict}. {self.reason}>"


def solve(game_or_position: Game | Position, timeout: float = 2.0) -> Solution:
    """Search for a win from the current position, looking at the hidden cards too.

    It stops after `timeout` seconds, and makes no move: pass `.moves` to `play` to win.

    >>> solve(Game("royal-cotillion", seed=1)).verdict
    'winnable'
    """
    return completed(decide(position_of(game_or_position), checked_seconds(timeout, "timeout")))


def position_of(thing: object) -> Position:
    """Return the position of a `Position`, `Game` or `CardTable` that the coach is asked about."""
    if isinstance(game := getattr(thing, "game", thing), Game):
        game.note_help()
    position = getattr(thing, "position", thing)
    if not isinstance(position, Position):
        raise RulesError(f"Expected a Game, a Position or a CardTable, not {quoted(thing)}.")
    return position


def decide(position: Position, seconds: float) -> Search[Solution]:
    """Solve within a time."""
    if position.status == "won":
        return Solution("winnable", (), "The game is won.")
    if position.status == "lost":
        return Solution("unwinnable", (), "No move is left.")
    solution = yield from within(seconds, _search(position))
    return solution or Solution("unknown", (), "Time ran out before a win was found or ruled out.")


def _search(position: Position) -> Search[Solution]:
    for attempt in _attempts(position):
        if solution := (yield from attempt):
            return solution
    return Solution("unknown", (), "The search reached its memory limit without an answer.")


def _attempts(position: Position) -> Iterator[Search[Solution | None]]:
    """Yield ever longer searches, each of which may find a win or why there is none."""
    machine, state = compact(position)
    space = Dance(machine)
    exhaustive, refutations = Exhaustive(space, state), space.refutations(state)

    def win(routes: list[Route]) -> Solution:
        moves = _replayed(position, [machine.move(route) for route in routes])
        return Solution("winnable", moves, f"It can be won in {len(moves)} more moves.")

    def by_beam(width: int, guide: Guide[State] | None = None) -> Search[Solution | None]:
        left, node = yield from beam(space, state, width, guide)
        return None if left else win(node.routes())

    def by_proof(search: Search[str | None]) -> Search[Solution | None]:
        reason = yield from search
        return Solution("unwinnable", (), reason) if reason else None

    def by_exhaustion(states: int) -> Search[Solution | None]:
        yield from exhaustive.run(states)
        if exhaustive.refuted:
            return Solution("unwinnable", (), "Every line of play ends in a loss.")
        return None if exhaustive.win is None else win(exhaustive.win)

    for width in _WIDTHS:
        yield by_beam(width)
        if width == 1:
            yield by_proof(space.flaw(state))
        elif state.stock and network_knows(machine, state):
            yield by_beam(2 * width, partial(ratings, machine))
        yield from map(by_proof, islice(refutations, 8 * width))
        yield by_exhaustion(_STATES_PER_WIDTH * width)


def _replayed(position: Position, opening: list[Move]) -> tuple[Move, ...]:
    """Play the moves and then a greedy finish through the public rules, and check the win."""
    game = Game.from_position(position)
    game.play(opening)
    while game.legal_moves:
        game.play(game.legal_moves[0])
    if game.status != "won":
        raise AssertionError(f"The solver's line does not win from {position.to_piles()}.")
    return game.moves
