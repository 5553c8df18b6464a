"""Seeds and deals. A seed must give the same deal in every release: see docs/rules.md."""

import secrets
from collections import Counter
from itertools import islice

from ...errors import RulesError, quoted
from ...support.checks import whole_number
from ..cards.card import Card
from ..cards.piles import STOCK, Pile
from .family import Family

MAX_SEED = 2**53 - 1


def checked_seed(seed: object) -> int:
    """Return the seed as an `int`, or refuse it."""
    if isinstance(seed, str) and not seed.strip().isdigit():
        raise RulesError(f"A seed is a whole number, not {quoted(seed)}. seed_for(name) gives one.")
    return whole_number(seed, "A seed", high=MAX_SEED)


def fresh_seed() -> int:
    """Pick a seed of at most nine digits, whatever `random.seed` has been set to."""
    return secrets.randbelow(10**9)


def deal(family: Family, seed: int) -> tuple[Pile, ...]:
    """Return the starting piles for a seed."""
    return _laid_out(family, family.shuffle(seed))


def deal_pack(family: Family, cards: Pile) -> tuple[Pile, ...]:
    """Return the starting piles for a pack in a given order, with or without its starters."""
    pack, wanted = list(cards), Counter(family.shuffled)
    for starter in ((Counter(pack) - wanted) & (Counter(family.pack) - wanted)).elements():
        pack.remove(starter)
    faults = [
        f"{fault}: {' '.join(islice(wrong.elements(), len(family.pack)))}."
        for fault, wrong in [
            ("Missing", wanted - Counter(pack)),
            ("Surplus", Counter(pack) - wanted),
        ]
        if wrong
    ]
    if faults:
        raise RulesError(f"The pack must hold {family.pack_in_words()}. {' '.join(faults)}")
    return _laid_out(family, pack)


def _laid_out(family: Family, pack: list[Card]) -> tuple[Pile, ...]:
    piles: list[Pile] = [()] * len(family.names)
    if family.rules.deal_starters:
        for foundation, run in family.runs.items():
            piles[foundation] = run[:1]
    taken = family.deal(piles, pack)
    piles[STOCK] = tuple(pack[taken:])[::-1]
    return tuple(piles)
