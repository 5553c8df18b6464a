"""The shuffle. A seed must give the same deal in every release: see docs/rules.md."""

import random
import secrets
from collections import Counter
from itertools import islice

from ..errors import RulesError
from ..support.checks import whole_number
from .arrange import Written, read_cards
from .cards import FACE_DOWN, Card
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
    pack = list(plan.shuffled)
    # Python promises a stable sequence for random() alone, so shuffle() would not do.
    value = random.Random(seed).random
    pack.sort(key=lambda _: value())
    return _dealt(plan, pack)


def deal_pack(plan: Plan, cards: Written) -> tuple[Pile, ...]:
    """Return the starting piles for a pack in a given order, with or without its starters."""
    pack, wanted = list(read_cards("the pack", cards)), Counter(plan.shuffled)
    for starter in ((Counter(pack) - wanted) & (Counter(plan.pack) - wanted)).elements():
        pack.remove(starter)
    faults = [
        f"{fault}: {' '.join(islice(wrong.elements(), len(plan.pack)))}."
        for fault, wrong in [
            ("Missing", wanted - Counter(pack)),
            ("Surplus", Counter(pack) - wanted),
        ]
        if wrong
    ]
    if faults:
        raise RulesError(f"The pack must hold {plan.rules.decks} of every card. {' '.join(faults)}")
    return _dealt(plan, pack)


def _dealt(plan: Plan, pack: list[Card]) -> tuple[Pile, ...]:
    piles: list[Pile] = [()] * len(plan.names)
    if plan.rules.deal_starters:
        for foundation, run in plan.runs.items():
            piles[foundation] = run[:1]

    width = len(plan.reserve)
    in_reserve = width * plan.rules.reserve_depth
    for column, pile in enumerate(plan.reserve):
        piles[pile] = tuple(pack[column:in_reserve:width])
    for place, pile in enumerate(plan.spaces, in_reserve):
        piles[pile] = (pack[place],)
    rest = iter(pack[in_reserve + len(plan.spaces) :])
    for row in range(len(plan.columns) if plan.rules.face_down else 1):
        for pile in plan.columns[row:]:
            covered = plan.rules.face_down and pile != plan.columns[row]
            piles[pile] += (FACE_DOWN[next(rest)] if covered else next(rest),)
    piles[STOCK] = tuple(rest)[::-1]
    return tuple(piles)
