"""What a position and a player's view of it have in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Hashable
from typing import Literal, cast

from ...errors import UnknownPileError
from ...picture import Kind, Pictured
from ..cards.card import FACE_UP, UNSEEN, Card
from ..cards.move import DRAW, REDEAL, Move
from ..cards.naming import card_name
from ..cards.piles import Pile, Piles
from ..laws import shared as laws
from ..laws.endings import Ending, ending_of
from ..laws.family import Family, Memo
from ..laws.unseen import BACK
from ..rules.rules import Rules

Status = Literal["playing", "won", "lost"]
_LAWS = ("legal_moves", "useful_moves", "after", "status", "ending", "over", "score")


class Board(Pictured):
    """The base of `Position` and `PlayerView`. Nothing here depends on the order of the stock."""

    __slots__ = ("_family", "_legal", "_memo", "_piles", "_redeals_left")

    def __init__(
        self,
        family: Family,
        piles: Piles,
        redeals_left: int,
        memo: Memo = None,
    ) -> None:
        self._family = family
        self._piles = piles
        self._redeals_left = redeals_left
        self._memo = memo
        self._legal: tuple[Move, ...] | None = None

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return cast(Rules, self._family.rules)

    @property
    def redeals_left(self) -> int | None:
        """How many more times the waste may be turned over, or `None` for no limit."""
        return None if self._redeals_left < 0 else self._redeals_left

    @property
    def stock_seen(self) -> bool:
        """Whether the order of the stock is known, as it is after a redeal."""
        return self._redeals_left < self._family.redeals

    def _names_of(self, kind: Kind) -> tuple[str, ...]:
        return self._family.names_of(self._family.piles_of.get(kind, range(0)))

    @property
    def columns(self) -> tuple[str, ...]:
        """The names of the columns, such as `("c1", "c2")`. It is empty if there are none."""
        return self._names_of("column")

    @property
    def cells(self) -> tuple[str, ...]:
        """The names of the cells."""
        return self._names_of("cell")

    @property
    def spaces(self) -> tuple[str, ...]:
        """The names of the spaces."""
        return self._names_of("space")

    @property
    def reserve(self) -> tuple[str, ...]:
        """The names of the reserve's piles."""
        return self._names_of("reserve")

    @property
    def foundations(self) -> tuple[str, ...]:
        """The names of the foundations."""
        return self._names_of("foundation")

    @property
    def key(self) -> Hashable:
        """A value for a search's set of seen positions. It ignores the order of like piles.

        Those are the cells, the spaces, the reserve's piles, twin foundations, and the columns
        unless the stock has yet to deal a card to each.
        """
        return self._family.key_of(self._piles, self._redeals_left)

    def to_piles(self) -> dict[str, str]:
        """Return the piles that are not empty, as text that `from_piles` takes.

        A view writes each hidden card as "??".
        """
        return {
            name: " ".join(cards).replace(BACK, UNSEEN)
            for name, cards in zip(self._family.names, self._piles, strict=True)
            if cards
        }

    @abstractmethod
    def parse_move(self, move: str) -> Move:
        """Return the legal move that some text means here."""

    def describe(self, move: str) -> str:
        """Return a move in words, such as "3 of spades from space 1 to foundation 1"."""
        family, found = self._family, self.parse_move(move)
        if found in (DRAW, REDEAL):
            return found.capitalize()
        card = card_name(str(laws.carried(family, self._piles, found))).removeprefix("the ")
        source, target = (family.labels[pile] for pile in family.routes[found])
        return f"{card.capitalize()} from {source} to {target}"

    def face_down(self, column: str) -> int:
        """Return how many cards at the bottom of a column such as "c3" are face down."""
        return sum(card in FACE_UP for card in self._piles[self._family.number(column)])

    @property
    def score(self) -> int:
        """The number of cards on the foundations, starters included."""
        return self._family.score(self._piles)

    @property
    def status(self) -> Status:
        """Either "playing", "won" (every foundation is full) or "lost" (no move is legal)."""
        if self.legal_moves:
            return "playing"
        return "won" if self.score == len(self._family.pack) else "lost"

    @property
    def ending(self) -> Ending | None:
        """`None` while there is play, or else "won", "lost", "stuck" or "circling".

        The last two come only with columns, and forbid no move. A stuck game is proved never to
        turn an unseen card or raise its score. A circling one has made 100 moves in a row that
        turned no unseen card, played none from the waste and set no new best score.
        """
        legal = self.legal_moves
        return ending_of(self._family, self._piles, self._redeals_left, legal, self._memo)

    @property
    def over(self) -> bool:
        """Whether there is an `ending`."""
        return self.ending is not None

    @property
    def useful_moves(self) -> tuple[Move, ...]:
        """The legal moves, less those that only shift cards to and fro."""
        return self._family.useful_moves(self._piles, self.legal_moves)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, twins included.

        Plays to the foundations come first (from the reserve, the waste, then the spaces, each
        with its default foundation first), then plays to spaces, then "draw" or "redeal".
        With columns, moves that gain something come before the draw. Moves to cells and the
        others come after it.
        """
        if self._legal is None:
            family, piles = self._family, self._piles
            if self._memo is None:
                self._memo = family.memo_for(piles)
            self._legal = family.legal_moves(piles, self._redeals_left, self._memo)
        return self._legal

    def needs(self, foundation: str) -> Card | None:
        """Return the card that a foundation such as "f1" takes next, or `None` if it is full."""
        pile = self._family.number(foundation)
        if pile not in self._family.foundations:
            raise UnknownPileError(f"Only a foundation needs a card, and {foundation} is not one.")
        return laws.needs(self._family, self._piles, pile)

    @property
    def _memo_of_the_way_here(self) -> Memo:
        """The memo, unless it can be worked out again from the piles."""
        return self._memo if self._family.can_go_round else None

    def _by_name(self, read: Callable[[Pile], Pile]) -> dict[str, Pile]:
        """Return the piles. `read` says what to make of a column's face-down cards."""
        family = self._family
        piles = dict(zip(family.names, self._piles, strict=True))
        for pile in family.face_down_piles:
            piles[family.names[pile]] = read(self._piles[pile])
        if not family.has_waste:
            del piles["waste"]
        if not family.has_stock:
            del piles["stock"]
        return piles

    def __eq__(self, other: object) -> bool:
        return (
            type(other) is type(self)
            and self._piles == other._piles
            and self.redeals_left == other.redeals_left
            and (self._family is other._family or self.rules == other.rules)
        )

    def __hash__(self) -> int:
        return hash((self._piles, max(self._redeals_left, -1)))

    def __repr__(self) -> str:
        state = self.ending or "playing"
        return f"<{type(self).__name__} of {self.rules.name}: {state}, score {self.score}>"


def every_pile(board: Board) -> Piles:
    """Return the piles in order from the stock on.

    A position has each face-down card as "<4H>". A view has "??" or "<??>" for each unseen one.
    """
    return board._piles


def refuse_other_laws(subclass: type) -> None:
    """Refuse a subclass that would change the laws, since most of the package would not ask it."""
    for name in filter(vars(subclass).__contains__, _LAWS):
        raise TypeError(
            f"A subclass cannot change {name}: the table, the coach and saved games follow only a "
            "Rules. Write house rules instead, as in Game('freecell', cells=2, build=a_function)."
        )
