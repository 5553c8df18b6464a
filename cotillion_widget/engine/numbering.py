"""The piles and moves of a game, numbered once so that play is quick."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate, groupby, islice
from typing import TYPE_CHECKING

from ..errors import UnknownPileError, listed, quoted
from ..picture import Kind
from .cards import CARD_BY_TEXT, DECK, SUITS, UNSEEN
from .moves import DRAW, REDEAL, Move
from .piles import ENDLESS, STOCK, WASTE, AnyPiles, Pile

if TYPE_CHECKING:
    from .rules import Rules

Carry = tuple[int, int, int]
"""A move as numbers: its source, its target and how many cards it carries."""

_LETTERS: dict[Kind, str] = {"foundation": "f", "reserve": "r", "space": "t", "column": "c"}


class Numbering:
    """Tables of a game's piles and moves.

    Piles are numbered in the order stock, waste, foundations, reserve, spaces, columns. A kind
    that the game lacks has an empty range. A subclass finishes the tables with `number_moves`.

    Attributes:
        redeals: How many redeals a game starts with, or `ENDLESS`.
        runs: The cards of each full foundation.
        needs: The card that each foundation takes next, by its height.
        shuffled: The pack without any starters that are dealt.
        covered: The piles beside the stock that can hold face-down cards.
        cards_a_draw: How many cards a draw turns onto the waste. With 0 there is no waste.
        foundation_groups: For each group of twin foundations, its run's length and its names.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.redeals = ENDLESS if rules.redeals is None else rules.redeals
        groups = [(ranks, len(list(twins))) for ranks, twins in groupby(rules.foundations)]
        red = "".join(rules.red_foundations)
        runs = [
            tuple(CARD_BY_TEXT[rank + suit] for rank in (suit in "HD" and red) or ranks)
            for ranks, copies in groups
            for suit in SUITS
            for _ in range(copies)
        ]
        self.foundations = range(WASTE + 1, WASTE + 1 + len(runs))
        self.reserve = range(self.foundations.stop, self.foundations.stop + rules.reserve)
        self.spaces = range(self.reserve.stop, self.reserve.stop + rules.spaces)
        self.columns = range(self.spaces.stop, self.spaces.stop + rules.columns)
        self.covered = tuple(self.columns) if rules.face_down else ()
        self.cards_a_draw = 0 if rules.deal_to_columns else rules.draw
        self.has_waste = self.cards_a_draw > 0

        self.runs: dict[int, Pile] = dict(zip(self.foundations, runs, strict=True))
        self.needs = {pile: (*run, None) for pile, run in self.runs.items()}
        self.pack: Pile = DECK * rules.decks
        self.unseen_piles = [(UNSEEN,) * size for size in range(len(self.pack) + 1)]
        self.shuffled = list(self.pack)
        for run in runs * rules.deal_starters:
            self.shuffled.remove(run[0])

        self._ranges = (self.foundations, self.reserve, self.spaces, self.columns)
        numbered = [
            (kind, n + 1)
            for kind, piles in zip(_LETTERS, self._ranges, strict=True)
            for n in range(len(piles))
        ]
        self.kinds: tuple[Kind, ...] = ("stock", "waste", *(kind for kind, _ in numbered))
        self.names = ("stock", "waste", *(f"{_LETTERS[kind]}{n}" for kind, n in numbered))
        self.labels = ("stock", "waste", *(f"{kind} {n}" for kind, n in numbered))
        self.numbers = {name: pile for pile, name in enumerate(self.names)}
        names = iter(self.names_of(self.foundations))
        self.foundation_groups = [
            (len(ranks), tuple(islice(names, len(SUITS) * copies))) for ranks, copies in groups
        ]

    def number_moves(
        self,
        sources: Iterable[int],
        routes: Iterable[tuple[int, int]],
        several: Iterable[Carry] = (),
    ) -> None:
        """Make the tables of moves. Their order is that of Gymnasium's actions.

        The draw and the redeal are always among them.

        Args:
            sources: The piles that a card can leave, in the order that `legal_moves` tries them.
            routes: The source and target of every move of one card, but the draw and redeal.
            several: Every move of several cards.
        """
        self.sources = tuple(sources)
        self.source_set = frozenset(self.sources)
        self.moves = {
            (source, target): Move(f"{self.names[source]}>{self.names[target]}")
            for source, target in routes
        } | {(STOCK, WASTE): DRAW, (WASTE, STOCK): REDEAL}
        self.carries: dict[Carry, Move] = {
            (source, target, 1): move for (source, target), move in self.moves.items()
        }
        for source, target, count in several:
            self.carries[source, target, count] = Move(f"{self.moves[source, target]}:{count}")
        self.routes: dict[str, tuple[int, int]] = {
            move: (source, target) for (source, target, _), move in self.carries.items()
        }
        self.counts = {move: count for (_, _, count), move in self.carries.items()}
        self.by_text = {str(move): (move, *carry) for carry, move in self.carries.items()}
        self.building = {
            move: target for move, (_, target) in self.routes.items() if target in self.foundations
        }
        """The foundation of each move to one."""

    def names_of(self, piles: range) -> tuple[str, ...]:
        """Return the names of a range of piles."""
        return self.names[piles.start : piles.stop]

    def builds(self, move: str) -> bool:
        """Whether a move goes to a foundation."""
        return move in self.building

    def score(self, piles: AnyPiles) -> int:
        """Return the number of cards on the foundations."""
        return sum(map(len, piles[self.foundations.start : self.foundations.stop]))

    def gain(self, move: Move) -> int:
        """Return how a move changes the score."""
        source, target = self.routes[move]
        return (target in self.runs) - (source in self.runs)

    def best_gain(self, moves: Iterable[Move]) -> int:
        """Return the most that the score rises at any point of a line."""
        if self.source_set.isdisjoint(self.foundations):
            return sum(map(self.building.__contains__, moves))
        return max(accumulate(map(self.gain, moves), initial=0))

    def number(self, name: object) -> int:
        """Return the number of the pile with this name, in upper or lower case."""
        pile = self.numbers.get(str(name).strip().lower())
        if pile is None:
            spans = [
                " to ".join(dict.fromkeys([self.names[piles[0]], self.names[piles[-1]]]))
                for piles in self._ranges
                if piles
            ]
            raise UnknownPileError(
                f"There is no pile {quoted(name)}: this game has "
                f"{listed(['stock', *['waste'] * self.has_waste, *spans])}."
            )
        return pile
