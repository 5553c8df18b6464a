"""The bitboard: a compact state for one deck built down in alternate colours, with a waste.

A set of cards is an integer. The two cards of one rank and colour are neighbouring bits, and the
two that may be built on them lie four bits lower.

It does not say which card lies on which. A run can always move from one of two such neighbours to
the other, so it is enough to count whether either is free. Nor is a draw a move: any card that
drawing would reach can be played at once. Both ideas are Blake and Gent's, and lonelybot's.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import pairwise

from ....engine.cards.card import DECK, FACE_UP, RANKS, Card, face_up
from ....engine.cards.piles import ENDLESS, STOCK, WASTE
from ....engine.positions.board import every_pile
from ....engine.positions.position import Position
from ....engine.rules.rules import Rules, changed_fields
from ..tables import columns_for

BITS = {
    card: 1 << 4 * (card.rank - 1) + 2 * ((card.suit in "HD") ^ card.rank % 2) + (card.suit in "CD")
    for card in DECK
}
CARD_OF = {bit: card for card, bit in BITS.items()}
UNKNOWN = 1 << 60
"""Stands for a card that has just been turned, in a search that may not know which."""

_OPTIONS_UNDERSTOOD = frozenset({
    "name", "foundations", "red_foundations", "redeals", "deal_starters", "columns", "face_down",
    "kings_only", "take_back", "draw",
})  # fmt: skip

_EVEN = sum(1 << bit for bit in range(0, 52, 2))
_KINGS = 15 << 48
_NEXT = {bit: 1 << ((bit.bit_length() + 3) ^ 2) for bit in CARD_OF}
_PREVIOUS = {after: bit for bit, after in _NEXT.items()}

Talon = tuple[tuple[int, ...], int, int]
"""The waste and then the stock in the order of drawing, the waste's size, and the redeals left."""

Bitboard = tuple[int, int, int, Talon]
"""The columns' face-up cards, those that begin a run, what the foundations need, and the talon.

A king with nothing under it is not counted as beginning a run, since it has no reason to move.
"""

CardPlay = int
"""A card's bit: positive to send it home, and negative to put it on a column."""

CardsUnder = Mapping[int, int]
"""The face-down card that lies under each card that has one."""


@lru_cache(maxsize=32)
def _is_like_klondike(rules: Rules) -> bool:
    """Whether the laws in this file are those of some rules. Any new option makes that false."""
    usual = rules.foundations == (RANKS,) and rules.red_foundations in ((), (RANKS,))
    return usual and rules.kings_only and changed_fields(rules) <= _OPTIONS_UNDERSTOOD


def supports(position: Position) -> bool:
    """Whether the compact state can hold a position."""
    rules, family = position.rules, columns_for(position.rules)
    if not _is_like_klondike(rules):
        return False
    pairs = (pair for column in family.columns for pair in pairwise(every_pile(position)[column]))
    return all(lower in FACE_UP or upper in family.takes[lower] for lower, upper in pairs)


def bitboard_of(position: Position) -> tuple[Bitboard, dict[int, int]]:
    """Return the state of a position that it supports, and its face-down cards."""
    family, piles = columns_for(position.rules), every_pile(position)
    shown = bases = 0
    under: dict[int, int] = {}
    for column in family.columns:
        bits = [BITS[card] for card in face_up(piles[column])]
        backs = sum(card in FACE_UP for card in piles[column])
        under |= zip(bits[1 : backs + 1], bits, strict=False)
        shown |= sum(bits[backs:])
        if bits and (backs or not bits[0] & _KINGS):
            bases |= bits[backs]
    needs = sum(
        _NEXT[BITS[piles[pile][-1]]] if piles[pile] else BITS[run[0]]
        for pile, run in family.runs.items()
    )
    cards = tuple(BITS[card] for card in (*piles[WASTE], *piles[STOCK][::-1]))
    redeals = ENDLESS if position.redeals_left is None else position.redeals_left
    return (
        shown,
        bases,
        needs,
        _talon(cards, len(piles[WASTE]), redeals, family.rules.draw),
    ), under


def cards_left(state: Bitboard) -> int:
    """Return how many cards are not on the foundations."""
    _, _, needs, _ = state
    _, _, homes = _homes(needs)
    return len(DECK) - homes.bit_count()


def talon_cards(state: Bitboard) -> tuple[int, ...]:
    """Return the cards of the waste and the stock."""
    _, _, _, (cards, _, _) = state
    return cards


def shows_unknown(state: Bitboard) -> bool:
    """Whether a card has just been turned that the search may not know."""
    shown, _, _, _ = state
    return bool(shown & UNKNOWN)


def turned(state: Bitboard, card: int, under: CardsUnder) -> Bitboard:
    """Return a state with `UNKNOWN` replaced by a card."""
    shown, bases, needs, talon = state
    return shown ^ UNKNOWN | card, bases ^ UNKNOWN | begins_a_run(card, under), needs, talon


def begins_a_run(card: int, under: CardsUnder) -> int:
    """Return a card that has just been turned, or 0 if it is a king with nothing under it."""
    return card if card in under or not card & _KINGS else 0


