"""The moves of a game with columns. refusals.py says why any other is not allowed."""

from functools import lru_cache

from ...cards.card import FACE_UP, Card
from ...cards.move import ONLY_A_DRAW, Move, Moves
from ...cards.piles import ENDLESS_AND_SEEN, STOCK, WASTE, AnyPiles, Pile
from ..shared import redeal_if_allowed
from .idleness import NO_IDLENESS, Idleness, idleness_after
from .lifts import lifts_of, room_in
from .suits import clear_suits, turned_up
from .tables import ColumnTables

_Targets = dict[Card, tuple[int, ...]]
"""The columns that take each card."""


def legal_moves(
    family: ColumnTables, piles: AnyPiles, redeals: int, _: Idleness, only_first: bool = False
) -> Moves:
    """Return the moves that gain something, the draw or redeal, those to cells, and idle moves."""
    homes, builds, fills, parks, idle, targets = _placed_moves(
        family, only_first, *piles[WASTE + 1 :]
    )
    if waste := piles[WASTE]:
        for foundation, height in family.homes[card := waste[-1]]:
            if len(piles[foundation]) == height:
                homes += (family.moves[WASTE, foundation],)
        if card in targets:
            for target in targets[card]:
                if piles[target]:
                    builds += (family.moves[WASTE, target],)
                else:
                    fills += (family.moves[WASTE, target],)
        if family.cells:
            parks += tuple([family.moves[WASTE, cell] for cell in family.cells if not piles[cell]])
    if not piles[STOCK]:
        turn = redeal_if_allowed(family, piles, redeals) if waste else ()
    elif family.rules.fill_before_draw and has_an_empty_column(family, piles):
        turn = ()
    else:
        turn = ONLY_A_DRAW
    return homes + builds + fills + turn + parks + idle


def first_moves(family: ColumnTables, piles: AnyPiles, redeals: int, idleness: Idleness) -> Moves:
    """Return the first legal move, and perhaps some of the others."""
    return legal_moves(family, piles, redeals, idleness, True)


def useful_moves(family: ColumnTables, piles: AnyPiles, legal: Moves) -> Moves:
    """Return the legal moves without the idle ones, which come last."""
    _, _, _, _, idle, _ = _placed_moves(family, False, *piles[WASTE + 1 :])
    return legal[: len(legal) - len(idle)]


@lru_cache(maxsize=64)  # No draw onto a waste changes them, and most moves are such draws.
def _placed_moves(
    family: ColumnTables, only_first: bool, *placed: Pile
) -> tuple[Moves, Moves, Moves, Moves, Moves, _Targets]:
    """Return the moves among the foundations, cells and columns, which are the piles given.

    They are those that go home, that build on a card, that fill a column, that uncover a card by
    using a cell, and that are idle. Last come the columns that take each card.
    """
    piles = (), (), *placed
    homes: Moves = ()
    for source in family.columns_and_cells:
        if cards := piles[source]:
            for foundation, height in family.homes[cards[-1]]:
                if len(piles[foundation]) == height:
                    homes += (family.moves[source, foundation],)
    if only_first and homes:
        return homes, (), (), (), (), {}
    targets = _targets(family, piles)
    builds, fills, idle = _onto_columns(family, piles, targets, only_first)
    if only_first and builds:
        return homes, builds, (), (), (), targets
    parks, idle_parks = _into_cells(family, piles) if family.cells else ((), ())
    if family.rules.take_back and not is_won(family, piles):
        idle += _from_foundations(family, piles, targets)
    return homes, builds, fills, parks, idle + idle_parks, targets


def _targets(family: ColumnTables, piles: AnyPiles) -> _Targets:
    targets: _Targets = {}
    for column in family.columns:
        alone = (column,)
        for card in family.takes[piles[column][-1]] if piles[column] else family.openers:
            targets[card] = targets[card] + alone if card in targets else alone
    return targets


