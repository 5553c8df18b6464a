"""Fair advice: everything here starts from a `PlayerView`, so it cannot see the stock."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..engine.moves import Move
from ..engine.position import PlayerView, Position
from ..game import Game
from .calibration import in_percent
from .columns import reasons
from .columns.adviser import adviser_for
from .dances.pruning import sensible
from .dances.state import compact
from .judge import judge_for
from .reasons import reason_for
from .search.budget import Search, completed
from .solver import position_of


@dataclass(frozen=True)
class Hint:
    """What `hint` advises.

    Attributes:
        move: The move to play.
        chances: For each sensible move, how often following the hints wins after it, from 0 to 1.
            Under house rules it only ranks the moves, unless it is exactly 0 or 1.
        reason: Why, in a player's words.
    """

    move: Move
    chances: Mapping[Move, float]
    reason: str

    def __repr__(self) -> str:
        chances = ", ".join(f"{move} {in_percent(chance)}" for move, chance in self.chances.items())
        return f"<Hint: play {self.move}. {self.reason} Chances: {chances}>"


def hint(game_or_position: Game | Position | PlayerView) -> Hint | None:
    """Advise a move from what the player has seen, or `None` if there is no way on.

    The same visible position gets the same hint, except that a win or a plan once found is kept to.
    """
    view = game_or_position
    if not isinstance(view, PlayerView):
        view = position_of(view).player_view()
    return completed(advise(view))


def advise(view: PlayerView) -> Search[Hint | None]:
    """Work out the hint."""
    if not view.legal_moves:
        return None
    if view.rules.columns:
        return (yield from _advise_on_columns(view))
    machine, state = compact(view)
    judge = judge_for(machine)
    best = judge.chance((yield from judge.signs(state)))
    route, chances = (yield from judge.choose(state)), {}
    others = [(other, after) for other, after in sensible(machine, state) if other != route]
    for other, after in others:
        signs = yield from judge.signs_of_another(state, after, len(others))
        chances[machine.move(other)] = min(judge.chance(signs), best)
    move = machine.move(route)
    chances[move] = best
    return Hint(
        move,
        {m: chances[m] for m in view.legal_moves if m in chances},
        reason_for(view, move, best),
    )


def _advise_on_columns(view: PlayerView) -> Search[Hint | None]:
    adviser = adviser_for(view.rules)
    if not (moves := (yield from adviser.plan(view)).moves):
        return None
    chance = yield from adviser.chance(view)
    return Hint(moves[0], {moves[0]: chance}, reasons.reason_for(view, moves, chance == 1))


def best_move(view: PlayerView) -> Move:
    """Return the hint's move, without working out a chance. With none, it is the greedy one."""
    if view.rules.columns:
        return (completed(adviser_for(view.rules).plan(view)).moves or view.legal_moves)[0]
    machine, state = compact(view)
    return machine.move(completed(judge_for(machine).choose(state)))
