"""Prove that a card can never be dug out of the waste.

With no redeal left, each waste card must some day be on top. By then every card above it, every
card now in a space and every card drawn meanwhile has been played or lies in a space. If, however
many are drawn, more of them than there are spaces cannot have been played, the game is lost. A
reserve card is taken to be free once those above it could each have been played, which can only
make more cards playable.
"""

from functools import lru_cache
from itertools import chain, takewhile

from ...engine.cards.card import NO_CARD
from .state import CompactRules, DanceState

_RANKS = 13
_BITS = 3  # A suit's cards are counted in one integer, with this many bits a rank.
_ONE = [1 << _BITS * (card % _RANKS) for card in range(NO_CARD)]
_SUIT = [card // _RANKS for card in range(NO_CARD)]
_MOST_SUITS_REMEMBERED = 5000
_MOST_DECKS = 2  # With more, sharing a suit's cards among its foundations takes too long.


class _Suit(dict[int, tuple[int, int]]):
    """A cache from the counts of a suit's loose cards to the fewest stuck, and the free ranks."""

    def __init__(self, runs: list[bytes], reserve: bytes) -> None:
        self._runs, self._reserve = runs, reserve

    def __missing__(self, counts: int) -> tuple[int, int]:
        loose = [counts >> _BITS * rank & 7 for rank in range(_RANKS)]
        supply = [n + self._reserve.count(rank) for rank, n in enumerate(loose)]
        reached = {rank for run in self._runs for rank in takewhile(supply.__getitem__, run)}
        self[counts] = found = self._fewest(0, supply), sum(1 << rank for rank in reached)
        return found

    def _fewest(self, index: int, supply: list[int]) -> int:
        if index == len(self._runs):  # Loose cards are used before their twins in the reserve.
            return sum(max(n - self._reserve.count(rank), 0) for rank, n in enumerate(supply))
        supply, later, results = supply.copy(), b"".join(self._runs[index + 1 :]), []
        for rank in self._runs[index]:
            if not supply[rank]:
                break
            if supply[rank] <= later.count(rank):  # Another foundation may use it better.
                results.append(self._fewest(index + 1, supply))
            supply[rank] -= 1
        return min([*results, self._fewest(index + 1, supply)])


class Crowding:
    """The test for a buried card. It remembers what it has worked out about each suit."""

    def __init__(self, compact: CompactRules) -> None:
        self._compact = compact
        self._suits: dict[tuple[int, bytes, bytes], _Suit] = {}

    def buried_for_good(self, state: DanceState) -> int | None:
        """Return a waste card that can never be reached, if this argument finds one."""
        wanted, reserve, spaces, waste, stock, redeals, _ = state
        if redeals or len(waste) < 2 or self._compact.rules.decks > _MOST_DECKS:
            return None
        counts, room = [0] * 4, len(spaces)
        for card in spaces:
            if card != NO_CARD:
                counts[_SUIT[card]] += _ONE[card]
        # Each reserve pile keeps its last free card, and those under it.
        piles = [pile for pile in reserve if len(pile) > 1]
        free = bytes([pile[-1] for pile in reserve if pile])
        suits = [self._suit(suit, wanted, free) for suit in range(4)]
        stuck, playable = map(list, zip(*map(_Suit.__getitem__, suits, counts), strict=True))
        draws = reversed(stock)  # As few as will do: a card once drawn stays drawn.
        for height in range(len(waste) - 1, 0, -1):
            for card in chain(waste[height : height + 1], draws):
                suit = _SUIT[card]
                counts[suit] += _ONE[card]
                stuck[suit], playable[suit] = suits[suit][counts[suit]]
                # The reserve is opened up only when that is needed.
                while sum(stuck) > room and (pile := _first_open(piles, playable)):
                    piles.remove(pile)
                    if len(pile) > 2:
                        piles.append(pile[:-1])
                    free, suit = free + pile[-2:-1], _SUIT[pile[-2]]
                    suits[suit] = self._suit(suit, wanted, free)
                    stuck[suit], playable[suit] = suits[suit][counts[suit]]
                if sum(stuck) <= room:
                    break
            else:
                return waste[height - 1]
        return None

    def _suit(self, suit: int, wanted: bytes, in_reserve: bytes) -> _Suit:
        first = suit * _RANKS
        ranks = bytes(sorted(in_reserve.translate(*_ranks_of(suit))))
        key = suit, wanted[first : first + _RANKS], ranks
        if key not in self._suits:
            if len(self._suits) > _MOST_SUITS_REMEMBERED:
                self._suits.clear()
            fills = self._compact.fills
            runs = [
                fill.slot.to_come.translate(*_ranks_of(suit))
                for card in range(first, first + _RANKS)
                for fill in fills[card][wanted[card]]
            ]
            self._suits[key] = _Suit(runs, ranks)
        return self._suits[key]


def _first_open(piles: list[bytes], playable: list[int]) -> bytes | None:
    for pile in piles:
        if playable[_SUIT[pile[-1]]] >> pile[-1] % _RANKS & 1:
            return pile
    return None


@lru_cache
def _ranks_of(suit: int) -> tuple[bytes, bytes]:
    """Arguments for `bytes.translate` that keep one suit's cards, as ranks."""
    table = bytes(card % _RANKS for card in range(256))
    return table, bytes(card for card in range(NO_CARD) if _SUIT[card] != suit)
