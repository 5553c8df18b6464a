"""Plan the way to the next unseen card, or to a higher score, from what a player can see.

The search goes on past each card that it turns, as if that card were of no use, so it sees what
else a line keeps open. The plan is the best line as far as its first new card.
"""

from collections.abc import Iterator

from ....engine.cards.move import DRAW, Move
from ....engine.positions.position import PlayerView
from ...search.budget import Search, within
from ..tables import columns_for
from .laws import StackLaws, Tableau, after
from .sweeps import State, Sweeps
from .weights import weights_for

_EFFORT, _EFFORT_FOR_ANY_PLAN = 0.03, 0.05


def best_plan(view: PlayerView) -> Search[list[Move]]:
    """Return the moves of the best plan, or none if no progress is found."""
    planner = _Planner(view)
    search = planner.search()
    yield from within(_EFFORT, search)
    if not planner.plan:
        yield from within(_EFFORT_FOR_ANY_PLAN, search)
    return planner.plan


class _Planner:
    """A search for plans, which keeps the best so far."""

    def __init__(self, view: PlayerView) -> None:
        self._family = family = columns_for(view.rules)
        self._can_draw_a_new_card = bool(view.stock_size) and not view.stock_seen
        self._laws = StackLaws(
            view, weights_for(family).planning, may_draw=not self._can_draw_a_new_card
        )
        self._sweeps = Sweeps(self._laws)
        self._cards_for_a_draw = 0
        if view.rules.fill_before_draw and view.stock_size:  # Each column must keep a card.
            self._cards_for_a_draw = view.stock_size + len(family.columns)
        self.plan: list[Move] = []

    def search(self) -> Search[None]:
        laws, lowest = self._laws, float("inf")
        backs, left = self._backs(laws.start), laws.cards_left(laws.start)
        fewest = min(left, self._cards_for_a_draw)
        for work, state in self._sweeps:
            if work:
                yield work
            if state.cost >= lowest or laws.cards_left(state.tableau) < fewest:
                continue
            turning = [s for s in _way_back(state) if self._backs(s.tableau) < backs]
            end = turning[-1] if turning else state
            if (cost := state.cost + laws.weights.move * end.moves) >= lowest:
                continue
            if not turning and self._can_draw_a_new_card:
                if last_moves := self._to_a_new_card(state.tableau):
                    lowest, self.plan = cost, self._sweeps.path(state) + last_moves
            elif turning or laws.cards_left(state.tableau) < left:
                lowest, self.plan = cost, self._sweeps.path(end)

    def _to_a_new_card(self, tableau: Tableau) -> list[Move]:
        """Return the draw, after the cheapest ways to fill any columns that it needs filled."""
        laws, moves, backs = self._laws, list[Move](), self._backs(tableau)
        while not laws.can_draw(tableau):
            card_moves, _ = laws.moves(tableau, laws.redeals)
            fills = {
                card_move: sum([stack.cost for stack in after(tableau, card_move)])
                for card_move in card_moves
                if self._empty_columns(after(tableau, card_move)) < self._empty_columns(tableau)
            }
            if not fills:
                return []
            tableau = after(tableau, card_move := min(fills, key=fills.__getitem__))
            moves.append(self._family.carries[card_move[:3]])
            if self._backs(tableau) < backs:
                return moves
        return [*moves, DRAW]

    def _backs(self, tableau: Tableau) -> int:
        return sum([stack.backs for stack in tableau])

    def _empty_columns(self, tableau: Tableau) -> int:
        return sum([not tableau[column].held for column in self._family.columns])


def _way_back(state: State | None) -> Iterator[State]:
    while state:
        yield state
        state = state.parent
