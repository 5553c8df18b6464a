"""The shuffle. A seed must give the same deal in every release: see docs/rules.md."""

import random
import secrets

from ..checks import whole_number
from .plan import STOCK, Pile, Plan

MAX_SEED = 2**53 - 1


def checked_seed(seed: object) -> int:
    """Return the seed as an `int`, or refuse it."""
    return whole_number(seed, "A seed", high=MAX_SEED)


def fresh_seed() -> int:
    """Pick a seed of at most nine digits, whatever `random.seed` has been set to."""
    return secrets.randbelow(10**9)


def deal(plan: Plan, seed: int) -> tuple[Pile, ...]:
    """Return the starting piles for a seed."""
    piles: list[Pile] = [()] * len(plan.names)
    pack = list(plan.pack)
    if plan.rules.deal_starters:
        for foundation, run in plan.runs.items():
            piles[foundation] = run[:1]
            pack.remove(run[0])
    # Python promises a stable sequence for random() alone, so shuffle() would not do.
    value = random.Random(seed).random
    pack.sort(key=lambda _: value())

    width = len(plan.reserve)
    in_reserve = width * plan.rules.reserve_depth
    for column, pile in enumerate(plan.reserve):
        piles[pile] = tuple(pack[column:in_reserve:width])
    for place, pile in enumerate(plan.spaces, in_reserve):
        piles[pile] = (pack[place],)
    piles[STOCK] = tuple(reversed(pack[in_reserve + len(plan.spaces) :]))
    return tuple(piles)