def _onto_columns(
    family: ColumnTables, piles: AnyPiles, targets: _Targets, only_first: bool
) -> tuple[Moves, Moves, Moves]:
    """Return the moves that build on a card, those that fill a column, and the idle ones."""
    builds: Moves = ()
    fills: Moves = ()
    idle: Moves = ()
    onto_a_card, to_an_empty_column = room_in(family, piles)
    for source in family.columns_and_cells:
        if only_first and builds:
            break
        for card, count, under in lifts_of(family, piles[source]):
            if card not in targets or count > onto_a_card:
                continue
            uncovers = _is_of_use(family, piles, card, under) if under else source in family.cells
            for target in targets[card]:
                there = piles[target]
                if target == source or (count > to_an_empty_column and not there):
                    continue
                move = family.carries[source, target, count]
                if there and (uncovers or not under or _makes_a_run(family, card, under, there)):
                    builds += (move,)
                elif uncovers:
                    fills += (move,)
                else:
                    idle += (move,)
    return builds, fills, idle


def _from_foundations(family: ColumnTables, piles: AnyPiles, targets: _Targets) -> Moves:
    moves: Moves = ()
    for source in family.foundations:
        if piles[source] and piles[source][-1] in targets:
            for target in targets[piles[source][-1]]:
                moves += (family.moves[source, target],)
    return moves


def _into_cells(family: ColumnTables, piles: AnyPiles) -> tuple[Moves, Moves]:
    """Return the moves from columns to cells that are of use, and the idle ones."""
    parks: Moves = ()
    idle: Moves = ()
    for source, moves in _ways_into_cells(
        family, *map(bool, piles[family.cells.start : family.cells.stop])
    ):
        if cards := piles[source]:
            if len(cards) == 1 or _is_of_use(family, piles, cards[-1], cards[-2]):
                parks += moves
            else:
                idle += moves
    return parks, idle


@lru_cache(maxsize=256)
def _ways_into_cells(family: ColumnTables, *are_full: bool) -> list[tuple[int, Moves]]:
    """Return each column with its moves to the empty cells, if there are any."""
    empty = [cell for cell, is_full in zip(family.cells, are_full, strict=True) if not is_full]
    sources = family.columns if empty else ()
    return [(source, tuple([family.moves[source, cell] for cell in empty])) for source in sources]


def _is_of_use(family: ColumnTables, piles: AnyPiles, card: Card, under: Card) -> bool:
    """Whether lifting a card uncovers one that it is not built on, or one that can go home."""
    if card not in family.takes.get(under, ()):
        return True
    for foundation, height in family.homes[under]:  # noqa: SIM110 - A generator is slower.
        if len(piles[foundation]) == height:
            return True
    return False


def _makes_a_run(family: ColumnTables, card: Card, under: Card, there: Pile) -> bool:
    """Whether a card that is built, but is in no run, would be in one on another column."""
    return card not in family.joins[under] and card in family.joins[there[-1]]


def has_an_empty_column(family: ColumnTables, piles: AnyPiles) -> bool:
    """Whether any column has no card."""
    return not all(piles[family.columns.start :])


def is_won(family: ColumnTables, piles: AnyPiles) -> bool:
    """Whether every foundation is full. No card may come back then."""
    return not any(piles[family.columns.start :]) and family.score(piles) == len(family.pack)


def make(
    family: ColumnTables, piles: list[Pile], redeals: int, idleness: Idleness, move: Move
) -> tuple[int, Idleness]:
    """Make a legal move, turn up any card that it uncovers, and clear any whole suit."""
    _, source, target, count = family.by_text[move]
    idleness = idleness_after(family, piles, redeals, idleness, source, target, count)
    cards = piles[source]
    if target == STOCK:
        piles[STOCK], piles[WASTE] = cards[::-1], ()
        return max(redeals - 1, ENDLESS_AND_SEEN), idleness
    if source != STOCK:
        piles[target] += cards[-count:]
        left = cards[:-count]
        piles[source] = turned_up(left) if left and left[-1] in FACE_UP else left
    else:
        count = family.cards_a_draw
        piles[STOCK], drawn = cards[:-count], cards[: -count - 1 : -1]
        if family.has_waste:
            piles[WASTE] += drawn
        else:
            for column, card in zip(family.columns, drawn, strict=False):
                piles[column] += (card,)
    if family.whole_suits and clear_suits(family, piles):
        return redeals, NO_IDLENESS
    return redeals, idleness
