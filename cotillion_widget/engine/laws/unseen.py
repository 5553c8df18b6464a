"""The cards that a player has not seen, and what they may turn out to be."""

from collections import Counter
from functools import lru_cache
from typing import TypeVar

from ...errors import CotillionError
from ..cards.card import FACE_DOWN, FACE_UP, NUMBERS, UNSEEN
from ..cards.piles import STOCK, AnyPiles, Pile, Piles
from .family import Family

T = TypeVar("T")
BACK = FACE_DOWN[UNSEEN]
"""A column's face-down card, in a player's view."""

_MOST_OUTCOMES = 2000


def turnings(family: Family, piles: Piles, unseen: Pile) -> list[tuple[float, Piles, Pile]]:
    """Return each way to name the cards just turned: its chance, the piles and what is unseen."""
    turned = [
        (pile, height)
        for pile, cards in enumerate(piles)
        if pile != STOCK and UNSEEN in cards
        for height, card in enumerate(cards)
        if card is UNSEEN
    ]
    found = [(1.0, piles, unseen)]
    for pile, height in turned:
        if len(found) * len(set(found[0][2])) > _MOST_OUTCOMES:
            raise CotillionError(
                f"That move has over {_MOST_OUTCOMES:,} outcomes, which is too many to list. "
                "Use view.sample() for a few of them."
            )
        found = [
            (
                chance * copies / len(pool),
                _replaced(known, pile, _replaced(known[pile], height, card)),
                pool[:index] + pool[index + 1 :],
            )
            for chance, known, pool in found
            for card, copies in Counter(pool).items()
            for index in [pool.index(card)]
        ]
    outcomes = []
    for chance, known, pool in found:
        if (settled := family.after_turning(known)) is known:
            outcomes.append((chance, known, pool))
        else:  # What followed may have turned another card.
            outcomes += [
                (chance * p, then, left) for p, then, left in turnings(family, settled, pool)
            ]
    return outcomes


@lru_cache(maxsize=8)  # A draw changes none of them.
def hidden(*piles: Pile) -> tuple[Piles, Pile]:
    """Return some piles as they are in a view, and their face-down cards."""
    in_a_view, face_down = zip(*map(_hidden_pile, piles), strict=True)
    return in_a_view, sum(face_down, ())


@lru_cache(maxsize=256)  # Any other move changes two at most.
def _hidden_pile(cards: Pile) -> tuple[Pile, Pile]:
    face_down = tuple([FACE_UP[card] for card in cards if card in FACE_UP])
    return (BACK,) * len(face_down) + cards[len(face_down) :], face_down


def shown(cards: Pile) -> Pile:
    """Return the face-up cards of a pile in a view."""
    return cards[cards.count(BACK) :] if cards and cards[0] is BACK else cards


def _replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def unseen_of(family: Family, piles: AnyPiles, redeals: int) -> Pile:
    """Return the cards that a player has not seen, in an order that tells nothing."""
    stock = () if redeals < family.redeals else piles[STOCK]
    _, face_down = hidden(*piles[family.foundations.stop :]) if family.face_down_piles else ((), ())
    return _in_order(stock + face_down)


@lru_cache(maxsize=8)
def _in_order(cards: Pile) -> Pile:
    return tuple(sorted(cards, key=NUMBERS.__getitem__))
