"""A compact form of `Position` for searching, built from the same `Rules`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...engine.cards.card import NO_CARD, NUMBERS
from ...engine.cards.move import Move
from ...engine.cards.piles import STOCK, WASTE, Pile
from ...engine.positions.board import every_pile
from ...engine.positions.position import PlayerView, Position
from ...engine.rules.rules import Rules
from .tables import dances_for

Route = tuple[int, int]
"""A move, as the numbers of its two piles."""

EMPTY_SPACE = bytes([NO_CARD])


class DanceState(NamedTuple):
    """A position of a dance in compact form. Cards are bytes, and piles list them bottom first."""

    wanted: bytes
    """For each card, one bit for each of its slots that is next on its foundation."""
    reserve: tuple[bytes, ...]
    spaces: bytes
    waste: bytes
    stock: bytes
    redeals: int
    left: int
    """How many cards are not on the foundations."""

    def key(self) -> bytes:
        """Return a value that is equal for states that differ only in the order of the spaces."""
        wanted, reserve, spaces, waste, stock, redeals, _ = self
        return b"\xff".join((wanted, *reserve, bytes([redeals, *sorted(spaces)]), waste, stock))


class Slot(NamedTuple):
    """One card's place in one foundation's run."""

    foundation: int
    to_come: bytes
    """The rest of the run, from this card on."""


class CompactRules:
    """The rules of a dance, as tables that move from one `DanceState` to the next."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.family = dances_for(rules)
        slots = [
            Slot(foundation, _numbered(run[height:]))
            for foundation, run in self.family.runs.items()
            for height in range(len(run))
        ]
        slots.sort(key=lambda slot: -len(slot.to_come))
        self.slots = [[s for s in slots if s.to_come[0] == card] for card in range(NO_CARD)]
        """Each card's slots, with the default first. Slot `n` has the bit `1 << n`."""
        bits = {slot: 1 << n for row in self.slots for n, slot in enumerate(row)}
        self._bits = bits
        self.fills = [
            [
                [self._fill(mask, slot) for slot in row if mask & bits[slot]]
                for mask in range(1 << rules.decks)
            ]
            for row in self.slots
        ]
        """By card and its `wanted` bits: the ways to play it, with the default first."""

    def _fill(self, mask: int, slot: Slot) -> Fill:
        rest = Slot(slot.foundation, slot.to_come[1:])
        opens = (rest.to_come[0], self._bits[rest]) if rest.to_come else (NO_CARD, 0)
        return Fill(mask ^ self._bits[slot], *opens, slot)

    def state(self, piles: Sequence[Pile], redeals: int) -> DanceState:
        """Return the state of piles that are in the order of their numbers."""
        family, wanted, left = self.family, bytearray(NO_CARD + 1), 0
        for foundation, run in family.runs.items():
            if to_come := _numbered(run[len(piles[foundation]) :]):
                wanted[to_come[0]] |= self._bits[Slot(foundation, to_come)]
                left += len(to_come)
        return DanceState(
            bytes(wanted),
            tuple([_numbered(piles[pile]) for pile in family.reserve]),
            bytes([NUMBERS[piles[pile][0]] if piles[pile] else NO_CARD for pile in family.spaces]),
            _numbered(piles[WASTE]),
            _numbered(piles[STOCK]),
            redeals,
            left,
        )

    def state_of(self, board: Position | PlayerView) -> DanceState:
        """Return the state of a position. A view's unseen cards make its stock, in their order."""
        piles = every_pile(board)
        if isinstance(board, PlayerView) and not board.stock_seen:
            piles = (board.unseen, *piles[WASTE:])
        return self.state(piles, board.redeals_left or 0)

    def move(self, route: Route) -> Move:
        """Return a route as the `Move` that a `Position` takes."""
        return self.family.moves[route]

    def plays(self, state: DanceState) -> list[tuple[int, int]]:
        """Return the pile and card of each free card that fits, in `legal_moves` order."""
        wanted, family = state.wanted, self.family
        found = [
            (source, pile[-1])
            for source, pile in enumerate(state.reserve, family.reserve.start)
            if pile and wanted[pile[-1]]
        ]
        if state.waste and wanted[state.waste[-1]]:
            found.append((WASTE, state.waste[-1]))
        return found + [
            pair for pair in enumerate(state.spaces, family.spaces.start) if wanted[pair[1]]
        ]

    def play(self, state: DanceState, source: int, card: int, fill: Fill) -> DanceState:
        """Return the state after a card goes to a foundation."""
        old, reserve, spaces, waste, stock, redeals, left = state
        wanted = bytearray(old)
        wanted[card] = fill.still_wanted
        wanted[fill.next_card] |= fill.next_bit
        if source == WASTE:
            waste = waste[:-1]
        elif (space := source - self.family.spaces.start) < 0:
            pile = source - self.family.reserve.start
            reserve = (*reserve[:pile], reserve[pile][:-1], *reserve[pile + 1 :])
        else:
            refill = EMPTY_SPACE
            if self.rules.refill and waste:
                refill, waste = waste[-1:], waste[:-1]
            elif self.rules.refill and stock:
                refill, stock = stock[-1:], stock[:-1]
            spaces = spaces[:space] + refill + spaces[space + 1 :]
        return DanceState(bytes(wanted), reserve, spaces, waste, stock, redeals, left - 1)

    def moves(self, state: DanceState) -> list[tuple[Route, DanceState]]:
        """Return every move but the filling of a later space, in `legal_moves` order."""
        plays = [
            ((source, fill.slot.foundation), self.play(state, source, card, fill))
            for source, card in self.plays(state)
            for fill in self.fills[card][state.wanted[card]]
        ]
        return plays + self.other_moves(state, bool(plays))

    def other_moves(self, state: DanceState, a_card_fits: bool) -> list[tuple[Route, DanceState]]:
        """Return the filling of the first empty space, and the draw or redeal."""
        wanted, reserve, spaces, waste, stock, redeals, left = state
        found = []
        if waste and not self.rules.refill and (space := spaces.find(NO_CARD)) >= 0:
            filled = spaces[:space] + waste[-1:] + spaces[space + 1 :]
            after = DanceState(wanted, reserve, filled, waste[:-1], stock, redeals, left)
            found.append(((WASTE, self.family.spaces.start + space), after))
        if a_card_fits and self.rules.must_play:
            return found
        if stock:
            after = DanceState(
                wanted, reserve, spaces, waste + stock[-1:], stock[:-1], redeals, left
            )
            found.append(((STOCK, WASTE), after))
        elif waste and redeals:
            after = DanceState(wanted, reserve, spaces, b"", waste[::-1], redeals - 1, left)
            found.append(((WASTE, STOCK), after))
        return found


class Fill(NamedTuple):
    """What playing a card into a slot does to `wanted`."""

    still_wanted: int
    next_card: int
    next_bit: int
    slot: Slot


def _numbered(cards: Pile) -> bytes:
    return bytes(map(NUMBERS.__getitem__, cards))


@lru_cache(maxsize=32)
def compact_rules_for(rules: Rules) -> CompactRules:
    """Return the tables that all searches under these rules share."""
    return CompactRules(rules)
