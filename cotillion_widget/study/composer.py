"""Compose endgames in which one move alone wins.

Few endgames are puzzles, and far fewer have three moves to choose from. So a puzzle is first found
along the win of a random endgame. Then its cards are swapped about, and each swap is kept if it is
still a puzzle.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate, islice
from typing import NamedTuple, TypeVar

from ..coach.search.budget import Search
from ..coach.solver import Solution, decide
from ..engine.cards.card import FACE_DOWN, FACE_UP, SUITS, Card
from ..engine.cards.piles import Piles
from ..engine.laws.families import family_for
from ..engine.laws.family import Family
from ..engine.positions.board import every_pile
from ..engine.positions.playout import play_out
from ..engine.positions.position import Position

Uniform = Callable[[], float]
T = TypeVar("T")

CHOICES = 3
"""How many moves a puzzle should have, at the least."""
_MOST_CHOICES = 5
_WORK_A_POSITION = 60
_DRAFTS = 12
_AMPLE_CARDS = 20
"""If more cards than this may be left, an endgame takes any number from this one upward."""


class Puzzle(NamedTuple):
    """A position, and the index of its only winning move among the legal ones."""

    position: Position
    answer: int

    @property
    def choices(self) -> int:
        """How many moves are legal."""
        return len(self.position.legal_moves)


def compose(
    family: Family, cards: int, uniform: Uniform, offer: Callable[[Puzzle], bool]
) -> Search[None]:
    """Offer each puzzle that one random endgame leads to, until `offer` returns true."""
    drafts = (_endgame(family, cards, uniform) for _ in range(_DRAFTS))
    start = min(drafts, key=_distance_from_cramped) if family.can_go_round else next(drafts)
    puzzle = yield from _first_on_the_way(start)
    if not puzzle or len(family.pack) - puzzle.position.score > cards or offer(puzzle):
        return
    # Where moves can be taken back a puzzle is rare, and so worth more swaps than a fresh start.
    swaps, patience = 0, 300 if family.can_go_round else 20
    while (swaps := swaps + 1) < (patience if puzzle.choices < CHOICES else 5 * patience):
        yield _WORK_A_POSITION
        change = _reordered if puzzle.choices >= CHOICES and uniform() < 0.2 else _swapped
        changed = change(family, puzzle.position, uniform)
        if len(changed.legal_moves) >= min(puzzle.choices, CHOICES) and (
            better := (yield from _as_puzzle(changed))
        ):
            puzzle = better
            if offer(puzzle):
                return


def _distance_from_cramped(position: Position) -> float:
    """Return how far a position is from having two moves, or failing that, three.

    Where moves can be taken back, only a position with so few moves can be lost.
    """
    return abs(len(position.legal_moves) - 2.4)


def _endgame(family: Family, cards: int, uniform: Uniform) -> Position:
    """Take cards off full foundations, and scatter them.

    With several decks they come mostly from one suit, so that twins compete for a place.
    """
    piles = [family.runs.get(pile, ()) for pile in range(len(family.names))]
    spread = 10 if family.rules.decks > 1 else 2 * uniform()
    delay = {suit: spread * uniform() for suit in SUITS}
    offers = [
        (delay[run[0].suit] + pace * depth / len(run), pile)
        for pile, run in family.runs.items()
        for pace in [0.5 + uniform()]
        for depth in range(len(run) - family.rules.deal_starters)
    ]
    loose = []
    for _, pile in sorted(offers)[: cards - int(uniform() * max(cards - _AMPLE_CARDS, 0))]:
        loose.append(piles[pile][-1])
        piles[pile] = piles[pile][:-1]
    redeals = family.scatter(piles, loose, uniform)
    return Position(family, tuple(piles), redeals)


def _first_on_the_way(start: Position) -> Search[Puzzle | None]:
    """Return the first puzzle along a win."""
    yield 3 * _WORK_A_POSITION
    win = (yield from _briefly_solved(start)).moves
    for position in accumulate(win, Position.after, initial=start):
        if puzzle := (yield from _as_puzzle(position)):
            return puzzle
    return None


def _as_puzzle(position: Position) -> Search[Puzzle | None]:
    """Return a position as a puzzle, if one of its moves is proved to win and the rest to lose."""
    if not 2 <= len(position.legal_moves) <= _MOST_CHOICES:
        return None
    if len(position.legal_moves) - len(position.useful_moves) > 1:
        return None  # Such moves can mostly be taken back, so both would win.
    afters = list(map(position.after, position.legal_moves))
    yield _WORK_A_POSITION * len(afters)
    greedy_wins = (n for n, after in enumerate(afters) if play_out(after, None, []).status == "won")
    answers = list(islice(greedy_wins, 2))
    for number, after in enumerate(afters):
        if len(answers) > 1:
            return None
        if number not in answers:
            verdict = (yield from _briefly_solved(after)).verdict
            if verdict == "unknown":
                return None
            if verdict == "winnable":
                answers.append(number)
    return Puzzle(position, *answers) if len(answers) == 1 else None


def _briefly_solved(position: Position) -> Search[Solution]:
    """Solve an endgame if that is easy. A proof is longer where moves can be taken back."""
    return decide(position, 0.003 if family_for(position.rules).can_go_round else 0.0005)


def _swapped(family: Family, position: Position, uniform: Uniform) -> Position:
    """Make one small change, which leaves as many cards off the foundations."""
    piles = list(map(list, every_pile(position)))
    places = [
        (pile, depth)
        for pile, cards in enumerate(piles)
        if pile not in family.runs
        for depth in range(len(cards))
    ]

    def exchange(pile: int, depth: int, card: Card) -> Card:
        old = piles[pile][depth]
        piles[pile][depth] = FACE_DOWN[card] if old in FACE_UP else card
        return FACE_UP.get(old, old)

    pile, depth = _any_of(places, uniform)
    card = FACE_UP.get(piles[pile][depth], piles[pile][depth])
    homes = [home for home in family.runs if family.needs[home][len(piles[home])] == card]
    others = [home for home in family.runs if 1 < len(piles[home]) < len(family.runs[home])]
    if homes and others and uniform() < 0.5:  # It goes home, and another comes off in its place.
        piles[homes[0]].append(card)
        card = piles[_any_of(others, uniform)].pop()
    else:
        buried = [place for place in places if family.kinds[place[0]] != "space"] or places
        card = exchange(*_any_of(buried, uniform), card)
    exchange(pile, depth, card)
    return _with_piles(family, position, tuple(map(tuple, piles)))


def _reordered(family: Family, position: Position, uniform: Uniform) -> Position:
    """Let two piles of one kind change places, which changes only the order of the moves."""
    piles, sources = list(every_pile(position)), sorted(family.source_set - family.runs.keys())
    one = _any_of(sources, uniform)
    other = _any_of([pile for pile in sources if family.kinds[pile] == family.kinds[one]], uniform)
    piles[one], piles[other] = piles[other], piles[one]
    return _with_piles(family, position, tuple(piles))


def _with_piles(family: Family, position: Position, piles: Piles) -> Position:
    redeals = position.redeals_left
    return Position(family, piles, family.redeals if redeals is None else redeals)


def _any_of(things: Sequence[T], uniform: Uniform) -> T:
    return things[int(uniform() * len(things))]
