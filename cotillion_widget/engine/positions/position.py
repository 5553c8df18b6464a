"""One state of a game: whole, and as a player sees it. Each of the two makes the other."""

from __future__ import annotations

import random
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from ...errors import CotillionError, RulesError, UnknownPileError
from ...picture import Scene, ShownPile, scene_of
from ...support.checks import whole_number, yes_or_no
from ..cards.card import FACE_DOWN, SUITS, UNSEEN, Card, face_up
from ..cards.move import Move
from ..cards.naming import counted
from ..cards.piles import ENDLESS, ENDLESS_AND_SEEN, STOCK, WASTE, Pile
from ..laws import shared as laws
from ..laws.deal import deal, deal_pack
from ..laws.families import family_for
from ..laws.family import Family, Memo
from ..laws.unseen import BACK, hidden, shown, turnings, unseen_of
from ..reading import notation
from ..reading.arrows import MOST_ARROWS, clean_arrows, ends_of
from ..reading.codes import read_code, write_code
from ..reading.marks import clean_marks, for_a_scene
from ..reading.typed import TypedMove, only_move, split
from ..reading.written_piles import Written, arrange, read_cards
from ..rules.catalogue import find_rules
from ..rules.rules import Rules
from .board import Board, refuse_other_laws

_NEW = object.__new__  # A view is made for every move of a simulation.

# Python 3.14 imports a hash when it is first given text as a seed. If that were in autoplay's
# thread, a process forked meanwhile would wait for the import for ever.
random.Random("")


class Position(Board):
    """The place of every card. It is immutable and hashable, so it can be a key in a search.

    Get one from `game.position`, `position.after(move)` or `Position.from_piles`.
    `position["r1"]` is a pile: a tuple of cards, bottom first.
    """

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        refuse_other_laws(cls)

    @classmethod
    def from_piles(
        cls,
        rules: str | Rules,
        piles: Mapping[str, Written],
        redeals_left: int | None = None,
        stock_seen: bool = False,
        **options: Any,
    ) -> Position:
        """Build a position from piles such as `{"stock": "AS 3H", "f1": "JS"}`, bottom first.

        Piles left out are empty, a foundation may be given by its top card alone, and a column's
        face-down cards are written as `<4H>`. `stock_seen` says that a game with no limit on its
        redeals has had one. A `RulesError` names the pile or card at fault.
        """
        family = family_for(find_rules(rules, **options))
        redeals = family.redeals
        if redeals == ENDLESS:
            if redeals_left is not None:
                raise RulesError("These rules have no limit on redeals, so redeals_left is None.")
            if yes_or_no(stock_seen, "stock_seen"):
                redeals = ENDLESS_AND_SEEN
        elif redeals_left is not None:
            redeals = whole_number(redeals_left, "redeals_left", high=redeals)
        return cls(family, arrange(family, piles), redeals)

    @classmethod
    def from_code(cls, text: str) -> Position:
        """Return the position of a `code`. Spaces, line breaks and case make no difference."""
        return cls.from_piles(*read_code(text))

    @property
    def code(self) -> str:
        """One line of text that holds the position and its rules, hidden cards included."""
        return write_code(self.rules, self._piles, self._redeals_left)

    @property
    def piles(self) -> Mapping[str, Pile]:
        """Every pile by name, each a tuple of cards, bottom first."""
        return MappingProxyType(self._by_name(face_up))

    def __iter__(self) -> Iterator[str]:
        return iter(self.piles)

    def __getitem__(self, name: str) -> Pile:
        return face_up(self._piles[self._family.number(name)])

    def parse_move(self, move: str) -> Move:
        """Return the legal move that text such as "3♠", "t1" or "t1>f1" means here."""
        if isinstance(move, str) and move in (legal := self._legal or self.legal_moves):
            return move if type(move) is Move else legal[legal.index(move)]
        return self._move_meant(only_move(move))

    def _move_meant(self, typed: TypedMove) -> Move:
        here = notation.Situation(self._family, self._piles, self._redeals_left, self.legal_moves)
        return notation.move_meant(here, typed)

    def after(self, move: str | Iterable[str], *more: str | Iterable[str]) -> Position:
        """Return the position after a move, or after several in any form that `play` takes."""
        if more or type(move) is not Move or move not in (self._legal or self.legal_moves):
            position, asked = self, list(split([move, *more]))
            for index in range(len(asked)):
                position = position.after(one_of_several(position, asked, index))
            return position
        family, piles = self._family, [*self._piles]
        redeals, memo = family.make(piles, self._redeals_left, self._memo, move)
        return Position(family, tuple(piles), redeals, memo)

    def card(self, move: str) -> Card | None:
        """Return the lowest card that a move carries, or the one that a draw leaves on top."""
        return laws.carried(self._family, self._piles, self.parse_move(move))

    def player_view(self) -> PlayerView:
        """Return what a player can know: everything but the order of the unseen cards."""
        family, piles, redeals = self._family, self._piles, self._redeals_left
        unseen = unseen_of(family, piles, redeals)
        return view_of(family, [*piles], redeals, unseen, self._legal, self._memo)

    def _scene(self, arrows: Iterable[str], open_stock: bool, marks: object) -> Scene:
        scene = scene_of(self.player_view(), arrows, marks=marks)
        if not open_stock:
            return scene
        covered = (self._family.names[pile] for pile in self._family.face_down_piles)
        backs = {name: self[name][: self.face_down(name)] for name in covered}
        return scene._replace(hidden={"stock": self._piles[STOCK], **backs})

    def __reduce__(self) -> tuple[Any, ...]:
        written = self.rules, self.to_piles(), self.redeals_left, self.stock_seen
        return Position.from_piles, written, (None, {"_memo": self._memo_of_the_way_here})