class BitboardRules:
    """The moves between bitboards, less those that are provably no better than another.

    Args:
        draws_are_free: Whether only winning matters, and not how many draws it takes.
    """

    def __init__(self, rules: Rules, draws_are_free: bool = True) -> None:
        self.family = columns_for(rules)
        self._columns, self._draw, self._take_back = rules.columns, rules.draw, rules.take_back
        # Where every card of the talon is always in reach, playing one makes no other harder.
        self._open_talon = draws_are_free and rules.redeals is None and rules.draw == 1

    def safe(self, state: Bitboard) -> int:
        """Return the needed cards that nothing could still have a use for in a column."""
        _, _, needs, _ = state
        safe, _, _ = _homes(needs)
        return safe

    def children(  # noqa: C901
        self, state: Bitboard, under: CardsUnder, may_draw: bool = True
    ) -> list[tuple[CardPlay, Bitboard]]:
        """Return the moves and their results, the most promising last.

        It is one long function because a call would cost as much as a move.
        """
        shown, bases, needs, talon = state
        this_pass, reached = _reach(talon, self._draw, may_draw)
        safe, tops, homes = _homes(needs)
        built = (shown ^ bases) << 4
        either = (shown | shown >> 1) & ~(built | built >> 1)
        free = ((either | (shown & shown >> 1 & ~(built & built >> 1))) & _EVEN) * 3
        going_home = shown & free & needs
        from_talon = reached & needs

        # A card goes home at once if nothing could still need it, even by taking cards back.
        if forced := safe & (going_home | from_talon if self._open_talon else going_home):
            card = forced & -forced
            going_home, from_talon, fitting = card & shown, card & ~shown, 0
        else:
            fitting = free >> 4
            if (bases | shown & _KINGS).bit_count() < self._columns:
                fitting |= _KINGS

        found = []
        placed = reached & fitting
        taken_back = tops & fitting if self._take_back else 0
        if taken_back or (placed and self._open_talon):
            # These moves can wait until something is to be put on the card, or moved off its twin.
            wanted = (bases if self._open_talon else bases | reached) << 4 | shown & needs
            spare, useful = reached | homes, 0
            while more := ((wanted | wanted >> 1) & _EVEN) * 3 & spare & ~useful:
                useful |= more
                wanted |= more << 4
                above = more & homes & ~tops
                while above:  # To take a card back, those on top of it must come back first.
                    above ^= (card := above & -above)
                    wanted |= _NEXT[card]
            placed &= useful if self._open_talon else placed
            taken_back &= useful
            while taken_back:
                taken_back ^= (card := taken_back & -taken_back)
                found.append((-card, (shown | card, bases, needs ^ _NEXT[card] | card, talon)))
        plain = going_home & ~bases
        while plain:
            plain ^= (card := plain & -plain)
            found.append((card, (shown ^ card, bases, needs ^ card | _NEXT[card], talon)))
        while placed:
            placed ^= (card := placed & -placed)
            rest = _without(talon, card, this_pass, self._draw)
            found.append((-card, (shown | card, bases, needs, rest)))
        while from_talon:
            from_talon ^= (card := from_talon & -from_talon)
            rest = _without(talon, card, this_pass, self._draw)
            found.append((card, (shown, bases, needs ^ card | _NEXT[card], rest)))
        for cards, home in ((bases & fitting, False), (going_home & bases, True)):
            while cards:
                cards ^= (card := cards & -cards)
                new = under.get(card, 0)
                new_bases = bases ^ card | begins_a_run(new, under)
                if home:
                    after = shown ^ card | new, new_bases, needs ^ card | _NEXT[card], talon
                    found.append((card, after))
                else:
                    found.append((-card, (shown | new, new_bases, needs, talon)))
        return found


@lru_cache(maxsize=32)
def bitboard_rules_for(rules: Rules) -> BitboardRules:
    """Return the bitboard rules that all searches under these rules share."""
    return BitboardRules(rules)


def _talon(cards: tuple[int, ...], turned: int, redeals: int, draw: int) -> Talon:
    """With endless redeals, a waste of whole draws reaches the same cards as an empty one."""
    same = redeals == ENDLESS and (turned % draw == 0 or turned == len(cards))
    return cards, 0 if same else turned, redeals


def _without(talon: Talon, card: int, this_pass: int, draw: int) -> Talon:
    """Return the talon once a card is drawn and played, after a redeal if that is needed."""
    cards, _, redeals = talon
    place = cards.index(card)
    if redeals > 0 and not card & this_pass:
        redeals -= 1
    return _talon(cards[:place] + cards[place + 1 :], place, redeals, draw)


def _reach(talon: Talon, draw: int, may_draw: bool) -> tuple[int, int]:
    """Return the cards in reach in this pass through the stock, and in this or the next."""
    cards, turned, redeals = talon
    this_pass = cards[turned - 1] if turned else 0
    if not (may_draw and cards):
        return this_pass, this_pass
    this_pass |= sum(cards[turned + draw - 1 :: draw]) | cards[-1]
    return this_pass, (this_pass | sum(cards[draw - 1 :: draw]) if redeals else this_pass)


@cache
def _homes(needs: int) -> tuple[int, int, int]:
    """Return the needed cards that are safe, the top cards that are not, and all that are home.

    A card is safe at most two ranks above the other colour's foundations, and three above its own.
    """
    tops = {CARD_OF[top].suit: top for need, top in _PREVIOUS.items() if need & needs}
    heights = {suit: CARD_OF[tops[suit]].rank if suit in tops else 0 for suit in "SHCD"}

    def is_safe(card: Card) -> bool:
        return all(
            card.rank <= height + 2 + ((suit in "HD") == (card.suit in "HD"))
            for suit, height in heights.items()
        )

    return (
        sum(bit for bit, card in CARD_OF.items() if bit & needs and is_safe(card)),
        sum(top for top in tops.values() if not is_safe(CARD_OF[top])),
        sum(bit for bit, card in CARD_OF.items() if card.rank <= heights[card.suit]),
    )
