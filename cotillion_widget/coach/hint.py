"""Fair advice. It starts from a `PlayerView`, so it cannot see the hidden cards."""

from ..engine.positions.position import PlayerView, Position
from ..game import Game
from .coaches import coach_for
from .interface import Hint
from .search.budget import Search, completed
from .solver import position_of


def hint(game_or_position: Game | Position | PlayerView) -> Hint | None:
    """Advise a move from what the player has seen, or `None` if there is no way on.

    The same visible position gets the same hint, except that a win or a plan once found is kept to.
    """
    view = game_or_position
    if not isinstance(view, PlayerView):
        view = position_of(view).player_view()
    return completed(advise(view))


def advise(view: PlayerView) -> Search[Hint | None]:
    """Work out the hint in slices."""
    return (yield from coach_for(view.rules).hint(view)) if view.legal_moves else None
