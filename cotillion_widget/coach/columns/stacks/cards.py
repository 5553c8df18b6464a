"""A game's cards as bytes and sets of them as integers, with its tables in that form."""

from collections.abc import Iterable
from functools import lru_cache

from ....engine.cards.card import DECK, FACE_DOWN, NO_CARD, NUMBERS, UNSEEN, Card
from ....engine.cards.piles import Pile
from ....engine.laws.columns.family import Columns

UNKNOWN = NO_CARD
"""A card that the player has not seen. It goes nowhere, and takes no card."""
BACK = 64
"""Is added to the number of a card that lies face down."""

_FACES = {**NUMBERS, UNSEEN: UNKNOWN}
_BYTES = _FACES | {FACE_DOWN[card]: number + BACK for card, number in _FACES.items()}


def as_bytes(cards: Pile) -> bytes:
    """Return a pile with a byte for each card."""
    return bytes(map(_BYTES.__getitem__, cards))


def as_bits(cards: Iterable[Card]) -> int:
    """Return a set of cards with a bit for each."""
    return sum({1 << NUMBERS[card] for card in cards})


class CardTables:
    """Each list is by a card's number, and has an entry for `UNKNOWN`.

    Attributes:
        takes: The cards that may be put on a card.
        joins: Those of them that make a run with it.
        openers: The cards that may fill an empty column.
        whole_suits: The suits that go home by themselves, as they lie in a column.
        later: How many cards follow a card on its foundation.
        next_home: The card that comes next there.
        before: The cards that go to its foundation before it.
        lower: The cards that lie lower on any foundation.
    """

    def __init__(self, family: Columns) -> None:
        self.takes = [*(as_bits(family.takes[card]) for card in DECK), 0]
        self.joins = [*(as_bits(family.joins[card]) for card in DECK), 0]
        self.openers = as_bits(family.openers)
        self.whole_suits = tuple(map(as_bytes, family.whole_suits))

        self.later, self.next_home, self.before, self.lower = (
            [0] * (UNKNOWN + 1) for _ in range(4)
        )
        runs = list(dict.fromkeys(family.runs.values()))
        for run in runs:
            for height, card in enumerate(run):
                number = NUMBERS[card]
                self.later[number] = len(run) - height - 1
                self.next_home[number] = as_bits(run[height + 1 : height + 2])
                self.before[number] = as_bits(run[:height])
                self.lower[number] = as_bits(low for other in runs for low in other[:height])


card_tables_for = lru_cache(maxsize=32)(CardTables)
