"""What a player can know of a position."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

from ..picture import Pictured, Scene
from .cards import DECK, Card
from .errors import UnknownPileError
from .moves import Move
from .plan import STOCK, Pile, plan_for
from .rules import Rules

if TYPE_CHECKING:
    from .position import Position, Status

_PACK_ORDER = {card: place for place, card in enumerate(DECK.values())}


class PlayerView(Pictured):
    """A position without the order of its unseen cards: what a strategy is given.

    Get one from `position.player_view()`. After a redeal the stock counts as seen.
    """

    _rng: random.Random | None = None

    def __init__(self, position: Position) -> None:
        self._stock_seen = position.redeals_left < position.rules.redeals
        stock = position["stock"]
        self._position = position._with_stock(
            stock if self._stock_seen else tuple(sorted(stock, key=_PACK_ORDER.__getitem__))
        )

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._position.rules

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, in the order of `Position.legal_moves`."""
        return self._position.legal_moves

    @property
    def piles(self) -> Mapping[str, Pile]:
        """The visible piles by name, bottom first. The stock is one only after a redeal."""
        piles = self._position.piles
        return piles if self._stock_seen else MappingProxyType(dict([*piles.items()][STOCK + 1 :]))

    def __iter__(self) -> Iterator[str]:
        return iter(self.piles)

    def __getitem__(self, name: str) -> Pile:
        if not self._stock_seen and plan_for(self.rules).number(name) == STOCK:
            raise UnknownPileError("The stock is face down. Use .stock_size, .unseen or .sample().")
        return self._position[name]

    @property
    def stock_size(self) -> int:
        """How many cards are in the stock."""
        return len(self._position["stock"])

    @property
    def unseen(self) -> Pile:
        """The cards whose order is unknown, listed by suit and rank."""
        return () if self._stock_seen else self._position["stock"]

    @property
    def redeals_left(self) -> int:
        """How many more times the waste may be turned over."""
        return self._position.redeals_left

    @property
    def score(self) -> int:
        """The number of cards on the foundations."""
        return self._position.score

    @property
    def status(self) -> Status:
        """Either "playing", "won" or "lost"."""
        return self._position.status

    def needs(self, foundation: str) -> Card | None:
        """Return the card that a foundation takes next, or `None` if it is full."""
        return self._position.needs(foundation)

    @property
    def rng(self) -> random.Random:
        """Random numbers seeded from what is visible, so that a strategy is reproducible."""
        if not self._rng:  # Python 3.11's `cached_property` has a lock that a fork can inherit.
            piles = self._position.piles.values()
            self._rng = random.Random(f"{'/'.join(map(''.join, piles))}/{self.redeals_left}")
        return self._rng

    def sample(self, rng: random.Random | None = None) -> Position:
        """Return a full position that agrees with this view, shuffled by `rng` or `self.rng`."""
        value = (rng or self.rng).random
        if not self.unseen:
            return self._position
        return self._position._with_stock(tuple(sorted(self.unseen, key=lambda _: value())))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlayerView) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    def __repr__(self) -> str:
        return f"<PlayerView of {self.rules.name}: {self.status}, score {self.score}>"

    def _scene(self) -> Scene:
        return self._position._scene()
