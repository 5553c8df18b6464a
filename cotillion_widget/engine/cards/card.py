"""Playing cards, their numbers, and the stand-ins for cards that are face down or unseen."""

from __future__ import annotations

from typing import Any

from ...errors import InvalidMoveError, quoted
from ...picture.pictured import image_tag
from ...picture.svg import draw_card
from ...support.checks import whole_number
from .naming import card_name
from .spelling import card_words

RANKS = "A23456789TJQK"
SUITS = "SHCD"


class Card(str):
    """A playing card, such as `Card("TH")`, `Card("10♥")` or, by rank and suit, `Card(10, "H")`.

    It equals its own text, so `card == "TH"` works. Twins from different decks are equal.
    Cards sort by rank, ace low, and then by suit in the order SHCD. One displays as its picture.

    >>> Card(12, "H"), Card("queen of hearts").colour
    (Card('QH'), 'red')
    """

    __slots__ = ()

    def __new__(cls, text: str | int, suit: str | None = None) -> Card:
        if suit is not None:
            if not isinstance(text, str):
                text = RANKS[whole_number(text, "A rank", 1, len(RANKS), InvalidMoveError) - 1]
            text = f"{text} of {suit}"
        if isinstance(text, str):
            card = CARD_BY_TEXT.get(text) or CARD_BY_TEXT.get(" ".join(card_words(text)))
            if card:
                return card
        raise InvalidMoveError(
            f"{quoted(text)} is not a card. Write a rank of {RANKS} and a suit of {SUITS}, "
            "such as 'TH' for the ten of hearts."
        )

    @property
    def rank(self) -> int:
        """From 1 for an ace to 13 for a king."""
        return RANKS.index(self[0]) + 1

    @property
    def suit(self) -> str:
        """One of "S", "H", "C" and "D"."""
        return self[1]

    @property
    def colour(self) -> str:
        """Either "red" or "black"."""
        return "red" if self.suit in "HD" else "black"

    def __lt__(self, other: str) -> bool:
        return _ORDER[self] < _ORDER[Card(other)]

    def __le__(self, other: str) -> bool:
        return not self > other

    def __gt__(self, other: str) -> bool:
        return Card(other) < self

    def __ge__(self, other: str) -> bool:
        return not self < other

    def __reduce__(self) -> tuple[Any, ...]:
        return _kept, (str(self),)

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def _repr_html_(self) -> str:
        return image_tag(draw_card(self), card_name(self))


CARD_BY_TEXT: dict[str, Card] = {
    rank + suit: str.__new__(Card, rank + suit) for suit in SUITS for rank in RANKS
}

DECK = tuple(CARD_BY_TEXT.values())
"""The 52 cards, in the order that the shuffle starts from."""
NUMBERS = {card: number for number, card in enumerate(DECK)}
"""Each card's number, wherever cards are kept as bytes or in arrays."""
NO_CARD = len(DECK)
"""The number that stands for no card."""

_ORDER = {card: (card.rank, SUITS.index(card.suit)) for card in DECK}

UNSEEN = str.__new__(Card, "??")
"""Stands for a card that a player has not seen."""

FACE_DOWN = {card: str.__new__(Card, f"<{card}>") for card in (*DECK, UNSEEN)}
"""How each card lies in a column when it is face down."""
FACE_UP = {back: card for card, back in FACE_DOWN.items()}

_EVERY = {str(card): card for card in (*FACE_DOWN, *FACE_UP)}


def _kept(text: str) -> Card:
    return _EVERY[text]


def face_up(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """Return a pile with its face-down cards turned."""
    return (
        tuple([FACE_UP.get(card, card) for card in cards])
        if cards and cards[0] in FACE_UP
        else cards
    )