class PlayerView(Board):
    """A position without the order of its unseen cards: what a strategy is given.

    Get one from `position.player_view()`. After a redeal the stock counts as seen. Hints,
    pictures, the table and Gymnasium all see a position through one.
    """

    __slots__ = ("_rng", "_unseen")
    _rng: random.Random | None
    _unseen: Pile

    @property
    def piles(self) -> Mapping[str, Pile]:
        """The visible piles by name, bottom first. The stock is one only after a redeal."""
        piles = self._by_name(shown)
        if not self.stock_seen:
            piles.pop("stock", None)
        return MappingProxyType(piles)

    def __iter__(self) -> Iterator[str]:
        return iter(self.piles)

    def __getitem__(self, name: str) -> Pile:
        pile = self._family.number(name)
        if pile == STOCK and self._family.has_stock and not self.stock_seen:
            raise UnknownPileError("The stock is face down. Use .stock_size, .unseen or .sample().")
        return shown(self._piles[pile]) if self._family.face_down_piles else self._piles[pile]

    @property
    def stock_size(self) -> int:
        """How many cards are in the stock."""
        return len(self._piles[STOCK])

    @property
    def unseen(self) -> Pile:
        """The cards whose order is unknown, listed by suit and rank."""
        return self._unseen

    @property
    def key(self) -> Hashable:
        """A position's `key`, for what can be seen."""
        # That key leaves out the cards that the rest imply, which needs the unseen ones.
        return super().key, self._unseen

    @property
    def rng(self) -> random.Random:
        """Random numbers seeded from what is visible, so that a strategy is reproducible.

        They are new each time that play comes round to the same position.
        """
        if not self._rng:
            seen_stock = self._piles[STOCK] if self.stock_seen else ()
            piles = (seen_stock + self._unseen, *self._piles[WASTE:])
            seen = f"{'/'.join(map(''.join, piles))}/{self.redeals_left}"
            idle_moves = self._family.idle_moves(self._memo)
            self._rng = random.Random(f"{seen}/{idle_moves}" if idle_moves else seen)
        return self._rng

    def sample(self, rng: random.Random | None = None) -> Position:
        """Return a full position that agrees with this view, shuffled by `rng` or `self.rng`."""
        value = (rng or self.rng).random
        return self._with_unseen(sorted(self._unseen, key=lambda _: value()))

    def _with_unseen(self, cards: Iterable[Card]) -> Position:
        piles, pool = list(self._piles), iter(cards)
        for column in self._family.face_down_piles:
            piles[column] = tuple(
                [FACE_DOWN[next(pool)] if c is BACK else c for c in piles[column]]
            )
        piles[STOCK] = tuple(pool) or piles[STOCK]
        return Position(self._family, tuple(piles), self._redeals_left, self._memo)

    def parse_move(self, move: str) -> Move:
        """Return the legal move that text such as "3♠", "t1" or "t1>f1" means here."""
        if type(move) is Move and move in self.legal_moves:
            return move
        return self._with_unseen(self._unseen).parse_move(move)

    def card(self, move: str) -> Card | None:
        """Return the card that a move carries, or `None` if it is unseen or a redeal."""
        card = laws.carried(self._family, self._piles, self.parse_move(move))
        return None if card is UNSEEN else card

    def after(self, *moves: str | Iterable[str]) -> PlayerView:
        """Return the view after moves that turn up no unseen card. Any other is refused."""
        view, asked = self, list(split(moves))
        for index in range(len(asked)):
            position = view._with_unseen(view._unseen)
            view = position.after(move := one_of_several(position, asked, index)).player_view()
            if len(view._unseen) < len(self._unseen):
                raise CotillionError(
                    f"{move} turns up a card that a view does not know. Write view.outcomes(move) "
                    "for every case, or view.sample().after(move) for one guess."
                )
        return view

    def outcomes(self, move: str) -> list[tuple[float, PlayerView]]:
        """Return the probability and the view for each thing that a move could turn up.

        It is one pair if nothing is turned up. More than 2,000 are refused: use `sample` then.
        """
        family = self._family
        piles, redeals = family.after(self._piles, self._redeals_left, self.parse_move(move))
        found = turnings(family, piles, self._unseen)
        return [(chance, view_of(family, [*known], redeals, pool)) for chance, known, pool in found]

    def _scene(self, arrows: Iterable[str], open_stock: bool, marks: object) -> Scene:
        if open_stock:
            raise RulesError("A player's view does not know the hidden cards. Use its Position.")
        family, piles = self._family, {}
        for pile, (name, kind, cards) in enumerate(
            zip(family.names, family.kinds, self._piles, strict=True)
        ):
            run = family.runs.get(pile, ())
            needs = laws.needs(family, self._piles, pile) if run else None
            faces, free = shown(cards), family.free_cards(self._piles, pile)
            piles[name] = ShownPile(
                kind, () if pile == STOCK else faces, len(cards), needs, len(run), free
            )
        for pile in (STOCK, WASTE):
            if not family.has_pile(pile):
                del piles[family.names[pile]]
        facts = [f"score {self.score} of {len(family.pack)}"]
        if self.rules.suits < len(SUITS):
            facts.append(counted(self.rules.suits, "suit"))
        if self.rules.draw > 1:
            facts.append(f"draw {self.rules.draw}")
        if self.rules.redeals:
            facts.append(f"redeals left {self.redeals_left}")
        ends = ends_of(clean_arrows(family, arrows).split()) if arrows else []
        facts.append(self.status)
        return Scene(
            self.rules.name, tuple(facts), family.wide_layout, piles, family.description, ends,
            for_a_scene(clean_marks(family, marks)) if marks else (),
        )  # fmt: skip

    def __reduce__(self) -> tuple[Any, ...]:
        state = {"_rng": self._rng, "_memo": self._memo_of_the_way_here}
        return Position.player_view, (self._with_unseen(self._unseen),), (None, state)


