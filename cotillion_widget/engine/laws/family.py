"""The interface between a family of games and the rest of the package."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar

from ...picture.blocks import Block
from ..cards.card import Card
from ..cards.move import Move, Moves
from ..cards.piles import AnyPiles, Pile, Piles
from . import shared as laws
from .keys import KeyMaker, key_maker
from .numbering import Numbering
from .options import Options
from .requests import MoveRequest

Memo = Any
"""What a family carries from one position to the next, beside the piles. Only it looks inside.

If play can go round, the memo says how long it has, and so depends on the way to a position.
Otherwise it only saves time, and `memo_for` can work it out again.
"""
MoveLister = Callable[[AnyPiles, int, Memo], Moves]


class Family(Numbering, ABC):
    """One game's `Rules`, with everything that differs between families of games.

    `family_for` chooses the subclass once, and nothing else asks which it is. A subclass joins
    its folder's class of tables with the functions that read them, and sets the attributes below.

    A method that begins `against` returns a clause such as "the stock is empty", or `None` if
    there is nothing against it. `redeals` is always the number that are left.
    """

    title: ClassVar[str]
    """What a message calls its games, such as "a game with columns"."""
    group: ClassVar[str]
    """The heading of its games in the chooser."""
    options: ClassVar[tuple[str, ...]]
    """The fields of `Rules` that it reads, other than those that every family reads."""
    can_go_round: ClassVar[bool]
    """Whether play can come back to a position. Only then may redeals have no limit."""

    handling_help = ""
    """What the table's help adds on how to handle its cards."""
    description: str
    """The rules in words, one paragraph a line."""
    draw_choices: Sequence[int]
    """The sizes of draw that the chooser offers."""
    suit_choices: Sequence[int] = (4,)
    """The numbers of suits that the chooser offers."""
    wide_layout: Block
    narrow_layouts: Sequence[Block]
    """For a phone. The view takes the one that fills the screen best."""
    thumbnail_layout: Block

    @cached_property
    def key_of(self) -> KeyMaker:
        """The function that gives `position.key`."""
        return key_maker(self)

    # The deal

    @staticmethod
    def foundations_for(rules: Options) -> Sequence[str]:
        """Return the runs of the foundations, with any filled in that may be left out."""
        return rules.foundations

    @staticmethod
    @abstractmethod
    def check_rules(rules: Options) -> None:
        """Raise a `RulesError` if its options do not go together."""

    @abstractmethod
    def deal(self, piles: list[Pile], pack: list[Card]) -> int:
        """Deal its own piles from the start of a shuffled pack. Return how many cards that took."""

    @abstractmethod
    def scatter(self, piles: list[Pile], loose: list[Card], uniform: Callable[[], float]) -> int:
        """Put cards anywhere that play could have left them, for a puzzle. Return the redeals.

        The cards that each foundation takes last come first in `loose`.
        """

    @abstractmethod
    def check_piles(self, piles: Piles) -> None:
        """Raise a `RulesError` if piles that someone wrote down could not arise."""

    # The laws

    @abstractmethod
    def legal_moves(self, piles: AnyPiles, redeals: int, memo: Memo, /) -> Moves:
        """Return every legal move. The first is the one that greedy play makes."""

    @abstractmethod
    def make(self, piles: list[Pile], redeals: int, memo: Memo, move: Move, /) -> tuple[int, Memo]:
        """Make a legal move in a list of piles. Return the redeals that are left, and the memo.

        A caller that will not need the memo may pass `None`.
        """

    def after(self, piles: Piles, redeals: int, move: Move) -> tuple[Piles, int]:
        """Return the piles and the redeals that are left after a legal move."""
        redeals, _ = self.make(new := list(piles), redeals, None, move)
        return tuple(new), redeals

    def after_turning(self, piles: Piles) -> Piles:
        """Return a view's piles after what follows by itself, once its new cards are named."""
        return piles

    def safe_move(self, piles: AnyPiles, legal: Moves) -> Move | None:
        """Return a move to a foundation that can spoil no win, in a game with that shortcut."""
        return None

    def memo_for(self, piles: AnyPiles) -> Memo:
        """Return the memo of a game that starts from these piles."""
        return None

    def listers_for_a_playout(self, is_greedy: bool) -> tuple[MoveLister, MoveLister]:
        """Return `legal_moves` or a quicker stand-in, and another for after a forced draw.

        Args:
            is_greedy: Whether only the first move is wanted, so that the rest may be left out.
        """
        return self.legal_moves, self.legal_moves

    # Progress, which only a family that can go round has to watch

    def useful_moves(self, piles: AnyPiles, legal: Moves) -> Moves:
        """Return the legal moves, less those that only shift cards to and fro."""
        return legal

    def idle_moves(self, memo: Memo, /) -> int:
        """Return how many moves in a row have made no progress."""
        return 0

    def is_stuck(self, piles: AnyPiles, redeals: int, first: Move) -> bool:
        """Whether it is proved that no moves can turn a card or raise the score.

        A draw or redeal that leaves cards in the stock must not change the answer.

        Args:
            first: The first legal move, which often shows at once that there is play.
        """
        return False

    # Refusals

    @abstractmethod
    def against(
        self, piles: AnyPiles, redeals: int, source: int, target: int, count: int = 1
    ) -> str | None:
        """Say why a pile's top cards may not go to another. It must agree with `legal_moves`."""

    def against_lifting(
        self, piles: AnyPiles, source: int, card: str | None = None, count: int = 1
    ) -> str | None:
        """Say why a card of a pile, by default the top one, is not free to move.

        Args:
            count: How far from the top that card is, counting itself.
        """
        return laws.against_lifting(self, piles, source, card)

    def against_any_place(self, piles: AnyPiles, source: int) -> str | None:
        """Say why a pile's top card, played with no target, has nowhere to go."""
        return laws.against_any_foundation(self, piles, piles[source][-1])

    @abstractmethod
    def against_card(self, piles: AnyPiles, request: MoveRequest) -> str | None:
        """Say why a move that was asked for by its card is not legal."""

    # Typing and clicking

    def with_target(self, piles: AnyPiles, legal: Moves, request: MoveRequest) -> MoveRequest:
        """Return a typed move with any target filled in that its family lets people leave out."""
        return request

    @abstractmethod
    def click(self, piles: AnyPiles, legal: Moves, source: int, count: int, target: str) -> str:
        """Return a click on a pile's top cards, or a drag to a target, as a move to type."""

    def is_pointless(self, piles: AnyPiles, move: Move) -> bool:
        """Whether a legal move changes so little that the table does not mark it."""
        return False

    # Words

    @abstractmethod
    def placing_in_words(self, piles: AnyPiles, card: str, target: int) -> str:
        """Return the order to put a card on a pile that is not a foundation."""

    def empty_in_words(self, pile: int) -> str:
        """Say that a pile is empty, to a player who has clicked it."""
        return f"{self.labels[pile]} is empty"
