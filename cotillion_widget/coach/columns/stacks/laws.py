"""The moves between states, less those that are provably no better than another.

Two kinds of move are left out. Of empty piles that are alike, and of level foundations, only the
first is a target, since the results would differ only in the order of the piles. And where a
card is safe to send home, that is the only move: see `_sources_of_safe_cards`.
"""

from __future__ import annotations

from typing import NamedTuple

from ....engine.cards.card import NUMBERS
from ....engine.cards.move import DRAW, REDEAL, Move
from ....engine.cards.piles import ENDLESS, STOCK, WASTE
from ....engine.laws.columns.family import Columns
from ....engine.laws.columns.lifts import room_for
from ....engine.laws.columns.safety import is_safe
from ....engine.positions.board import every_pile
from ....engine.positions.position import PlayerView, Position
from ..tables import columns_for
from .cards import as_bytes
from .stack import Stack, Stacks
from .weights import Weights

Tableau = tuple[Stack, ...]
"""A stack for each pile, in the order of their numbers."""

CardMove = tuple[int, int, int, Stack, Stack]
"""A move between piles: its source, target and count, and what the source and the target become."""


class StockMove(NamedTuple):
    """A deal to the columns or a redeal, with the tableau and the redeals that it leaves."""

    move: Move
    tableau: Tableau
    redeals: int


class _Homes(NamedTuple):
    """What some foundations need: all of the cards, the safe ones, and each card's targets."""

    wanted: int
    safe: int
    targets: dict[int, list[int]]