def dealt(rules: Rules, seed: int) -> Position:
    """Return the position that a seed deals."""
    family = family_for(rules)
    return Position(family, deal(family, seed), family.redeals)


def dealt_from(rules: Rules, cards: Written) -> Position:
    """Return the position that a pack deals, in the order given."""
    family = family_for(rules)
    return Position(family, deal_pack(family, read_cards("the pack", cards)), family.redeals)


def one_of_several(position: Position, asked: Sequence[TypedMove], index: int) -> Move:
    """Return the legal move that one of a list means here. A refusal says which one it was."""
    typed = asked[index]
    try:
        if typed.word in position.legal_moves:
            return position.parse_move(typed.word)
        return position._move_meant(typed)
    except CotillionError as error:
        if len(asked) > 1:
            error.args = (f"Move {index + 1} of {len(asked)}, so none was played. {error}",)
        raise error.with_traceback(None) from None


def best_gain(start: Position, moves: Iterable[Move], end: Callable[[], Position]) -> int:
    """Return the most that the score rises at any point of a legal line. `end` finds its end."""
    if start._family.scores_without_a_move:  # Then it never falls.
        return end().score - start.score
    return start._family.best_gain(moves)


def parts_of(position: Position, move: Move) -> tuple[str, str, Card | None, int]:
    """Return a legal move's source, target and lowest card, and how many cards it leaves behind."""
    family, piles = position._family, position._piles
    _, source, target, count = family.by_text[move]
    card = laws.carried(family, piles, move)
    return family.names[source], family.names[target], card, len(piles[source]) - count


def cards_a_draw(position: Position) -> int:
    """Return how many cards a draw takes from the stock."""
    return position._family.cards_a_draw


def arrows_on(position: Position, arrows: object, limit: int = MOST_ARROWS) -> str:
    """Return arrows and rings as plain text, or raise if the position lacks one of their piles."""
    return clean_arrows(position._family, arrows, limit)


def afresh(position: Position) -> Position:
    """Return a position as the start of a game, with no idle moves behind it."""
    return Position(position._family, position._piles, position._redeals_left)


def view_of(
    family: Family,
    piles: list[Pile],
    redeals: int,
    unseen: Pile,
    legal: tuple[Move, ...] | None = None,
    memo: Memo = None,
) -> PlayerView:
    """Return a view of piles. Each unseen card is replaced, so nothing in it knows their order.

    The list is borrowed, which saves a copy on every move, and is left as it was.
    """
    stock = piles[STOCK]
    if redeals >= family.redeals:
        piles[STOCK] = family.unseen_piles[len(stock)]
    if unseen and family.face_down_piles:
        first = family.foundations.stop
        own_piles, _ = hidden(*piles[first:])
        seen = (*piles[:first], *own_piles)
    else:
        seen = tuple(piles)
    piles[STOCK] = stock
    view = _NEW(PlayerView)
    view._family, view._piles, view._redeals_left = family, seen, redeals
    view._unseen, view._legal, view._memo = unseen, legal, memo
    view._rng = None
    return view
