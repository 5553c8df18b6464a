"""Turn the arguments of `CardTable` and `new_game` into a game."""

from typing import get_args

from ..checks import suggestion, whole_number, yes_or_no
from ..coach.search.budget import completed
from ..coach.winnable import winnable_game
from ..engine.catalogue import find_rules
from ..engine.position import Position
from ..engine.rules import FIELDS, Rules
from ..errors import RulesError, quoted
from ..game import Game
from ..records.document import Json
from .protocol import Display, Theme

Playable = str | Rules | Game | Position
DISPLAY = tuple(Display.__annotations__)
CARD_WIDTHS = 30, 400
THEMES = get_args(Theme)


def take_display(options: Json) -> Json:
    """Remove the traits from the constructor's keywords, and return them checked."""
    display = {name: options.pop(name) for name in (*DISPLAY, "layout") if name in options}
    for name in display.keys() - {"theme", "layout", "card_width"}:
        display[name] = yes_or_no(display[name], name)
    if (width := display.get("card_width")) is not None:
        display["card_width"] = whole_number(width, "card_width", *CARD_WIDTHS)
    if (theme := display.get("theme", "auto")) not in THEMES:
        raise RulesError(f"There is no theme {quoted(theme)}. {suggestion(theme, THEMES)}")
    return display


def game_for(what: Playable, seed: int | None, winnable: bool, options: Json) -> Game:
    """Deal the game, or take the one given."""
    for name in options.keys() - FIELDS:
        if name == "autosave":
            raise RulesError("autosave is chosen once, in CardTable(autosave=...).")
        if name == "autoplay":
            raise RulesError("autoplay is a method: make the table, then call table.autoplay().")
        if name in DISPLAY:
            raise RulesError(f"{name} is a trait of the table: write table.{name} = ...")
        nearest = suggestion(name, ["seed", "autosave", *FIELDS, *DISPLAY])
        raise RulesError(f"There is no option {quoted(name)}. {nearest}")
    if yes_or_no(winnable, "winnable") and not is_free_deal(what, seed):
        raise RulesError("winnable=True chooses the deal, so it takes no seed, Game or Position.")
    if not isinstance(what, Game | Position):
        rules = find_rules(what, **options)
        return completed(winnable_game(rules)) if winnable else Game(rules, seed)
    if seed is not None or options:
        raise RulesError(
            f"A {type(what).__name__} already has its cards and rules, so it takes no seed "
            "and no option."
        )
    return what if isinstance(what, Game) else Game.from_position(what)


def is_free_deal(what: Playable | None, seed: int | None) -> bool:
    """Whether the arguments leave the choice of cards open."""
    return seed is None and not isinstance(what, Game | Position)
