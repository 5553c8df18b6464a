"""Turn the arguments of `CardTable` and `new_game` into a game."""

from ..coach.budget import completed
from ..coach.deals import winnable_game
from ..engine.catalogue import find_rules
from ..engine.document import Json
from ..engine.errors import RulesError, quoted, suggestion, yes_or_no
from ..engine.game import Game
from ..engine.position import Position
from ..engine.rules import FIELDS, Rules

Playable = str | Rules | Game | Position
CHOICES = ("four_colour", "mark_playable", "show_needs", "show_names", "animate", "winnable")
"""The traits that a player may change on the table."""
DISPLAY = (*CHOICES, "theme", "view_only")
THEMES = ("auto", "light", "dark")


def take_display(options: Json) -> Json:
    """Remove the traits from the constructor's keywords, and return them checked."""
    display = {name: options.pop(name) for name in (*DISPLAY, "layout") if name in options}
    for name in display.keys() - {"theme", "layout"}:
        display[name] = yes_or_no(display[name], name)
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
