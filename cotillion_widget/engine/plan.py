"""The piles and moves that a `Rules` implies, numbered once so that play is quick."""

from __future__ import annotations

from functools import lru_cache, partial
from itertools import groupby, islice
from typing import Any

from ..errors import UnknownPileError, listed, quoted
from ..picture import Kind, Shape
from .cards import DECK, SUITS, UNSEEN, Card
from .moves import DRAW, REDEAL, Move
from .rules import Rules

Pile = tuple[Card, ...]
STOCK, WASTE = 0, 1
_LETTERS: dict[Kind, str] = {"foundation": "f", "reserve": "r", "space": "t"}


class Plan:
    """Piles are numbered stock, waste, foundations, reserve, spaces."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.described = rules, rules.describe()
        runs = [
            tuple(DECK[rank + suit] for rank in ranks)
            for ranks, twins in groupby(rules.foundations)
            for copies in [len(list(twins))]
            for suit in SUITS
            for _ in range(copies)
        ]
        self.foundations = range(2, 2 + len(runs))
        self.reserve = range(self.foundations.stop, self.foundations.stop + rules.reserve)
        self.spaces = range(self.reserve.stop, self.reserve.stop + rules.spaces)
        self.runs: dict[int, Pile] = dict(zip(self.foundations, runs, strict=True))
        self.needs: dict[int, tuple[Card | None, ...]] = {
            pile: (*run, None) for pile, run in self.runs.items()
        }
        """What each foundation takes, by its height."""
        self.sources = (*self.reserve, WASTE, *self.spaces)
        self.pack: Pile = tuple(DECK.values()) * rules.decks
        self.shuffled = list(self.pack)
        """The pack without any starters that are dealt."""
        for run in runs * rules.deal_starters:
            self.shuffled.remove(run[0])

        self._groups = (self.foundations, self.reserve, self.spaces)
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
            tuple(names),
        )

        routes = [(source, target) for source in self.sources for target in self.foundations]
        if not rules.refill:
            routes += [(WASTE, space) for space in self.spaces]
        self.moves = {
            (source, target): Move(f"{self.names[source]}>{self.names[target]}")
            for source, target in routes
        } | {(STOCK, WASTE): DRAW, (WASTE, STOCK): REDEAL}
        self.routes: dict[str, tuple[int, int]] = {m: route for route, m in self.moves.items()}
        self.building = {
            move: route[1] for move, route in self.routes.items() if route[1] in self.foundations
        }
        """The foundation of each move to one."""

        # The same facts, in the forms that the laws read on every move.
        self.backs = [(UNSEEN,) * size for size in range(len(self.pack) + 1)]
        self.by_text = {str(move): (move, s, t) for (s, t), move in self.moves.items()}
        self.givers = frozenset(self.sources)
        self.refilled = frozenset(self.spaces if rules.refill else ())
        self.plays = [
            (source, {target: self.moves[source, target] for target in self.foundations})
            for source in self.sources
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
                f"{listed(['stock', 'waste', *spans])}."
            )
        return pile


@lru_cache(maxsize=64)
def plan_for(rules: Rules) -> Plan:
    """Return the plan that all positions under these rules share."""
    return Plan(rules)
