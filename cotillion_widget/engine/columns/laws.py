"""The moves of a game with columns. refusals.py says why any other is not allowed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import DECK, FACE_UP, RANKS, SUITS, Card
from ..laws import against_turning
from ..moves import DRAW, REDEAL, Move
from ..piles import ENDLESS_AND_SEEN, STOCK, WASTE, AnyPiles, Pile, Takers

if TYPE_CHECKING:
    from .family import Columns


def built_on(card: Card, build: str) -> frozenset[Card]:
    """Return the cards that may be put on a card in a column."""
    if build == "twos":
        return frozenset(DECK[RANKS[card.rank - 3] + suit] for suit in SUITS)
    suits = "" if card.rank == 1 else "SC" if card.suit in "HD" else "HD"
    return frozenset(DECK[RANKS[card.rank - 2] + suit] for suit in suits)


def built_length(family: Columns, cards: Pile) -> int:
    """Return how many of a column's top cards are built on one another."""
    height, takes = len(cards) - 1, family.takes
    while height > 0 and cards[height] in takes.get(cards[height - 1], ()):
        height -= 1
    return len(cards) - max(height, 0)


def free_cards(family: Columns, piles: AnyPiles, source: int) -> int:
    """Return how many of a pile's top cards may be lifted together."""
    if source in family.columns:
        return built_length(family, piles[source])
    return int(source in family.source_set and bool(piles[source]))


def legal_moves(family: Columns, piles: AnyPiles, redeals: int, takers: Takers) -> tuple[Move, ...]:
    """Return the moves that gain something, the draw or redeal, and then the idle moves."""
    targets: dict[Card, list[int]] = {}
    for column in family.columns:
        for card in family.takes[piles[column][-1]] if piles[column] else family.openers:
            targets.setdefault(card, []).append(column)
    homes, useful, idle = list[Move](), list[Move](), list[Move]()
    for source in family.sources:
        if not (cards := piles[source]):
            continue
        if _goes_home(family, piles, cards[-1]):
            foundation, _ = family.homes[cards[-1]]
            homes.append(family.moves[source, foundation])
        built = built_length(family, cards) if source in family.columns else 1
        for count in range(built, 0, -1):
            for target in targets.get(cards[-count], ()):
                if target != source:
                    gains = _gains(family, piles, source, target, count, built)
                    (useful if gains else idle).append(family.carries[source, target, count])
    useful.sort(key=lambda move: not piles[family.routes[move][1]])  # Empty columns last.
    turn = DRAW if piles[STOCK] else REDEAL
    if not against_turning(family, piles, redeals, turn):
        useful.append(turn)
    return () if is_won(family, piles) else (*homes, *useful, *idle)


def is_won(family: Columns, piles: AnyPiles) -> bool:
    """Whether every foundation is full. No card may come back then."""
    return all(len(piles[pile]) == len(run) for pile, run in family.runs.items())


def _goes_home(family: Columns, piles: AnyPiles, card: Card) -> bool:
    foundation, height = family.homes[card]
    return len(piles[foundation]) == height


def _gains(
    family: Columns, piles: AnyPiles, source: int, target: int, count: int, built: int
) -> bool:
    """Whether a move to a column uncovers something of use, or empties a column for good."""
    if source not in family.columns:
        return source == WASTE
    if count < built:
        return _goes_home(family, piles, piles[source][-count - 1])
    return count < len(piles[source]) or bool(piles[target])


def make(family: Columns, piles: list[Pile], redeals: int, move: Move) -> int:
    """Make a legal move, and turn up any card that it uncovers."""
    source, target = family.routes[move]
    cards, count = piles[source], family.counts[move]
    if move == REDEAL:
        piles[STOCK], piles[WASTE] = cards[::-1], ()
        return max(redeals - 1, ENDLESS_AND_SEEN)
    if move == DRAW:
        targets = [WASTE] * family.cards_a_draw or family.columns
        for pile, card in zip(targets, reversed(cards), strict=False):
            piles[pile] += (card,)
        piles[STOCK] = cards[: -len(targets)]
        return redeals
    piles[target] += cards[-count:]
    left = cards[:-count]
    piles[source] = (*left[:-1], FACE_UP[left[-1]]) if left and left[-1] in FACE_UP else left
    return redeals