class StackLaws:
    """The laws of a game with columns, for one search from a board.

    Args:
        may_draw: Whether draws and redeals are among the moves.
    """

    def __init__(
        self, board: Position | PlayerView, weights: Weights, may_draw: bool = True
    ) -> None:
        self.family = family = columns_for(board.rules)
        self._may_draw = may_draw and family.has_stock
        self.weights, self.stacks = weights, Stacks(family, weights)
        self._rules = rules = family.rules
        self._tops = (*family.columns, WASTE) if family.has_waste else tuple(family.columns)
        self._in_play = (*self._tops, *family.cells)
        self._sources = (*self._in_play, *family.foundations) if rules.take_back else self._in_play
        self._safe_sources = _sources_of_safe_cards(family)
        self._foundations = slice(family.foundations.start, family.foundations.stop)
        self._homes: dict[Tableau, _Homes] = {}
        self.start = self.tableau_of(board)
        self.redeals = ENDLESS if board.redeals_left is None else board.redeals_left

    def tableau_of(self, board: Position | PlayerView) -> Tableau:
        """Return a board's stacks. Whole suits are gone for good, so no foundation has them."""
        family, piles = self.family, list(every_pile(board))
        numbers, runs = list(range(len(piles))), list(family.runs.values())
        for pile, run in family.runs.items():
            numbers[pile] = family.foundations[runs.index(run)]
            piles[pile] = () if family.whole_suits else piles[pile]
        # A deal gives each column its own card, so until the last one no two are alike.
        has_a_deal = self._rules.deal_to_columns and piles[STOCK]
        for group in [family.cells] if has_a_deal else [family.cells, family.columns]:
            numbers[group.start : group.stop] = [group.start] * len(group)
        return tuple(
            self.stacks[bytes([number]) + as_bytes(cards)]
            for number, cards in zip(numbers, piles, strict=True)
        )

    def cards_left(self, tableau: Tableau) -> int:
        """Return how many cards are not on the foundations."""
        return sum([len(tableau[pile].cards) - 1 for pile in (STOCK, *self._in_play)])

    def is_won(self, tableau: Tableau) -> bool:
        """Whether every card is on a foundation."""
        return not (tableau[STOCK].held or tableau[-1].held or self.cards_left(tableau))

    def moves(self, tableau: Tableau, redeals: int) -> tuple[list[CardMove], StockMove | None]:
        """Return the moves between two piles, and any deal or redeal."""
        found: list[CardMove] = []
        stacks, foundations = self.stacks, tableau[self._foundations]
        wanted, safe, targets = self._homes.get(foundations) or self._homes_of(foundations)
        for source in self._in_play if wanted else ():
            if (stack := tableau[source]).top & wanted:
                card, _, cards, rest = (stack.lifts or stacks.lifts_of(stack))[0]
                for target in targets[card]:
                    card_move = source, target, 1, rest, stacks[tableau[target].cards + cards]
                    if card & safe and source in self._safe_sources:
                        return [card_move], None
                    found.append(card_move)
        cells = self.family.cells
        empty_cells = [cell for cell in cells if not tableau[cell].held] if cells else []
        self._add_moves_to_columns(found, tableau, len(empty_cells))
        if empty_cells:
            self._add_moves_to_a_cell(found, tableau, empty_cells[0])
        return found, self._add_the_draw(found, tableau, redeals) if self._may_draw else None

    def _add_moves_to_columns(
        self, found: list[CardMove], tableau: Tableau, empty_cells: int
    ) -> None:
        family, stacks = self.family, self.stacks
        targets: list[tuple[Stack, int]] = []
        taken = empty_columns = 0
        for column in family.columns:
            if not (stack := tableau[column]).held:
                empty_columns += 1
            if stack.held or tableau.index(stack) == column:  # Skip an empty column's twins.
                targets.append((stack, column))
                taken |= stack.takes
        onto_a_card, to_an_empty_column = room_for(family, empty_cells, empty_columns)
        grow = stacks.settled if family.whole_suits else stacks.__getitem__
        for source in self._sources:
            if not (stack := tableau[source]).free & taken:
                continue
            for card, count, cards, rest in stack.lifts or stacks.lifts_of(stack):
                if not card & taken or count > onto_a_card:
                    continue
                has_room = count <= to_an_empty_column
                for there, target in targets:
                    if there.takes & card and target != source and (has_room or there.held):
                        found.append((source, target, count, rest, grow(there.cards + cards)))

    def _add_moves_to_a_cell(self, found: list[CardMove], tableau: Tableau, cell: int) -> None:
        stacks, empty = self.stacks, tableau[cell].cards
        for source in self._tops:
            if (stack := tableau[source]).top:
                _, _, cards, rest = (stack.lifts or stacks.lifts_of(stack))[0]
                found.append((source, cell, 1, rest, stacks[empty + cards]))

    def _add_the_draw(
        self, found: list[CardMove], tableau: Tableau, redeals: int
    ) -> StockMove | None:
        """Add a draw onto the waste, or else return any deal or redeal."""
        if not self.can_draw(tableau):
            return self._redeal(tableau, redeals) if redeals else None
        if not self.family.has_waste:
            return self._deal(tableau, redeals)
        rest, drawn = self._draw(tableau)
        found.append((STOCK, WASTE, 1, rest, self.stacks[tableau[WASTE].cards + drawn]))
        return None

    def can_draw(self, tableau: Tableau) -> bool:
        """Whether a draw is legal."""
        if self._rules.fill_before_draw:
            return all(tableau[pile].held for pile in (STOCK, *self.family.columns))
        return bool(tableau[STOCK].held)

    def _draw(self, tableau: Tableau) -> tuple[Stack, bytes]:
        """Return what a draw leaves of the stock, and the cards that it takes."""
        stock = tableau[STOCK].cards
        kept = max(len(stock) - self.family.cards_a_draw, 1)
        return self.stacks[stock[:kept]], stock[: kept - 1 : -1]

    def _deal(self, tableau: Tableau, redeals: int) -> StockMove:
        (rest, drawn), first = self._draw(tableau), self.family.columns.start
        columns = [stack.cards + drawn[n : n + 1] for n, stack in enumerate(tableau[first:])]
        if not rest.held:
            columns = [bytes([first]) + cards[1:] for cards in columns]
        dealt = rest, *tableau[WASTE:first], *map(self.stacks.settled, columns)
        return StockMove(DRAW, dealt, redeals)

    def _redeal(self, tableau: Tableau, redeals: int) -> StockMove | None:
        stock, waste, *others = tableau
        if stock.held or not waste.held:
            return None
        turned_over = self.stacks[stock.cards + waste.cards[:0:-1]], self.stacks[waste.cards[:1]]
        return StockMove(REDEAL, (*turned_over, *others), max(redeals - 1, ENDLESS))

    def _homes_of(self, foundations: Tableau) -> _Homes:
        family, targets, safe = self.family, dict[int, list[int]](), 0
        heights = [len(stack.cards) - 1 for stack in foundations]
        piles = [(), (), *[run[:n] for run, n in zip(family.runs.values(), heights, strict=True)]]
        for number, (pile, stack) in enumerate(zip(family.foundations, foundations, strict=True)):
            if stack.takes and stack not in foundations[:number]:
                targets.setdefault(stack.takes, []).append(pile)
                if is_safe(family, piles, card := family.runs[pile][heights[number]]):
                    safe |= 1 << NUMBERS[card]
        self._homes[foundations] = homes = _Homes(sum(targets), safe, targets)
        return homes


def after(tableau: Tableau, card_move: CardMove) -> Tableau:
    """Return the tableau after a move between two piles."""
    source, target, _, rest, grown = card_move
    stacks = list(tableau)
    stacks[source], stacks[target] = rest, grown
    return tuple(stacks)


def _sources_of_safe_cards(family: Columns) -> frozenset[int]:
    """Return the piles from which a card that `is_safe` can go home without spoiling a win.

    No card needs to be put on it, so any win can be copied without it. A stock can give it three
    other uses. It can fill a column, if a draw needs that. It can carry the cards that are dealt
    onto it, if any card may be lifted. And in the waste, it decides which cards a draw of several
    will turn.
    """
    rules = family.rules
    if rules.fill_before_draw or (rules.deal_to_columns and rules.lift == "any"):
        return frozenset()
    waste = (WASTE,) if rules.draw == 1 else ()
    return frozenset((*family.columns_and_cells, *waste))
