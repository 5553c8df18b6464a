"""The moves of a game with columns. refusals.py says why any other is not allowed."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from ..cards import CARD_BY_TEXT, FACE_UP, RANKS, SUITS, Card
from ..laws import redeal_if_allowed
from ..moves import ONLY_A_DRAW, Move, Moves
from ..piles import ENDLESS_AND_SEEN, STOCK, WASTE, AnyPiles, Pile, Takers

if TYPE_CHECKING:
    from .family import Columns

_Targets = dict[Card, tuple[int, ...]]


def built_on(card: Card, build: str) -> frozenset[Card]:
    """Return the cards that may be put on a card in a column."""
    if build == "twos":
        return frozenset(CARD_BY_TEXT[RANKS[card.rank - 3] + suit] for suit in SUITS)
    suits = "" if card.rank == 1 else "SC" if card.colour == "red" else "HD"
    return frozenset(CARD_BY_TEXT[RANKS[card.rank - 2] + suit] for suit in suits)


def built_length(family: Columns, cards: Pile) -> int:
    """Return how many of a column's top cards are built on one another."""
    height, takes = len(cards) - 1, family.takes
    while height > 0 and cards[height] in takes.get(cards[height - 1], ()):
        height -= 1
    return len(cards) - height if cards else 0


@lru_cache(maxsize=256)  # A move changes two columns at most.
def lifts_of(family: Columns, cards: Pile) -> dict[Card, Pile]:
    """Return each card that can be lifted off a column, lowest first, with what it would leave."""
    heights = range(len(cards) - built_length(family, cards), len(cards))
    return {cards[height]: cards[:height] for height in heights}


def free_cards(family: Columns, piles: AnyPiles, source: int) -> int:
    """Return how many of a pile's top cards may be lifted together."""
    if source in family.columns:
        return built_length(family, piles[source])
    return int(source in family.source_set and bool(piles[source]))


def legal_moves(
    family: Columns,
    piles: AnyPiles,
    redeals: int,
    takers: Takers,
    after_a_forced_draw: bool = False,
    only_first: bool = False,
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


def useful_moves(family: Columns, piles: AnyPiles, legal: Moves) -> Moves:
    """Return the legal moves without the idle ones, which come last."""
    _, _, _, idle, _ = _placed_moves(family, False, *piles[WASTE + 1 :])
    return legal[: len(legal) - len(idle)]


@lru_cache(maxsize=64)  # No draw changes them, and most moves are draws.
def _placed_moves(
    family: Columns, only_first: bool, *placed: Pile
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


def _targets(family: Columns, piles: AnyPiles) -> _Targets:
    """Return the columns that take each card."""
    targets: _Targets = {}
    for column in family.columns:
        alone = (column,)
        for card in family.takes[piles[column][-1]] if piles[column] else family.openers:
            targets[card] = targets[card] + alone if card in targets else alone
    return targets


def _between_columns(
    family: Columns, piles: AnyPiles, targets: _Targets, only_first: bool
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


def is_won(family: Columns, piles: AnyPiles) -> bool:
    """Whether every foundation is full. No card may come back then."""
    return not any(piles[family.columns.start :]) and family.score(piles) == len(family.pack)


def _is_of_use(family: Columns, piles: AnyPiles, left: Pile, card: Card) -> bool:
    """Whether lifting a card uncovers one that it is not built on, or one that can go home."""
    if card not in family.takes.get(left[-1], ()):
        return True
    foundation, height = family.homes[left[-1]]
    return len(piles[foundation]) == height


def make(family: Columns, piles: list[Pile], redeals: int, move: Move) -> int:
    """Make a legal move, and turn up any card that it uncovers."""
    _, source, target, count = family.by_text[move]
    cards = piles[source]
    if target == STOCK:
        piles[STOCK], piles[WASTE] = cards[::-1], ()
        return max(redeals - 1, ENDLESS_AND_SEEN)
    if source != STOCK:
        piles[target] += cards[-count:]
        left = cards[:-count]
        piles[source] = (*left[:-1], FACE_UP[left[-1]]) if left and left[-1] in FACE_UP else left
    elif count := family.cards_a_draw:
        piles[WASTE] += cards[: -count - 1 : -1]
        piles[STOCK] = cards[:-count]
    else:
        for column, card in zip(family.columns, reversed(cards), strict=False):
            piles[column] += (card,)
        piles[STOCK] = cards[: -len(family.columns)]
    return redeals
