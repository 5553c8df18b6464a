"""What the tests and the benchmark share, to see whether puzzles can be guessed."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cotillion_widget import Move, Position, solve

GUESSES: dict[str, Callable[[Sequence[Move]], Sequence[Move]]] = {
    "First": lambda moves: moves[:1],
    "Second": lambda moves: moves[1:2],
    "Last": lambda moves: moves[-1:],
    "Draw": lambda moves: [move for move in moves if move == "draw"] or moves,
    "Any but the first": lambda moves: moves[1:],
}
"""Each guess is the moves that it picks from, at random."""


class Tally(NamedTuple):
    with_three: int
    by_chance: float
    hits: dict[str, float]
    can_be_guessed: bool


def answer_to(position: Position, cards_left: int = 30) -> Move:
    """Return a puzzle's one winning move, having checked that it is a puzzle."""
    assert Position.from_code(position.code) == position
    assert position.rules.pack_size - position.score <= cards_left
    verdicts = [solve(position.after(move)).verdict for move in position.legal_moves]
    *others, best = sorted(verdicts)
    assert (set(others), best) == ({"unwinnable"}, "winnable")
    return position.legal_moves[verdicts.index(best)]


def tally(puzzles: Sequence[Position]) -> Tally:
    """Return how many of some puzzles each guess solves."""
    answers = {position: answer_to(position) for position in puzzles}
    assert len(answers) == len(puzzles)
    chances = [1 / len(position.legal_moves) for position in puzzles]
    spread = math.sqrt(sum(chance * (1 - chance) for chance in chances))
    hits = dict.fromkeys(GUESSES, 0.0)
    for position, answer in answers.items():
        for guess, choose in GUESSES.items():
            picks = choose(position.legal_moves)
            hits[guess] += picks.count(answer) / len(picks)
    with_three = sum(len(position.legal_moves) >= 3 for position in puzzles)
    return Tally(with_three, sum(chances), hits, max(hits.values()) >= sum(chances) + 2.5 * spread)
