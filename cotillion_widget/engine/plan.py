"""The piles and moves that a `Rules` implies, numbered once so that play is quick."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import accumulate, groupby, islice, permutations
from typing import Any

from ..errors import UnknownPileError, listed, quoted
from ..picture import Kind, Shape
from .cards import DECK, RANKS, SUITS, UNSEEN, Card
from .moves import DRAW, REDEAL, Move
from .rules import Rules

Pile = tuple[Card, ...]
STOCK, WASTE = 0, 1
ENDLESS, ENDLESS_AND_SEEN = -1, -2
"""The redeals that are left where there is no limit, before and after the first."""
_LETTERS: dict[Kind, str] = {"foundation": "f", "reserve": "r", "space": "t", "column": "c"}


class Plan:
    """Piles are numbered stock, waste, foundations, reserve, spaces, columns."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.described = rules, rules.describe()
        self.redeals = ENDLESS if rules.redeals is None else rules.redeals
        red = "".join(rules.red_foundations)
        runs = [
            tuple(DECK[rank + suit] for rank in (suit in "HD" and red) or ranks)
            for ranks, twins in groupby(rules.foundations)
            for copies in [len(list(twins))]
            for suit in SUITS
            for _ in range(copies)
        ]
        self.foundations = range(2, 2 + len(runs))
        self.reserve = range(self.foundations.stop, self.foundations.stop + rules.reserve)
        self.spaces = range(self.reserve.stop, self.reserve.stop + rules.spaces)
        self.columns = range(self.spaces.stop, self.spaces.stop + rules.columns)
        self.runs: dict[int, Pile] = dict(zip(self.foundations, runs, strict=True))
        self.needs: dict[int, tuple[Card | None, ...]] = {
            pile: (*run, None) for pile, run in self.runs.items()
        }
        """What each foundation takes, by its height."""
        waste, back = [WASTE] * (not rules.deal_to_columns), [*self.foundations] * rules.take_back
        self.sources = (*self.reserve, *self.columns, *waste, *self.spaces, *back)
        self.pack: Pile = tuple(DECK.values()) * rules.decks
        self.shuffled = list(self.pack)
        """The pack without any starters that are dealt."""
        for run in runs * rules.deal_starters:
            self.shuffled.remove(run[0])

        self._groups = (self.foundations, self.reserve, self.spaces, self.columns)
        numbered = [
            (kind, n + 1)
            for kind, piles in zip(_LETTERS, self._groups, strict=True)
            for n in range(len(piles))
        ]
        self.kinds: tuple[Kind, ...] = ("stock", "waste", *(kind for kind, _ in numbered))
        self.names = ("stock", "waste", *(f"{_LETTERS[kind]}{n}" for kind, n in numbered))
        self.labels = ("stock", "waste", *(f"{kind} {n}" for kind, n in numbered))
        self.numbers = {name: pile for pile, name in enumerate(self.names)}
        names = iter(self.names[self.foundations.start :])
        self.shape = Shape(
            tuple(
                (len(ranks), tuple(islice(names, len(SUITS) * len(list(twins)))))
                for ranks, twins in groupby(rules.foundations)
            ),
            tuple(islice(names, rules.reserve)),
            rules.reserve_depth,
            tuple(islice(names, rules.spaces)),
            tuple(names),
            0 if rules.deal_to_columns else rules.draw,
        )

        players = self.sources[: len(self.sources) - len(back)]
        routes = [(source, target) for source in players for target in self.foundations]
        routes += [(s, target) for s in self.sources for target in self.columns if s != target]
        if not rules.refill:
            routes += [(WASTE, space) for space in self.spaces]
        self.moves = {
            (source, target): Move(f"{self.names[source]}>{self.names[target]}")
            for source, target in routes
        } | {(STOCK, WASTE): DRAW, (WASTE, STOCK): REDEAL}
        self.carries = {(*route, 1): move for route, move in self.moves.items()}
        """Every move, by its source, its target and how many cards it carries."""
        longest = len(RANKS) if rules.build == "alternate" else len(self.shuffled)
        for source, target in permutations(self.columns, 2):
            for count in range(2, longest + 1):
                self.carries[source, target, count] = Move(f"{self.moves[source, target]}:{count}")
        self.routes: dict[str, tuple[int, int]] = {
            m: (s, t) for (s, t, _), m in self.carries.items()
        }
        self.counts = {move: count for (_, _, count), move in self.carries.items()}
        self.takes = {card: _built_on(card, rules.build) for card in DECK.values()}
        """The cards that may be put on each in a column."""
        self.openers = frozenset(
            card for card in DECK.values() if card[0] == "K" or not rules.kings_only
        )
        """The cards that may fill an empty column."""
        self.homes = {
            card: (pile, n) for pile, run in self.runs.items() for n, card in enumerate(run)
        }
        """With columns: each card's foundation, and how many cards go there before it."""
        self.building = {
            move: route[1] for move, route in self.routes.items() if route[1] in self.foundations
        }
        """The foundation of each move to one."""

        # The same facts, in the forms that the laws read on every move.
        self.backs = [(UNSEEN,) * size for size in range(len(self.pack) + 1)]
        self.by_text = {str(move): (move, s, t, n) for (s, t, n), move in self.carries.items()}
        self.has_columns = bool(rules.columns)
        self.givers = frozenset(self.sources)
        self.refilled = frozenset(self.spaces if rules.refill else ())
        self.plays = [
            (source, {target: self.moves[source, target] for target in self.foundations})
            for source in players
        ]
        self.fills = [(s, self.moves[WASTE, s]) for s in self.spaces if not rules.refill]
        self.ranking = {card: partial(self._rank, card) for card in DECK.values()}

    def _rank(self, card: Card, foundation: int) -> tuple[int, int]:
        """A card's default foundation has the most cards to come, and then the lowest number."""
        run = self.runs[foundation]
        return run.index(card) - len(run), foundation

    def __reduce__(self) -> tuple[Any, ...]:
        return plan_for, (self.rules,)

    def builds(self, move: str) -> bool:
        """Whether a move goes to a foundation."""
        return move in self.building

    def best_gain(self, moves: Iterable[Move]) -> int:
        """Return the most that the score rises at any point of a line."""
        if not self.rules.take_back:
            return sum(map(self.building.__contains__, moves))
        routes = map(self.routes.__getitem__, moves)
        return max(accumulate(((t in self.runs) - (s in self.runs) for s, t in routes), initial=0))

    def number(self, name: object) -> int:
        """Return the number of the pile with this name, in any case."""
        pile = self.numbers.get(str(name).strip().lower())
        if pile is None:
            spans = [
                " to ".join(dict.fromkeys([self.names[piles[0]], self.names[piles[-1]]]))
                for piles in self._groups
                if piles
            ]
            raise UnknownPileError(
                f"There is no pile {quoted(name)}: this game has "
                f"{listed(['stock', *['waste'] * (WASTE in self.sources), *spans])}."
            )
        return pile


def _built_on(card: Card, build: str) -> frozenset[Card]:
    if build == "twos":
        return frozenset(DECK[RANKS[card.rank - 3] + suit] for suit in SUITS)
    suits = "" if card.rank == 1 else "SC" if card.suit in "HD" else "HD"
    return frozenset(DECK[RANKS[card.rank - 2] + suit] for suit in suits)


@lru_cache(maxsize=64)
def plan_for(rules: Rules) -> Plan:
    """Return the plan that all positions under these rules share."""
    return Plan(rules)
