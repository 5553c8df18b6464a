"""Turn the arguments of `CardTable` and `new_game` into a request for a game."""

from datetime import date
from typing import get_args

from ..coach.search.budget import completed
from ..coach.winnable import daily_game, winnable_game
from ..engine.cards.spelling import words
from ..engine.history.notes import clean_text
from ..engine.positions.position import Position
from ..engine.reading.typed import has_form_of_a_move
from ..engine.rules.catalogue import find_rules
from ..engine.rules.rules import FIELDS, Rules
from ..errors import RulesError, quoted
from ..game import Game, has_random_seed
from ..records.document import Json
from ..session.dealing import DealRequest
from ..support.checks import suggestion, whole_number, yes_or_no
from .protocol import Display, Theme

Playable = str | Rules | Game | Position
DISPLAY = tuple(name for name in Display.__annotations__ if name != "one_game")
CARD_WIDTHS = 30, 400
THEMES = get_args(Theme)


def take_display(options: Json) -> Json:
    """Remove the traits from the constructor's keywords, and return them checked."""
    display = {name: options.pop(name) for name in (*DISPLAY, "layout") if name in options}
    for name in display.keys() - {"theme", "layout", "card_width", "puzzle"}:
        display[name] = yes_or_no(display[name], name)
    if "card_width" in display:
        display["card_width"] = checked_card_width(display["card_width"])
    if (prompt := display.pop("puzzle", None)) is not None:
        display = {"puzzle": clean_text(prompt, "A puzzle's prompt"), **display}  # Before `coach`.
    if (theme := display.get("theme", "auto")) not in THEMES:
        raise RulesError(f"There is no theme {quoted(theme)}. {suggestion(theme, THEMES)}")
    return display


def checked_card_width(width: object) -> int | None:
    """Return a width in pixels, or `None` to fit the room."""
    return None if width is None else whole_number(width, "card_width", *CARD_WIDTHS)


def request_for(
    what: Playable, seed: int | None, winnable: bool, daily: bool | date, options: Json
) -> DealRequest:
    """Check the arguments, and say what they ask for."""
    _check_names(options)
    day = daily if isinstance(daily, date) else yes_or_no(daily, "daily") and date.today()
    if (yes_or_no(winnable, "winnable") or day) and not is_free_deal(what, seed):
        chooser = "daily" if day else "winnable=True"
        raise RulesError(f"{chooser} chooses the deal, so it takes no seed, Game or Position.")
    if isinstance(what, Game | Position):
        if seed is not None or options:
            raise RulesError(
                f"A {type(what).__name__} already has its cards and rules, so it takes no seed "
                "and no option."
            )
        game = what if isinstance(what, Game) else Game.from_position(what)
        given = game if game is what else None
        exact = None if has_random_seed(game) else game
        return DealRequest(game.rules, lambda: game, exact, given)
    rules = find_rules(what, **options)
    if day or seed is not None:
        dealt = completed(daily_game(rules, day)) if day else Game(rules, seed)
        return DealRequest(rules, lambda: dealt, dealt, daily=bool(day))
    return DealRequest(rules, lambda: completed(winnable_game(rules)) if winnable else Game(rules))


def names_a_strategy(given: object) -> bool:
    """Whether it is one word that cannot be a move, such as "expert" or a slip for that."""
    found = words(given) if isinstance(given, str) else []
    return len(found) == 1 and found[0].isalpha() and not has_form_of_a_move(found[0])


def is_free_deal(what: Playable | None, seed: int | None) -> bool:
    """Whether the arguments leave the choice of cards open."""
    return seed is None and not isinstance(what, Game | Position)


def _check_names(options: Json) -> None:
    for name in options.keys() - FIELDS:
        if name == "autosave":
            raise RulesError("autosave is chosen once, in CardTable(autosave=...).")
        if name == "autoplay":
            raise RulesError("autoplay is a method: make the table, then call table.autoplay().")
        if name in (*DISPLAY, "marks", "message"):
            raise RulesError(f"{name} is a trait of the table: write table.{name} = ...")
        nearest = suggestion(name, ["seed", "autosave", "daily", *FIELDS, *DISPLAY])
        raise RulesError(f"There is no option {quoted(name)}. {nearest}")
