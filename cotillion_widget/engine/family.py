"""The interface between a family of games and the rest of the package."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar

from ..picture.blocks import Block
from . import laws
from .cards import Card
from .describe import describe
from .moves import Move
from .numbering import Numbering
from .piles import AnyPiles, Idleness, Pile, Piles, Takers
from .requests import MoveRequest

if TYPE_CHECKING:
    from .board import Board
    from .rules import Rules


class Family(Numbering, ABC):
    """One game's `Rules`, with everything that differs between families of games.

    `family_for` chooses the subclass once, and nothing else asks which it is. A subclass is a
    table of the functions in its folder. Its `__init__` calls `number_moves`, and sets the
    attributes below.

    A method that begins `against` returns a clause such as "the stock is empty", or `None` if
    there is nothing against it. `redeals` is always the number that are left.
    """

    title: ClassVar[str]
    """What a message calls its games, such as "a game with columns"."""
    options: ClassVar[tuple[str, ...]]
    """The fields of `Rules` that it reads, other than those that every family reads."""
    can_go_round: ClassVar[bool]
    """Whether play can come back to a position. Only then may redeals have no limit."""

    handling_help = ""
    """What the table's help adds on how to handle its cards."""
    draw_choices: Sequence[int]
    """The sizes of draw that the chooser offers."""
    wide_layout: Block
    narrow_layouts: Sequence[Block]
    """For a phone. The view takes the one that fills the screen best."""
    thumbnail_layout: Block

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.description = describe(rules, self.rules_in_words())

    # The deal

    @staticmethod
    @abstractmethod
    def check_rules(rules: Rules) -> None:
        """Raise a `RulesError` if its options do not go together."""

    @abstractmethod
    def deal(self, piles: list[Pile], pack: list[Card]) -> int:
        """Deal its own piles from the start of a shuffled pack. Return how many cards that took."""

    @abstractmethod
    def scatter(self, piles: list[Pile], loose: list[Card], chance: Callable[[], float]) -> int:
        """Put cards anywhere that play could have left them, for a puzzle. Return the redeals.

        The cards that each foundation takes last come first in `loose`.
        """

    @abstractmethod
    def check_piles(self, piles: Piles) -> None:
        """Raise a `RulesError` if piles that someone wrote down could not arise."""

    # The laws

    @abstractmethod
    def legal_moves(
        self,
        piles: AnyPiles,
        redeals: int,
        takers: Takers,
        after_a_forced_draw: bool = False,
        only_first: bool = False,
    ) -> tuple[Move, ...]:
        """Return every legal move. The first is the one that greedy play makes.

        A family may save time by the last two arguments, or ignore them.

        Args:
            after_a_forced_draw: The last move was a draw, and there was no other.
            only_first: Any move but the first may be left out.
        """

    @abstractmethod
    def make(self, piles: list[Pile], redeals: int, move: Move) -> int:
        """Make a legal move in a list of piles, and return the redeals that are left."""

    def after(self, piles: Piles, redeals: int, move: Move) -> tuple[Piles, int]:
        """Return the piles and the redeals that are left after a legal move."""
        redeals = self.make(new := list(piles), redeals, move)
        return tuple(new), redeals

    def free_cards(self, piles: AnyPiles, source: int) -> int:
        """Return how many of a pile's top cards may be lifted together."""
        return int(source in self.source_set and bool(piles[source]))

    def takers_of(self, piles: AnyPiles) -> Takers:
        """Return an index that speeds up `legal_moves`. It is empty if the family keeps none."""
        return {}

    def takers_after(self, piles: AnyPiles, takers: Takers, foundation: int) -> Takers:
        """Return that index after a foundation has taken a card."""
        return takers

    # Progress, which only a family that can go round has to watch

    def useful_moves(self, piles: AnyPiles, legal: tuple[Move, ...]) -> tuple[Move, ...]:
        """Return the legal moves, less those that only shift cards to and fro."""
        return legal

    def idleness_after(
        self, piles: AnyPiles, redeals: int, move: Move, idleness: Idleness
    ) -> Idleness:
        """Return the idleness after a legal move, given the piles before it."""
        return idleness

    def is_stuck(self, piles: AnyPiles, redeals: int) -> bool:
        """Whether it is proved that no moves can turn a card or raise the score.

        A draw or redeal that leaves cards in the stock must not change the answer.
        """
        return False

    # Refusals

    @abstractmethod
    def against(
        self, piles: AnyPiles, redeals: int, source: int, target: int, count: int = 1
    ) -> str | None:
        """Say why a pile's top cards may not go to another. It must agree with `legal_moves`."""

    def against_lifting(self, piles: AnyPiles, source: int, card: str | None = None) -> str | None:
        """Say why a card of a pile, by default the top one, is not free to move."""
        return laws.against_lifting(self, piles, source, card)

    def against_any_place(self, piles: AnyPiles, card: str) -> str | None:
        """Say why a free card that was played with no target has nowhere to go."""
        return laws.against_any_foundation(self, piles, card)

    @abstractmethod
    def against_card(self, piles: AnyPiles, request: MoveRequest) -> str | None:
        """Say why a move that was asked for by its card is not legal."""

    # Typing and clicking

    def with_target(self, board: Board, request: MoveRequest) -> MoveRequest:
        """Return a typed move with any target filled in that its family lets people leave out."""
        return request

    @abstractmethod
    def click(self, board: Board, source: str, card: str, target: str) -> str:
        """Return a click on a free card, or a drag to a target, as a move that could be typed."""

    def is_pointless(self, piles: AnyPiles, move: Move) -> bool:
        """Whether a legal move changes so little that the table does not mark it."""
        return False

    # Words

    @abstractmethod
    def rules_in_words(self) -> list[str]:
        """Return the paragraphs of the rules that follow those on the foundations."""

    @abstractmethod
    def placing_in_words(self, piles: AnyPiles, card: str, target: int) -> str:
        """Return the order to put a card on a pile that is not a foundation."""

    def empty_in_words(self, pile: int) -> str:
        """Say that a pile is empty, to a player who has clicked it."""
        return f"{self.labels[pile]} is empty"
