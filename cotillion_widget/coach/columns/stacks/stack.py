"""A stack is a pile with all that a search needs to know of it, which is worked out once."""

from __future__ import annotations

import random
from dataclasses import dataclass

from ....engine.cards.card import NUMBERS
from ....engine.cards.piles import STOCK
from ....engine.laws.columns.family import Columns
from .cards import BACK, UNKNOWN, card_tables_for
from .weights import Weights

_KEY_BITS = 96
"""The chance that any two of a search's states share a key by accident is under 1 in 10**17."""

StackLift = tuple[int, int, bytes, "Stack"]
"""Cards that move together: the lowest as a bit, how many they are, all of them, and the rest."""


@dataclass(slots=True, eq=False)
class Stack:
    """A pile. A state's key, cost and disorder are the sums of those of its stacks.

    Attributes:
        cards: The pile's number, and then its cards. Piles that are alike share a number.
        key: A random number, so that a state's key does not depend on the order of such piles.
        cost: How far the pile is from being cleared, by some `Weights`.
        disorder: A column's key without the cards at its top that are built on others. The stock's
            is its key.
        backs: How many cards lie face down.
        held: The cards that it has, as bits.
        top: Its top card as a bit, if that is known and face up.
        takes: The cards that may be put on it.
        free: The cards that may be lifted with all that lie on them.
        run: How many those are.
        lifts: The ways to do so, once they have been asked for.
    """

    cards: bytes
    key: int
    cost: float = 0
    disorder: int = 0
    backs: int = 0
    held: int = 0
    top: int = 0
    takes: int = 0
    free: int = 0
    run: int = 0
    lifts: tuple[StackLift, ...] = ()


class Stacks(dict[bytes, Stack]):
    """The stacks that one search has met, by their `cards`. It makes any that is asked for."""

    def __init__(self, family: Columns, weights: Weights) -> None:
        self._family, self._weights, self._tables = family, weights, card_tables_for(family)
        self._lift, self._random_bits = family.rules.lift, random.Random(0).getrandbits

    def settled(self, cards: bytes) -> Stack:
        """Return a stack once any whole suit has left it, and its top card is face up."""
        while len(cards) > 1:
            if cards[-1] >= BACK:
                cards = cards[:-1] + bytes([cards[-1] - BACK])
            if cards[0] < self._family.columns.start or not cards.endswith(
                self._tables.whole_suits, 1
            ):
                break
            cards = cards[: -self._family.rules.ranks]
        return self[cards]

    def lifts_of(self, stack: Stack) -> tuple[StackLift, ...]:
        """Work out a stack's `lifts`, the fewest cards first."""
        cards = stack.cards
        stack.lifts = tuple(
            [
                (1 << cards[-count], count, cards[-count:], self.settled(cards[:-count]))
                for count in range(1, stack.run + 1)
            ]
        )
        return stack.lifts

    def __missing__(self, cards: bytes) -> Stack:
        family, pile = self._family, cards[0]
        self[cards] = stack = Stack(cards, self._random_bits(_KEY_BITS))
        if pile in family.runs:
            if needed := family.needs[pile][len(cards) - 1]:
                stack.takes = 1 << NUMBERS[needed]
        elif pile in family.columns and len(cards) == 1:
            stack.takes, stack.cost = self._tables.openers, -self._weights.empty_column
        if len(cards) == 1:
            return stack

        below, card = self[cards[:-1]], cards[-1]
        stack.held = below.held | 1 << card % BACK
        if card < UNKNOWN:
            stack.top, stack.free, stack.run = 1 << card, 1 << card, 1
        if pile in family.columns:
            self._build_on(below, stack)
        elif pile not in family.runs:
            stack.cost = below.cost + self._cost_of_waiting(pile, below, card)
            stack.disorder = stack.key if pile == STOCK else 0
        return stack

    def _cost_of_waiting(self, pile: int, below: Stack, card: int) -> float:
        """Return what a card costs in the stock, the waste or a cell."""
        weights = self._weights
        if pile in self._family.cells:
            return weights.in_a_cell
        if pile == STOCK:
            return weights.in_the_stock
        buried = (below.held & self._tables.before[card]).bit_count()
        return weights.in_the_waste + weights.burying_in_the_waste * buried

    def _build_on(self, below: Stack, stack: Stack) -> None:
        """Fill in a column, given the same one without its top card."""
        tables, weights = self._tables, self._weights
        is_face_down, card = divmod(stack.cards[-1], BACK)
        height, bit = len(below.cards) - 1, 1 << card
        is_built = below.top and below.takes & bit
        joins_a_run = is_built and tables.joins[below.cards[-1]] & bit

        if not is_face_down:
            stack.takes = tables.takes[card]
        if self._lift == "any" or (joins_a_run and self._lift != "one"):
            stack.free, stack.run = stack.free | below.free, stack.run + below.run
        stack.backs = below.backs + is_face_down
        stack.disorder = below.disorder if is_built or not height else stack.key

        cost = weights.card + weights.height * height
        if is_face_down:
            cost += weights.face_down + weights.face_down_height * height
        if height:
            cost += below.cost
            if not joins_a_run:
                cost += weights.out_of_suit if is_built else weights.not_built
        elif not is_face_down:
            cost += weights.low_base * tables.later[card]
        if below.held & tables.before[card]:
            cost += weights.blocking
        if below.held & tables.lower[card]:
            cost += weights.over_a_lower_card
        stack.cost = cost
