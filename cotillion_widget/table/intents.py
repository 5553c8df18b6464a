"""Carry out what a player asks for in the view."""

from datetime import date
from typing import Protocol, assert_never

from ..coach.solver import check_coach
from ..coach.strategies import find_strategy
from ..coach.winnable import daily_game, winnable_game
from ..engine.cards.card import CARD_BY_TEXT
from ..engine.cards.piles import ENDLESS
from ..engine.positions import clicks
from ..engine.rules.catalogue import find_rules
from ..errors import CotillionError
from ..game import Game
from ..session.dealing import same_cards, typed_seed
from ..session.session import Session
from .events import ClickEvent
from .notes import NOTES, put_note
from .protocol import Choose, Deal, Intent
from .puzzle_mode import PuzzleMode

_TIMELESS = ("display", "recall", "hint", "outlook", "review", "pause", "stop")
_HELP = ("hint", "outlook", "review", "revisit", "show_me", "look_longer", "autoplay")
_DEALS = ("deal", "open", "reopen", "previous_game", "next_game")
UNLOCKED = (*_DEALS, "display", "recall")
"""The intents that may read the disk or call a trait's observers, and so cannot hold the lock."""


class Traits(Protocol):
    """What an intent may read or set on its table."""

    @property
    def view_only(self) -> bool: ...
    @property
    def winnable(self) -> bool: ...
    @property
    def coach(self) -> bool: ...
    def _choose(self, choice: Choose) -> None: ...


def apply(  # noqa: C901
    session: Session, traits: Traits, puzzle: PuzzleMode, intent: Intent, file: bytes, stale: bool
) -> None:
    """Carry out an intent, or raise the reason why not. It is `stale` if its frame was old."""
    if traits.view_only and intent["kind"] != "recall":
        raise CotillionError("This table is view-only.")
    if intent["kind"] in _DEALS and puzzle.keeps_to_one_game:
        raise CotillionError("This table holds a puzzle, so it deals no other game.")
    if intent["kind"] in _HELP:
        check_coach(traits)
    if stale and intent["kind"] not in _TIMELESS + NOTES:
        raise CotillionError("The game changed before that arrived, so it was not played.")
    game = session.game
    match intent["kind"]:
        case "play":
            spot = intent["source"], intent["card"], intent["target"], intent["height"]
            game.play(clicks.card_move(game.position, *spot, session.coaching.marked_move))
        case "turn":
            game.play(clicks.stock_move(game.position, intent["redeal"]))
        case "why_stuck":
            clicks.check_free(game.position, intent["source"], intent["card"], intent["height"])
        case "why_idle":
            clicks.check_fetch(game.position, intent["target"])
        case "draw_until_fit" if turns := clicks.draws_through_redeal(game.position):
            game.play(turns)
        case "undo" | "redo" | "draw_until_fit" | "play_safe_cards" | "finish":
            getattr(game, intent["kind"])()
        case "restart":
            session.restart()
        case "last":
            game.goto(len(game.moves))
        case "goto":
            game.switch(game.line if intent["line"] is None else intent["line"], intent["step"])
        case "comment" | "arrow":
            put_note(session, intent)
        case "previous_game" | "next_game":
            session.games.step(back=intent["kind"] == "previous_game")
        case "reopen":
            session.games.reopen(intent["key"])
        case "open":
            session.games.open(Game.from_json(file))
        case "deal":
            _deal(session, intent, traits.winnable)
            if traits.winnable and traits.coach and intent["cards"] in ("same", "seed"):
                session.coaching.vouch(session.game)
        case "display" | "recall":
            traits._choose(intent)
        case "revisit":
            session.coaching.revisit(game, intent["step"])
        case "hint" | "outlook" | "review" | "show_me":
            getattr(session.coaching, intent["kind"])(game)
        case "look_longer" | "pause" | "resume" | "stop":
            getattr(session.coaching, intent["kind"])()
        case "autoplay":
            session.coaching.autoplay(game, find_strategy(intent["strategy"]))
        case _:
            assert_never(intent)


def click_of(intent: Intent) -> ClickEvent | None:
    """Return the click that an intent came from, if it came from one."""
    match intent.get("click"):
        case [str(pile), str(card)]:
            return ClickEvent(pile, CARD_BY_TEXT.get(card))
    return None


def _deal(session: Session, deal: Deal, winnable: bool) -> None:
    chosen = {"redeals": deal["redeals"], "draw": deal["draw"], "suits": deal["suits"]}
    changes = {name: None if n == ENDLESS else n for name, n in chosen.items() if n is not None}
    rules, cards = find_rules(deal["game"] or session.game.rules, **changes), deal["cards"]
    if cards == "daily":
        session.coaching.find_deal(daily_game(rules, date.today()), session.games.deal_daily)
    elif cards == "fresh" and winnable:
        session.coaching.find_deal(winnable_game(rules), session.games.deal)
    elif cards == "same":
        session.games.deal(same_cards(session.game, rules))
    else:
        session.games.deal(Game(rules, typed_seed(deal["seed"]) if cards == "seed" else None))
