"""Compare a move with others, by solving many guesses at the hidden cards."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.cards.move import Move, Moves
from ..engine.positions.playout import after_all
from ..engine.positions.position import PlayerView, Position
from .search.budget import Search, within
from .solver import Verdict, decide

_MOST_GUESSES = 40
_EFFORT, _EFFORT_A_SOLVE = 0.65, 0.03
_LEAST_LEAD = 0.1
"""The share of the guesses by which another move must lead, to be clearly better."""


class Comparison(NamedTuple):
    """How a move fared against one rival. A guess counts only if it was decided for both.

    Attributes:
        rival: The line that could have been played instead.
        both, only_move, only_rival, neither: How many guesses stay winnable after which of the two.
        undecided: How many more guesses were tried.
        is_exact: Whether every way that the cards could lie was decided.
    """

    rival: Moves
    both: int
    only_move: int
    only_rival: int
    neither: int
    undecided: int
    is_exact: bool

    @property
    def decided(self) -> int:
        """How many guesses count."""
        return self.both + self.only_move + self.only_rival + self.neither

    @property
    def lead(self) -> int:
        """How many more guesses the rival keeps winnable than the move."""
        return self.only_rival - self.only_move

    @property
    def is_rival_clearly_better(self) -> bool:
        """Whether its lead is large, and at least twice the standard error of the guessing."""
        error = 0 if self.is_exact else math.sqrt(self.only_rival + self.only_move)
        return self.lead >= max(1, _LEAST_LEAD * self.decided, 2 * error)


def ways_to_lie(view: PlayerView) -> int:
    """Return in how many ways the unseen cards could lie. It is 1 if nothing is hidden."""
    alike = math.prod(map(math.factorial, Counter(view.unseen).values()))
    return math.factorial(len(view.unseen)) // alike


def compare(view: PlayerView, move: Move, rivals: Sequence[Moves]) -> Search[list[Comparison]]:
    """Compare a move with each rival, within a fixed effort.

    A rival is a line that turns no card before its last move, so it is legal in every guess.
    """
    tallies = [Counter[tuple[Verdict, Verdict]]() for _ in rivals]

    def solve_guesses() -> Search[None]:
        for guess in _guesses(view):
            own = yield from _verdict(guess, (move,))
            others: list[Verdict] = []
            for line in rivals:
                others.append(own if own == "unknown" else (yield from _verdict(guess, line)))
            for tally, other in zip(tallies, others, strict=True):
                tally[own, other] += 1

    yield from within(_EFFORT, solve_guesses())
    return [
        _comparison(line, tally, ways_to_lie(view))
        for line, tally in zip(rivals, tallies, strict=True)
    ]


def _guesses(view: PlayerView) -> Iterator[Position]:
    """Yield different guesses, which are the same on every run."""
    rng, made, wanted = random.Random(0), set[Position](), min(_MOST_GUESSES, ways_to_lie(view))
    while len(made) < wanted:
        if (guess := view.sample(rng)) not in made:
            made.add(guess)
            yield guess


def _verdict(guess: Position, line: Moves) -> Search[Verdict]:
    return (yield from decide(after_all(guess, line, []), _EFFORT_A_SOLVE)).verdict


def _comparison(rival: Moves, tally: Counter[tuple[Verdict, Verdict]], ways: int) -> Comparison:
    both, only_move = tally["winnable", "winnable"], tally["winnable", "unwinnable"]
    only_rival, neither = tally["unwinnable", "winnable"], tally["unwinnable", "unwinnable"]
    decided = both + only_move + only_rival + neither
    undecided = tally.total() - decided
    return Comparison(rival, both, only_move, only_rival, neither, undecided, decided == ways)
