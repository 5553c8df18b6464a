"""The moves of a game with columns. refusals.py says why any other is not allowed."""

from functools import lru_cache

from ...cards.card import FACE_UP, Card
from ...cards.move import ONLY_A_DRAW, Move, Moves
from ...cards.piles import ENDLESS_AND_SEEN, STOCK, WASTE, AnyPiles, Pile
from ..numbering import Numbering
from ..shared import redeal_if_allowed
from .idleness import Idleness, idleness_after
from .tables import ColumnTables

_Targets = dict[Card, tuple[int, ...]]


def built_length(family: ColumnTables, cards: Pile) -> int:
    """Return how many of a column's top cards are built on one another."""
    height, takes = len(cards) - 1, family.takes
    while height > 0 and cards[height] in takes.get(cards[height - 1], ()):
        height -= 1
    return len(cards) - height if cards else 0


@lru_cache(maxsize=256)  # A move changes two columns at most.
def lifts_of(family: ColumnTables, cards: Pile) -> dict[Card, Pile]:
    """Return each card that can be lifted off a column, lowest first, with what it would leave."""
    heights = range(len(cards) - built_length(family, cards), len(cards))
    return {cards[height]: cards[:height] for height in heights}


def free_cards(family: ColumnTables, piles: AnyPiles, source: int) -> int:
    """Return how many of a pile's top cards may be lifted together."""
    if source in family.columns:
        return built_length(family, piles[source])
    return Numbering.free_cards(family, piles, source)


def legal_moves(
    family: ColumnTables, piles: AnyPiles, redeals: int, _: Idleness, only_first: bool = False
) -> Moves:
    """Return the moves that gain something, the draw or redeal, and then the idle moves."""
    homes, builds, fills, idle, targets = _placed_moves(family, only_first, *piles[WASTE + 1 :])
    if waste := piles[WASTE]:
        foundation, height = family.homes[card := waste[-1]]
        if len(piles[foundation]) == height:
            homes += (family.moves[WASTE, foundation],)
        for target in targets.get(card, ()):
            if piles[target]:
                builds += (family.moves[WASTE, target],)
            else:
                fills += (family.moves[WASTE, target],)
    turn = ONLY_A_DRAW if piles[STOCK] else redeal_if_allowed(family, piles, redeals)
    return homes + builds + fills + turn + idle


def first_moves(family: ColumnTables, piles: AnyPiles, redeals: int, idleness: Idleness) -> Moves:
    """Return the first legal move, and perhaps some of the others."""
    return legal_moves(family, piles, redeals, idleness, True)


def useful_moves(family: ColumnTables, piles: AnyPiles, legal: Moves) -> Moves:
    """Return the legal moves without the idle ones, which come last."""
    _, _, _, idle, _ = _placed_moves(family, False, *piles[WASTE + 1 :])
    return legal[: len(legal) - len(idle)]


@lru_cache(maxsize=64)  # No draw changes them, and most moves are draws.
def _placed_moves(
    family: ColumnTables, only_first: bool, *placed: Pile
) -> tuple[Moves, Moves, Moves, Moves, _Targets]:
    """Return the moves among the foundations and the columns, which are the piles given.

    They are those that go home, that build on a card, that fill a column and that are idle. Last
    come the columns that take each card.
    """
    piles = (), (), *placed
    homes: Moves = ()
    for source in family.columns:
        if cards := piles[source]:
            foundation, height = family.homes[cards[-1]]
            if len(piles[foundation]) == height:
                homes += (family.moves[source, foundation],)
    if only_first and homes:
        return homes, (), (), (), {}
    targets = _targets(family, piles)
    builds, fills, idle = _between_columns(family, piles, targets, only_first)
    if only_first and builds:
        return homes, builds, (), (), targets
    may_take_back = family.rules.take_back and not is_won(family, piles)
    for source in family.foundations if may_take_back else ():
        if piles[source] and piles[source][-1] in targets:
            for target in targets[piles[source][-1]]:
                idle += (family.moves[source, target],)
    return homes, builds, fills, idle, targets


def _targets(family: ColumnTables, piles: AnyPiles) -> _Targets:
    """Return the columns that take each card."""
    targets: _Targets = {}
    for column in family.columns:
        alone = (column,)
        for card in family.takes[piles[column][-1]] if piles[column] else family.openers:
            targets[card] = targets[card] + alone if card in targets else alone
    return targets


def _between_columns(
    family: ColumnTables, piles: AnyPiles, targets: _Targets, only_first: bool
) -> tuple[Moves, Moves, Moves]:
    """Return the moves that build on a card, those that fill a column, and the idle ones."""
    builds: Moves = ()
    fills: Moves = ()
    idle: Moves = ()
    for source in family.columns:
        if only_first and builds:
            break
        cards = piles[source]
        for card, left in lifts_of(family, cards).items():
            if card not in targets:
                continue
            count, uncovers = len(cards) - len(left), left and _is_of_use(family, piles, left, card)
            for target in targets[card]:
                if target == source:
                    continue
                move = family.carries[source, target, count]
                if piles[target] and (uncovers or not left):
                    builds += (move,)
                elif uncovers:
                    fills += (move,)
                else:
                    idle += (move,)
    return builds, fills, idle


def is_won(family: ColumnTables, piles: AnyPiles) -> bool:
    """Whether every foundation is full. No card may come back then."""
    return not any(piles[family.columns.start :]) and family.score(piles) == len(family.pack)


def _is_of_use(family: ColumnTables, piles: AnyPiles, left: Pile, card: Card) -> bool:
    """Whether lifting a card uncovers one that it is not built on, or one that can go home."""
    if card not in family.takes.get(left[-1], ()):
        return True
    foundation, height = family.homes[left[-1]]
    return len(piles[foundation]) == height


def make(
    family: ColumnTables, piles: list[Pile], redeals: int, idleness: Idleness, move: Move
) -> tuple[int, Idleness]:
    """Make a legal move, and turn up any card that it uncovers."""
    _, source, target, count = family.by_text[move]
    idleness = idleness_after(family, piles, redeals, idleness, source, target, count)
    cards = piles[source]
    if target == STOCK:
        piles[STOCK], piles[WASTE] = cards[::-1], ()
        return max(redeals - 1, ENDLESS_AND_SEEN), idleness
    if source != STOCK:
        piles[target] += cards[-count:]
        left = cards[:-count]
        piles[source] = (*left[:-1], FACE_UP[left[-1]]) if left and left[-1] in FACE_UP else left
        return redeals, idleness
    count = family.cards_a_draw
    piles[STOCK], drawn = cards[:-count], cards[: -count - 1 : -1]
    if family.has_waste:
        piles[WASTE] += drawn
    else:
        for column, card in zip(family.columns, drawn, strict=False):
            piles[column] += (card,)
    return redeals, idleness
