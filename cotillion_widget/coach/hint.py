"""Fair advice: everything here starts from a `PlayerView`, so it cannot see the stock."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass

from ..engine.moves import Move
from ..engine.position import PlayerView, Position
from ..game import Game
from .dances.dance import Dance
from .dances.pruning import sensible
from .dances.state import Machine, State, compact
from .expert.lookahead import by_network, network_knows
from .search.beam import beam
from .search.budget import Search, completed
from .search.rollouts import by_rollouts
from .solver import position_of

_OPEN_CARDS_WIDTH = 4


@dataclass(frozen=True)
class Hint:
    """What `hint` advises.

    Attributes:
        move: The move to play.
        chances: Each sensible move's estimated chance of winning, from 0 to 1.
    """

    move: Move
    chances: Mapping[Move, float]

    def __repr__(self) -> str:
        chances = ", ".join(f"{move} {chance:.0%}" for move, chance in self.chances.items())
        return f"<Hint: play {self.move}. Chances: {chances}>"


def hint(game_or_position: Game | Position | PlayerView) -> Hint | None:
    """Advise a move from what the player has seen, or return `None` if the game is over.

    The same visible position always gets the same hint.
    """
    view = game_or_position
    if not isinstance(view, PlayerView):
        view = position_of(view).player_view()
    return completed(advise(view))


def advise(view: PlayerView) -> Search[Hint | None]:
    """Work out the hint."""
    if not view.legal_moves:
        return None
    machine, state = compact(view)
    moves = [machine.move(route) for route, _ in sensible(machine, state)]
    best, chances = yield from _judge(machine, state, blind=len(view.unseen) > 1)
    return Hint(moves[best], dict(zip(moves, chances, strict=True)))


def best_move(view: PlayerView) -> Move:
    """Return the hint's move, without working out a chance where there is no choice."""
    machine, state = compact(view)
    moves = sensible(machine, state)
    best = completed(_judge(machine, state, len(view.unseen) > 1))[0] if len(moves) > 1 else 0
    return machine.move(moves[best][0])


def _judge(machine: Machine, state: State, blind: bool) -> Search[tuple[int, list[float]]]:
    """Return the index of the best sensible move, and the chance of each."""
    if not blind:
        # A fixed width and no clock, so that the answer is repeatable.
        shortfalls = []
        for _, after in sensible(machine, state):
            shortfalls.append((yield from beam(Dance(machine), after, _OPEN_CARDS_WIDTH))[0])
        return shortfalls.index(min(shortfalls)), [float(not left) for left in shortfalls]
    if network_knows(machine, state):
        return (yield from by_network(machine, state))
    rng = random.Random(state.key())
    return (yield from by_rollouts(Dance(machine).tuned(state, rng), state, rng))
