"""One state of a game: whole, and as a player sees it. Each of the two makes the other."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

from ..checks import whole_number
from ..errors import CotillionError, RulesError, UnknownPileError
from ..picture import Scene, ShownPile
from . import laws, notation
from .arrange import Written, arrange
from .board import Board
from .cards import DECK, UNSEEN, Card
from .catalogue import find_rules
from .codes import read_code, write_code
from .laws import AnyPiles, Piles
from .moves import Move
from .notes import clean_arrows, ends_of
from .plan import STOCK, Pile, Plan, plan_for
from .rules import Rules

T = TypeVar("T")
_NEW = object.__new__  # A view is made for every move of a simulation.
_MOST_OUTCOMES = 2000
_PACK_ORDER = {card: place for place, card in enumerate(DECK.values())}


class Position(Board):
    """Where every card lies. Immutable and hashable, so it can be a key in a search.

    Get one from `game.position`, `position.after(move)` or `Position.from_piles`.
    `position["r1"]` is a pile: a tuple of cards, bottom first.
    """

    __slots__ = ()

    @classmethod
    def from_piles(
        cls,
        rules: str | Rules,
        piles: Mapping[str, Written],
        redeals_left: int | None = None,
        **options: Any,
    ) -> Position:
        """Build a position from piles such as `{"stock": "AS 3H", "f1": "JS"}`, bottom first.

        Piles left out are empty, and a foundation may be given by its top card alone.
        A `RulesError` names the pile or card at fault if the position cannot exist.
        """
        plan = plan_for(find_rules(rules, **options))
        redeals = plan.rules.redeals
        if redeals_left is not None:
            redeals = whole_number(redeals_left, "redeals_left", high=redeals)
        return cls(plan, arrange(plan, piles), redeals)

    @classmethod
    def from_code(cls, text: str) -> Position:
        """Return the position of a `code`. Spaces, line breaks and case make no difference."""
        return cls.from_piles(*read_code(text))

    @property
    def code(self) -> str:
        """One line of text that holds the position and its rules, hidden cards included."""
        return write_code(self._plan, self._piles, self._redeals_left)

    @property
    def piles(self) -> Mapping[str, Pile]:
        """Every pile by name, each a tuple of cards, bottom first."""
        return MappingProxyType(dict(zip(self._plan.names, self._piles, strict=True)))

    def to_piles(self) -> dict[str, str]:
        """Return the piles that are not empty, as text that `from_piles` takes."""
        return {name: " ".join(cards) for name, cards in self.piles.items() if cards}

    def __iter__(self) -> Iterator[str]:
        return iter(self.piles)

    def __getitem__(self, name: str) -> Pile:
        return self._piles[self._plan.number(name)]

    def parse_move(self, move: str) -> Move:
        """Return the legal move that text such as "3♠", "t1" or "t1>f1" means here."""
        if isinstance(move, str) and move in (legal := self._legal or self.legal_moves):
            return move if type(move) is Move else legal[legal.index(move)]
        return notation.resolve(self, notation.read_one(move))

    def after(self, move: str) -> Position:
        """Return the position after one move, given as a `Move` or as text."""
        plan, move, piles, takers = self._plan, self.parse_move(move), [*self._piles], self._takers
        redeals = laws.make(plan, piles, self._redeals_left, move)
        if takers and move in plan.building:
            takers = laws.takers_after(plan, piles, takers, plan.building[move])
        return Position(plan, tuple(piles), redeals, takers)

    def player_view(self) -> PlayerView:
        """Return what a player can know: everything but the order of the unseen cards."""
        plan, piles, redeals = self._plan, self._piles, self._redeals_left
        return view_of(plan, piles, redeals, unseen_of(plan, piles, redeals), self._legal)

    def scene(self, arrows: Iterable[str] = (), open_stock: bool = False) -> Scene:
        """Return the plain data that its pictures are drawn from."""
        scene = self.player_view().scene(arrows)
        hidden = {"stock": self._piles[STOCK]}
        return scene._replace(hidden=hidden) if open_stock else scene

    def __reduce__(self) -> tuple[Any, ...]:
        return Position.from_piles, (self.rules, self.to_piles(), self._redeals_left)


class PlayerView(Board):
    """A position without the order of its unseen cards: what a strategy is given.

    Get one from `position.player_view()`. After a redeal the stock counts as seen. Hints,
    pictures, the table and Gymnasium all see a position through one.
    """

    __slots__ = ("_rng", "_unseen")
    _rng: random.Random | None
    _unseen: Pile

    @property
    def _stock_seen(self) -> bool:
        return self._redeals_left < self.rules.redeals

    @property
    def piles(self) -> Mapping[str, Pile]:
        """The visible piles by name, bottom first. The stock is one only after a redeal."""
        piles = dict(zip(self._plan.names, self._piles, strict=True))
        if not self._stock_seen:
            del piles["stock"]
        return MappingProxyType(piles)

    def __iter__(self) -> Iterator[str]:
        return iter(self.piles)

    def __getitem__(self, name: str) -> Pile:
        pile = self._plan.number(name)
        if pile == STOCK and not self._stock_seen:
            raise UnknownPileError("The stock is face down. Use .stock_size, .unseen or .sample().")
        return self._piles[pile]

    @property
    def every_pile(self) -> Piles:
        """The piles in order from the stock on, with "??" for each unseen card."""
        return self._piles

    @property
    def stock_size(self) -> int:
        """How many cards are in the stock."""
        return len(self._piles[STOCK])

    @property
    def unseen(self) -> Pile:
        """The cards whose order is unknown, listed by suit and rank."""
        return self._unseen

    @property
    def rng(self) -> random.Random:
        """Random numbers seeded from what is visible, so that a strategy is reproducible."""
        if not self._rng:  # Python 3.11's `cached_property` has a lock that a fork can inherit.
            piles = (self._unseen or self._piles[STOCK], *self._piles[STOCK + 1 :])
            self._rng = random.Random(f"{'/'.join(map(''.join, piles))}/{self.redeals_left}")
        return self._rng

    def sample(self, rng: random.Random | None = None) -> Position:
        """Return a full position that agrees with this view, shuffled by `rng` or `self.rng`."""
        value = (rng or self.rng).random
        return self._with_unseen(sorted(self._unseen, key=lambda _: value()))

    def _with_unseen(self, cards: Iterable[Card]) -> Position:
        stock = tuple(cards) or self._piles[STOCK]
        return Position(self._plan, (stock, *self._piles[STOCK + 1 :]), self._redeals_left)

    def parse_move(self, move: str) -> Move:
        """Return the legal move that text such as "3♠", "t1" or "t1>f1" means here."""
        if type(move) is Move and move in self.legal_moves:
            return move
        return self._with_unseen(self._unseen).parse_move(move)

    def card(self, move: str) -> Card | None:
        """Return the card that a move carries, or `None` if it is unseen or a redeal."""
        card = laws.carried(self._plan, self._piles, self.parse_move(move))
        return None if card is UNSEEN else card

    def outcomes(self, move: str) -> list[tuple[float, PlayerView]]:
        """Return the probability and the view for each thing that a move could turn up.

        It is one pair if nothing is turned up. More than 2,000 are refused: use `sample` then.
        """
        plan = self._plan
        piles, redeals = laws.after(plan, self._piles, self._redeals_left, self.parse_move(move))
        turned = [
            (pile, height)
            for pile, cards in enumerate(piles)
            if pile != STOCK and UNSEEN in cards
            for height, card in enumerate(cards)
            if card is UNSEEN
        ]
        found = [(1.0, piles, self._unseen)]
        for pile, height in turned:
            if len(found) * len(set(found[0][2])) > _MOST_OUTCOMES:
                raise CotillionError(
                    f"That move has over {_MOST_OUTCOMES:,} outcomes, which is too many to list. "
                    "Use view.sample() for a few of them."
                )
            found = [
                (
                    chance * copies / len(pool),
                    _replaced(known, pile, _replaced(known[pile], height, card)),
                    pool[:index] + pool[index + 1 :],
                )
                for chance, known, pool in found
                for card, copies in Counter(pool).items()
                for index in [pool.index(card)]
            ]
        return [(chance, view_of(plan, known, redeals, pool)) for chance, known, pool in found]

    def scene(self, arrows: Iterable[str] = (), open_stock: bool = False) -> Scene:
        """Return the plain data that its pictures are drawn from."""
        if open_stock:
            raise RulesError("A player's view does not know the hidden cards. Use its Position.")
        plan, piles = self._plan, {}
        for pile, (name, kind, cards) in enumerate(
            zip(plan.names, plan.kinds, self._piles, strict=True)
        ):
            run = plan.runs.get(pile, ())
            needs = laws.needs(plan, self._piles, pile) if run else None
            piles[name] = ShownPile(
                kind, () if pile == STOCK else cards, len(cards), needs, len(run)
            )
        facts = [f"score {self.score} of {len(plan.pack)}"]
        if self.rules.redeals:
            facts.append(f"redeals left {self.redeals_left}")
        marks = ends_of(clean_arrows(plan, arrows).split()) if arrows else []
        facts.append(self.status)
        return Scene(self.rules.name, tuple(facts), plan.shape, piles, plan.described, marks)

    def __reduce__(self) -> tuple[Any, ...]:
        return Position.player_view, (self._with_unseen(self._unseen),), (None, {"_rng": self._rng})


def _replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def unseen_of(plan: Plan, piles: AnyPiles, redeals: int) -> Pile:
    """Return the cards that a player has not seen, in an order that tells nothing."""
    if redeals < plan.rules.redeals:
        return ()
    return tuple(sorted(piles[STOCK], key=_PACK_ORDER.__getitem__))


def view_of(
    plan: Plan, piles: AnyPiles, redeals: int, unseen: Pile, legal: tuple[Move, ...] | None = None
) -> PlayerView:
    """Return a view of piles. Each unseen card is replaced, so nothing in it knows their order."""
    if unseen:
        piles = [*piles]
        piles[STOCK] = plan.backs[len(piles[STOCK])]
    view = _NEW(PlayerView)
    view._plan, view._piles, view._redeals_left = plan, tuple(piles), redeals
    view._unseen, view._legal = unseen, legal
    view._takers = view._rng = None
    return view
