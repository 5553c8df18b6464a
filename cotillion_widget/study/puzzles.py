"""Sets of puzzles whose answers cannot be guessed."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from itertools import repeat
from typing import Any

from ..coach.search.budget import Search, completed, within
from ..engine.laws.deal import checked_seed
from ..engine.laws.families import family_for
from ..engine.laws.family import Family
from ..engine.positions.position import Position
from ..engine.rules.catalogue import find_rules
from ..engine.rules.rules import Rules
from ..errors import RulesError
from ..support.checks import whole_number
from .composer import CHOICES, Puzzle, Uniform, compose

_MOST, _MOST_SHOWN = 1000, 30
_PARTS = 12
_EFFORT_FOR_THE_BEST, _EFFORT_FOR_ANY = 3, 6


class Puzzles(list[Position]):
    """A list of positions, which displays as their pictures with every card shown."""

    def _repr_html_(self) -> str:
        pictures = [
            f"<p>Puzzle {index}</p>{position.to_image(open_stock=True, spread=True)}"
            for index, position in enumerate(self[:_MOST_SHOWN])
        ]
        more = len(self) - len(pictures)
        return "".join(pictures) + (f"<p>And {more} more.</p>" if more else "")


def puzzles(
    rules: str | Rules,
    count: int,
    seed: int = 0,
    cards_left: int = 30,
    *,
    progress: bool = True,
    **options: Any,
) -> Puzzles:
    """Return positions with several legal moves, of which exactly one wins with every card known.

    All of that is proved. They are composed, not dealt, and the same arguments give the same
    puzzles on any machine. Where the game allows it, each has three moves or more, and the answer
    is as likely to stand at one place in `legal_moves` as at another. A game of whole suits, such
    as Spider, has none.

    Args:
        count: How many, up to 1,000.
        seed: Chooses the set.
        cards_left: The most cards that may be off the foundations.
        progress: Whether a search of over a second shows a bar.
    """
    from .workers import run  # joblib and tqdm are slow to load.

    family, count = family_for(find_rules(rules, **options)), whole_number(count, "count", 0, _MOST)
    most = whole_number(cards_left, "cards_left", 2)
    uniform = random.Random(checked_seed(seed)).random
    found, places = Puzzles(), zip(_places(uniform), _places(uniform), strict=True)

    def add_one() -> int:
        if not (puzzle := _best_puzzle(family, most, uniform, found, next(places))):
            raise RulesError(
                f"Only {len(found)} puzzles with at most {most} cards left were found. Allow more "
                "cards, or choose rules under which a choice can win or lose."
            )
        found.append(puzzle.position)
        return 1

    return run(repeat(add_one, count), int, lambda: found, count, 1, progress)


def _places(uniform: Uniform) -> Iterator[float]:
    """Yield random numbers from 0 to 1, spread so evenly that even a small set has no favourite."""
    while True:
        for part in sorted(range(_PARTS), key=lambda _: uniform()):
            yield (part + uniform()) / _PARTS


def _best_puzzle(
    family: Family, cards: int, uniform: Uniform, taken: Puzzles, places: tuple[float, float]
) -> Puzzle | None:
    """Look for a new puzzle whose answer stands at a given place among the legal moves.

    A place is a share of the way along. The second is for a puzzle with only two moves.
    If the effort runs out, one with too few moves is better than one that can be guessed.
    """
    rules, only_the_waste = family.rules, len(family.source_set) == 1
    # The waste's card is played or left. Where the player fills the spaces, a third move could
    # nearly always be made before or after the answer.
    choices = 2 if only_the_waste or (rules.spaces and not rules.refill) else CHOICES
    # With no twin to compete for its place, the waste's card should always be played.
    is_greedy = only_the_waste and rules.decks == 1
    place, place_of_two = (0, 0) if is_greedy else places
    by_merit: dict[tuple[bool, bool], Puzzle] = {}

    def offer(puzzle: Puzzle) -> bool:
        if puzzle.position not in taken:
            wanted = int((place if puzzle.choices > 2 else place_of_two) * puzzle.choices)
            by_merit.setdefault((puzzle.answer == wanted, puzzle.choices >= choices), puzzle)
        return (True, True) in by_merit

    def search_until(is_done: Callable[[], object]) -> Search[None]:
        while not is_done():
            yield from compose(family, cards, uniform, offer)

    completed(within(_EFFORT_FOR_THE_BEST, search_until(lambda: (True, True) in by_merit)))
    completed(within(_EFFORT_FOR_ANY, search_until(lambda: by_merit)))
    return by_merit[max(by_merit)] if by_merit else None
