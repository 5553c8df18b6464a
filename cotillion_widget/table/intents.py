"""Carry out what a player asks for in the view."""

from datetime import date
from functools import partial
from typing import Any, assert_never

from ..coach.strategies import find_strategy
from ..coach.winnable import daily_game, winnable_game
from ..engine import clicks
from ..engine.catalogue import find_rules
from ..errors import CotillionError
from ..game import Game
from ..session.dealing import same_cards, typed_seed
from ..session.session import Session
from .protocol import Deal, Intent

_TIMELESS = ("display", "recall", "hint", "outlook", "review", "pause", "stop")


def apply(session: Session, traits: Any, intent: Intent, file: bytes, stale: bool) -> None:  # noqa: C901
    """Carry out an intent, or raise the reason why not. `stale`: its picture was out of date."""
    if traits.view_only and intent["kind"] != "recall":
        raise CotillionError("This table is view-only.")
    if stale and intent["kind"] not in _TIMELESS:
        raise CotillionError("The game changed before that arrived, so it was not played.")
    game = session.game
    match intent["kind"]:
        case "play":
            game.play(
                clicks.card_move(game.position, intent["source"], intent["card"], intent["target"])
            )
        case "turn":
            game.play(clicks.stock_move(game.position, intent["redeal"]))
        case "why_stuck":
            clicks.check_free(game.position, intent["source"], intent["card"])
        case "why_idle":
            clicks.check_fetch(game.position, intent["target"])
        case "undo" | "redo" | "draw_until_fit" | "finish":
            getattr(game, intent["kind"])()
        case "restart":
            session.restart()
        case "last":
            game.goto(len(game.moves))
        case "goto":
            game.switch(game.line if intent["line"] is None else intent["line"], intent["step"])
        case "previous_game" | "next_game":
            session.games.step(back=intent["kind"] == "previous_game")
        case "reopen":
            session.games.reopen(intent["order"])
        case "open":
            session.games.show(Game.from_json(file))
        case "deal":
            _deal(session, intent, traits.winnable)
        case "display" | "recall":
            if intent["kind"] == "display" or intent["name"] not in traits._settled:
                setattr(traits, intent["name"], intent["value"])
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


def _deal(session: Session, deal: Deal, winnable: bool) -> None:
    changes = {} if deal["redeals"] is None else {"redeals": deal["redeals"]}
    rules, cards = find_rules(deal["game"] or session.game.rules, **changes), deal["cards"]
    if cards == "daily":
        session.coaching.find_deal(
            daily_game(rules, date.today()), partial(session.games.show, resume=True)
        )
    elif cards == "fresh" and winnable:
        session.coaching.find_deal(winnable_game(rules), session.games.show)
    elif cards == "same":
        session.games.show(same_cards(session.game, rules.redeals))
    else:
        session.games.show(Game(rules, typed_seed(deal["seed"]) if cards == "seed" else None))
    if winnable and cards in ("same", "seed"):
        session.coaching.vouch(session.game)
