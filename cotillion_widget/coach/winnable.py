"""Deals that are proved winnable."""

import hashlib
import unicodedata
from datetime import date
from numbers import Integral
from typing import Any, cast

from ..engine.rules.catalogue import find_rules
from ..engine.rules.rules import Rules
from ..errors import RulesError, quoted
from ..game import Game
from ..support.checks import yes_or_no
from .coaches import coach_for
from .interface import Coach
from .search.budget import Search, completed, within
from .solver import decide

EFFORT = 2.5
_FEWEST_DEALS = 24  # About one deal in four of Spider with four suits is won in time.
_WORK_TO_DEAL = 300
_SEEDS_A_DAY = 1000
_DAILY_TRIES, _NAMED_TRIES = 300, 1000
_NAMED_SEEDS = 10**9
_TOO_HARD = (
    "No winnable deal was found. These rules may be too hard: allow more redeals, spaces or cells, "
    "or deal without asking for a winnable game."
)


def winnable_game(rules: Rules) -> Search[Game]:
    """Deal until the solver finds a win. Deals that take it long are passed over."""
    effort = max(EFFORT, _FEWEST_DEALS * coach_for(rules).effort_a_deal)
    if game := (yield from within(effort, _first_winnable(rules))):
        return game
    raise RulesError(_TOO_HARD)


def daily_game(rules: Rules, day: date) -> Search[Game]:
    """Return the day's first seed that a narrow search wins. No clock or network has a say."""
    return _first_easily_won(rules, _seeds_of(day))


def seed_for(
    text: str | int, rules: str | Rules = "royal-cotillion", winnable: bool = True, **options: Any
) -> int:
    """Return a seed for a name, such as "lab 3, student 17", to give each student their own deal.

    Case and extra spaces do not matter. The seed is the same on every machine with this release.

    >>> seed_for("Lab 3, Ada") == seed_for(" lab 3, ada ")
    True

    Args:
        rules: The game that the deal is for. The default is Royal Cotillion.
        winnable: Whether the deal must be proved winnable under the rules and their options.
            With `False`, the seed is also the same in every release.
    """
    rules = find_rules(rules, **options)
    if not isinstance(text, str | Integral) or not (name := " ".join(str(text).split())):
        raise RulesError(f"seed_for takes a name such as 'lab 3, student 17', not {quoted(text)}.")
    plain = unicodedata.normalize("NFKC", name).casefold().encode(errors="replace")
    first = int.from_bytes(hashlib.sha256(plain).digest()) % _NAMED_SEEDS
    if not yes_or_no(winnable, "winnable"):
        return first
    game = completed(_first_easily_won(rules, range(first, first + _NAMED_TRIES)))
    return cast(int, game.seed)


def _first_easily_won(rules: Rules, seeds: range) -> Search[Game]:
    coach = coach_for(rules)
    tries = round(len(seeds) * Coach.effort_a_deal / coach.effort_a_deal)
    for seed in seeds[:tries]:
        game = Game(rules, seed)
        if (yield from coach.is_easily_won(game.position)):
            return game
    raise RulesError(_TOO_HARD)


def _seeds_of(day: date) -> range:
    first = (day.year * 10_000 + day.month * 100 + day.day) * _SEEDS_A_DAY
    return range(first, first + _DAILY_TRIES)


def _first_winnable(rules: Rules) -> Search[Game]:
    while True:
        yield _WORK_TO_DEAL
        game = Game(rules)
        if (yield from decide(game.position, coach_for(rules).effort_a_deal)).verdict == "winnable":
            return game
