"""Find positions in which one move alone wins."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from itertools import accumulate, repeat
from typing import Any

from ..coach.search.budget import completed
from ..coach.solver import decide
from ..engine.cards import SUITS
from ..engine.catalogue import find_rules
from ..engine.deal import checked_seed
from ..engine.families import family_for
from ..engine.family import Family
from ..engine.playout import play_out
from ..engine.position import Position
from ..engine.rules import Rules
from ..errors import RulesError
from ..support.checks import whole_number

_MOST = 1000
_EFFORT = 0.01
_DRAFTS, _MOST_WRONG_MOVES = 12, 5
_TRIES, _TRIES_AGAINST_GREED = 1500, 500


def puzzles(
    rules: str | Rules,
    count: int,
    seed: int = 0,
    cards_left: int = 30,
    *,
    progress: bool = True,
    **options: Any,
) -> list[Position]:
    """Return positions with several legal moves, of which exactly one wins with every card known.

    All of that is proved. They are composed, not dealt, and the same arguments give the same
    puzzles on any machine. Where the game allows it, the first card that fits is the wrong move.

    Args:
        count: How many, up to 1,000.
        seed: Chooses the set.
        cards_left: The most cards that may be off the foundations.
        progress: Whether a search of over a second shows a bar.
    """
    from .workers import run  # joblib and tqdm are slow to load.

    family, count = family_for(find_rules(rules, **options)), whole_number(count, "count", 0, _MOST)
    most = whole_number(cards_left, "cards_left", 2)
    value = random.Random(checked_seed(seed)).random
    found: dict[Position, None] = {}

    def add_one() -> int:
        for tries in range(_TRIES):
            starts = (_endgame(family, most, value) for _ in range(_DRAFTS))
            start = min(starts, key=_freedom) if family.can_go_round else next(starts)
            forks = _forks(start, against_greed=tries < _TRIES_AGAINST_GREED)
            if (puzzle := next(forks, None)) and puzzle not in found:
                found[puzzle] = None
                return 1
        raise RulesError(
            f"Only {len(found)} puzzles with at most {most} cards left were found. Allow more "
            "cards, or choose rules under which a choice can win or lose."
        )

    return run(repeat(add_one, count), int, lambda: list(found), count, 1, progress)


def _freedom(position: Position) -> int:
    """Count a position's moves. Where moves can be taken back, only a cramped one can be lost."""
    return len(position.legal_moves) if len(position.legal_moves) > 1 else _MOST


def _endgame(family: Family, cards: int, value: Callable[[], float]) -> Position:
    """Take cards off full foundations, mostly of a few suits, and scatter them."""
    piles = [family.runs.get(pile, ()) for pile in range(len(family.names))]
    delay = {suit: value() * 1.5 for suit in SUITS}
    offers = [
        (delay[run[0].suit] + pace * depth / len(run), pile)
        for pile, run in family.runs.items()
        for pace in [0.5 + value()]
        for depth in range(len(run) - family.rules.deal_starters)
    ]
    loose = []
    for _, pile in sorted(offers)[:cards]:
        loose.append(piles[pile][-1])
        piles[pile] = piles[pile][:-1]
    loose.sort(key=lambda _: value())
    redeals = family.scatter(piles, loose, value)
    return Position(family, tuple(piles), redeals)


def _forks(start: Position, against_greed: bool) -> Iterator[Position]:
    """Yield each position along a win at which every other move is proved to lose."""
    if against_greed and play_out(start, None, []).status == "won":
        return
    win = completed(decide(start, _EFFORT)).moves
    for position, move in zip(accumulate(win, Position.after, initial=start), win, strict=False):
        others = [other for other in position.legal_moves if other != move]
        if len(others) > _MOST_WRONG_MOVES and family_for(start.rules).can_go_round:
            return
        if not others or (against_greed and move == position.legal_moves[0]):
            continue
        verdicts = (completed(decide(position.after(other), _EFFORT)).verdict for other in others)
        if all(verdict == "unwinnable" for verdict in verdicts):
            yield position
