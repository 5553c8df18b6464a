"""The interface between a family's coach and the rest of the package."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from ..engine.cards.move import Move
from ..engine.laws.endings import Ending
from ..engine.positions.playout import log_of, play_out
from ..engine.positions.position import PlayerView, Position
from ..engine.rules.rules import Rules
from .odds import in_percent
from .search.budget import Search
from .search.proof import Proof

Prove = Callable[[Position], Search[Proof[Move]]]
"""Searches for a whole winning line, seeing every card, for as long as it is stepped."""

Played = tuple[int, Ending | None, bytes]
"""A game's score and ending, and the log of its moves if that is kept."""

LEAST_LOSS = 0.03
"""The least drop in the chance of winning that makes a move a mistake."""


def as_played(start: Position, moves: Iterable[Move], end: Position, keep_moves: bool) -> Played:
    """Return what a simulation keeps of a finished game."""
    return end.score, end.ending, log_of(start, moves) if keep_moves else b""


@dataclass(frozen=True)
class Hint:
    """The advice that `hint` gives.

    Attributes:
        move: The move to play.
        chances: For each sensible move, how often following the hints wins after it, from 0 to 1.
            A move is left out where no true figure can be had, as in most of a game with columns.
        reason: Why, in a player's words.
        is_measured: False under house rules, where a chance only ranks the moves unless it is
            exactly 0 or 1.
    """

    move: Move
    chances: Mapping[Move, float]
    reason: str
    is_measured: bool = True

    def __repr__(self) -> str:
        shown = [
            f"{move} {in_percent(chance)}"
            for move, chance in self.chances.items()
            if self.is_measured or chance in (0, 1)
        ]
        chances = f" Chances: {', '.join(shown)}" if shown else ""
        return f"<Hint: play {self.move}. {self.reason}{chances}>"


class Mistake(NamedTuple):
    """A move that lowered the chance of winning.

    Move number `step` gave up `loss` of the chance that `better_move` would have kept.
    """

    step: int
    move: Move
    better_move: Move
    loss: float


class ReviewedMove(NamedTuple):
    """A move that was played, with the view and the chance of winning on either side of it."""

    step: int
    move: Move
    before: PlayerView
    after: PlayerView
    chance_before: float
    chance_after: float


class Coach(ABC):
    """The solver and the adviser for one game. Each family has its own subclass.

    A method that takes a `PlayerView` is fair, since a view does not hold the hidden cards.
    """

    is_measured = False
    """Whether its estimates were fitted to real games, so that they may be shown as numbers."""

    effort_a_deal = 0.03
    """The effort that a search for a winnable deal gives to each. A change changes daily deals."""

    explains_every_hint: ClassVar[bool]
    """Whether the table shows each hint's reason, or only when a card that fits is passed over."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @abstractmethod
    def prover(self) -> Prove:
        """Return a solver for the positions of one question. It may build on its own proofs."""

    @abstractmethod
    def is_easily_won(self, start: Position) -> Search[bool]:
        """Whether a short search wins a deal. A change to this changes the daily deals."""

    @abstractmethod
    def hint(self, view: PlayerView) -> Search[Hint | None]:
        """Advise one of a view's legal moves, or `None` if no way on is found."""

    @abstractmethod
    def best_move(self, view: PlayerView) -> Search[Move | None]:
        """Return the hint's move, without working out a chance."""

    @abstractmethod
    def chance(self, view: PlayerView) -> Search[float | None]:
        """Return how often following the hints wins, or `None` where no true figure can be had."""

    def mistake(self, played: ReviewedMove) -> Search[Mistake | None]:
        """Return what a move gave up, in a family that can weigh moves."""
        yield 0
        return None

    def cost_in_words(self, view: PlayerView, move: Move) -> str | None:
        """Say what a move gives up, such as "filled the last empty cell", if that can be seen."""
        return None

    def shortened(self, start: Position, win: Sequence[Move]) -> Search[Sequence[Move]]:
        """Return a win with fewer idle moves, in a family whose searches make any."""
        yield 0
        return win

    def play_greedily(self, starts: Iterable[Position], keep_moves: bool) -> Iterator[Played]:
        """Play the first legal move until each game ends."""
        for start in starts:
            end = play_out(start, None, played := list[Move]())
            yield as_played(start, played, end, keep_moves)
