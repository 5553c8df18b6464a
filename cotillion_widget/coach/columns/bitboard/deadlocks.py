"""Prove that some face-down cards can never be turned, in a game like Klondike.

This searches an easier game. There, a card of the talon or of a foundation can be fetched whenever
it is wanted, and put away again. The face-up cards can be rearranged at will, as long as each one
that cannot go home has a card to lie on. A state is then only the cards that begin a run, so a deal
has a few thousand states where the real game has millions. What is lost there is lost here.
"""

from ....engine.cards.card import DECK
from ...search.budget import Search
from .state import BITS, CARD_OF, Bitboard, CardsUnder, begins_a_run

_WORK_A_MOVE = 25
_SUITS = [sorted(BITS[card] for card in DECK if card.suit == suit) for suit in "SHCD"]
_FROM_HERE_UP = {card: sum(suit[rank:]) for suit in _SUITS for rank, card in enumerate(suit)}
_PACK = sum(CARD_OF)


class Deadlocks:
    """The easier game of one deal, from some state on.

    Attributes:
        can_clear: For each set of cards that begin a run, whether the easier game is won from it.
    """

    def __init__(self, start: Bitboard, under: CardsUnder, columns: int) -> None:
        shown, _, _, _ = start
        self._under, self._columns = under, columns
        self._loose = _PACK & ~shown & ~sum(under.values())
        self.can_clear = {0: True}

    def decide(self, bases: int) -> Search[bool]:
        """Work out `can_clear` for a set of cards that begin a run."""
        if bases not in self.can_clear:
            self.can_clear[bases] = yield from self._has_a_winning_move(bases)
        return self.can_clear[bases]

    def _has_a_winning_move(self, bases: int) -> Search[bool]:
        under, unmoved, cards, rest = self._under, 0, [], bases
        while rest:
            rest ^= (card := rest & -rest)
            cards.append(card)
            while card:
                unmoved, card = unmoved | card, under.get(card, 0)
        yield _WORK_A_MOVE * len(cards)
        room = self._columns - len(cards)
        for card in cards:
            free = _PACK & ~unmoved | card
            if self._can_lie(free, bases ^ card, room, _homeward(free)):
                after = bases ^ card | begins_a_run(under.get(card, 0), under)
                if (yield from self.decide(after)):
                    return True
        return False

    def _can_lie(self, free: int, bases: int, room: int, home: int) -> bool:
        """Whether the free cards can all be placed, with no more than `home` on the foundations.

        It goes up the ranks, one pair of neighbours at a time. The cards of a pair need as many to
        lie on in the pair four bits higher, and the kings need `room`, the empty columns.
        """
        staying, fetchable = free & ~home & ~self._loose, self._loose & ~home
        waiting = waiting_next = 0
        for shift in range(0, len(DECK), 2):
            placed = (staying >> shift & 3).bit_count()
            missing = waiting - placed - (bases >> shift & 3).bit_count()
            if missing > (fetchable >> shift & 3).bit_count():
                # One of this pair must stay off its foundation, and so must the cards above it.
                return any(
                    self._can_lie(free, bases, room, home & ~_FROM_HERE_UP[card])
                    for card in (1 << shift, 2 << shift)
                    if card & home
                )
            waiting, waiting_next = waiting_next, placed + max(missing, 0)
        return waiting + waiting_next <= room


def _homeward(free: int) -> int:
    """Return the free cards whose suit has no lower card that is not free."""
    home = _PACK
    for suit in _SUITS:
        held = _FROM_HERE_UP[suit[0]] & ~free
        home &= ~_FROM_HERE_UP.get(held & -held, 0)
    return home
