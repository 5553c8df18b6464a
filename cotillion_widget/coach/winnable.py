"""Deals that are proved winnable."""

from datetime import date

from ..engine.rules import Rules
from ..errors import RulesError
from ..game import Game
from .coaches import coach_for
from .search.budget import Search, within
from .solver import decide

EFFORT, _EFFORT_A_DEAL = 2.5, 0.03
_WORK_TO_DEAL = 300
_SEEDS_A_DAY = 1000
_DAILY_TRIES = 300
_TOO_HARD = (
    "No winnable deal was found. These rules may be too hard: allow more redeals or spaces, "
    "or deal without asking for a winnable game."
)


def winnable_game(rules: Rules) -> Search[Game]:
    """Deal until the solver finds a win. Deals that take it long are passed over."""
    if game := (yield from within(EFFORT, _first_winnable(rules))):
        return game
    raise RulesError(_TOO_HARD)


def daily_game(rules: Rules, day: date) -> Search[Game]:
    """Return the day's first seed that a narrow search wins. No clock or network has a say."""
    for seed in _seeds_of(day):
        game = Game(rules, seed)
        if (yield from coach_for(rules).is_easily_won(game.position)):
            return game
    raise RulesError(_TOO_HARD)


def _seeds_of(day: date) -> range:
    first = (day.year * 10_000 + day.month * 100 + day.day) * _SEEDS_A_DAY
    return range(first, first + _DAILY_TRIES)


def _first_winnable(rules: Rules) -> Search[Game]:
    while True:
        yield _WORK_TO_DEAL
        game = Game(rules)
        if (yield from decide(game.position, _EFFORT_A_DEAL)).verdict == "winnable":
            return game
