"""The piles and moves of a game, numbered once so that play is quick."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping
from itertools import accumulate, groupby, islice

from ...errors import UnknownPileError, listed, quoted
from ...picture import Kind
from ..cards.card import CARD_BY_TEXT, RANKS, SUITS, UNSEEN, Card
from ..cards.move import DRAW, REDEAL, Move, known_move
from ..cards.naming import rank_name
from ..cards.piles import ENDLESS, STOCK, WASTE, AnyPiles, Pile
from .options import Options

Carry = tuple[int, int, int]
"""A move as numbers: its source, its target and how many cards it carries."""

_LETTERS: dict[Kind, str] = {
    "foundation": "f",
    "reserve": "r",
    "space": "t",
    "cell": "t",
    "column": "c",
}
_SUITS_IN_PLAY = {4: SUITS, 2: "SHSH", 1: "SSSS"}
"""What each of the four suits becomes, by the number of suits."""


class Numbering:
    """Tables of a game's piles and moves.

    Piles are numbered in the order stock, waste, foundations, and then those of the family's own.
    A subclass changes the attributes that differ in its games, and then calls `number_moves`.

    Args:
        own_piles: How many piles of each of its own kinds the game has.

    Attributes:
        redeals: How many redeals a game starts with, or `ENDLESS`.
        runs: The cards of each full foundation.
        needs: The card that each foundation takes next, by its height.
        shuffled: The pack without any starters that are dealt.
        piles_of: The numbers of the piles of each kind, from the foundations on.
        room: The most cards that each pile can hold.
        interchangeable: The groups of piles whose order makes no difference to a typed move.
        face_down_piles: The piles beside the stock that can hold face-down cards.
        cards_a_draw: How many cards a draw takes from the stock.
        scores_without_a_move: Whether cards can go home by themselves, as part of another move.
        foundation_groups: For each group of twin foundations, its run's length and its names.
    """

    def __init__(self, rules: Options, own_piles: Mapping[Kind, int]) -> None:
        self.rules = rules
        self.redeals = ENDLESS if rules.redeals is None else rules.redeals
        self.has_stock, self.has_waste, self.cards_a_draw = True, True, rules.draw
        self.scores_without_a_move = False
        self.face_down_piles: tuple[int, ...] = ()
        self.interchangeable: list[range] = []

        groups = [(ranks, len(list(twins))) for ranks, twins in groupby(rules.foundations)]
        red = "".join(rules.red_foundations)
        suits = _SUITS_IN_PLAY[rules.suits]

        def cards(ranks: str, suit: str) -> Pile:
            return tuple(CARD_BY_TEXT[r + suit] for r in ranks if r in RANKS[: rules.ranks])

        runs = [
            cards(red if red and suit in "HD" else ranks, suit)
            for ranks, copies in groups
            for suit in suits
            for _ in range(copies)
        ]
        self.piles_of: dict[Kind, range] = {}
        first = WASTE + 1
        counts: dict[Kind, int] = {"foundation": len(runs), **own_piles}
        for kind, count in counts.items():
            self.piles_of[kind] = range(first, first + count)
            first += count
        self.foundations = self.piles_of["foundation"]

        self.runs: dict[int, Pile] = dict(zip(self.foundations, runs, strict=True))
        self.needs = {pile: (*run, None) for pile, run in self.runs.items()}
        self.pack: Pile = tuple(card for suit in suits for card in cards(RANKS, suit)) * rules.decks
        self.unseen_piles = [(UNSEEN,) * size for size in range(len(self.pack) + 1)]
        self.shuffled = list(self.pack)
        if rules.deal_starters:
            for run in runs:
                self.shuffled.remove(run[0])

        numbered = [(kind, n + 1) for kind, count in counts.items() for n in range(count)]
        self.kinds: tuple[Kind, ...] = ("stock", "waste", *(kind for kind, _ in numbered))
        self.names = ("stock", "waste", *(f"{_LETTERS[kind]}{n}" for kind, n in numbered))
        self.labels = ("stock", "waste", *(f"{kind} {n}" for kind, n in numbered))
        self.numbers = {name: pile for pile, name in enumerate(self.names)}
        self.room = dict.fromkeys(range(len(self.names)), len(self.pack))
        self.room |= {pile: len(run) for pile, run in self.runs.items()}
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
            (source, target): known_move(f"{self.names[source]}>{self.names[target]}")
            for source, target in routes
        } | {(STOCK, WASTE): DRAW, (WASTE, STOCK): REDEAL}
        self.carries: dict[Carry, Move] = {
            (source, target, 1): move for (source, target), move in self.moves.items()
        }
        for source, target, count in several:
            self.carries[source, target, count] = known_move(
                f"{self.moves[source, target]}:{count}"
            )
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

    def has_pile(self, pile: int) -> bool:
        """Whether the game has a pile. One that it lacks keeps its number, and is always empty."""
        return self.has_stock if pile == STOCK else self.has_waste if pile == WASTE else True

    def shuffle(self, seed: int) -> list[Card]:
        """Return the pack in the order of dealing. It must never change: see docs/rules.md."""
        # Python promises a stable sequence for random() alone, so shuffle() would not do.
        value = random.Random(seed).random
        return sorted(self.shuffled, key=lambda _: value())

    def pack_in_words(self) -> str:
        """Say how many of each card the pack has."""
        ranks = (
            f" from ace to {rank_name(self.pack[-1][0])}" if self.rules.ranks < len(RANKS) else ""
        )
        cards = {4: "card", 2: "spade and heart", 1: "spade"}[self.rules.suits]
        return f"{self.pack.count(self.pack[0])} of every {cards}{ranks}"

    def free_cards(self, piles: AnyPiles, source: int) -> int:
        """Return how many of a pile's top cards may be lifted together."""
        return int(source in self.source_set and bool(piles[source]))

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
                for piles in self.piles_of.values()
                if piles
            ]
            talon = [self.names[pile] for pile in (STOCK, WASTE) if self.has_pile(pile)]
            raise UnknownPileError(
                f"There is no pile {quoted(name)}: this game has {listed([*talon, *spans])}."
            )
        return pile
