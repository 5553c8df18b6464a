"""Carry out what a player asks for in the view."""

from datetime import date
from typing import Any, assert_never

from ..coach.strategies import find_strategy
from ..coach.winnable import daily_game, winnable_game
from ..engine import clicks
from ..engine.catalogue import find_rules
from ..errors import CotillionError
from ..game import Game
from ..session.dealing import same_cards, typed_seed
from ..session.session import Session
from ..session.shelf import Shelf
from .protocol import Deal, Intent

_TIMELESS = ("download", "display", "hint", "outlook", "pause", "stop")


def apply(session: Session, traits: Any, intent: Intent, file: bytes, stale: bool) -> str | None:
    """Carry out an intent and return any answer to it, or raise the reason why not.

    `stale` says that its sender's picture was out of date.
    """
    if traits.view_only and intent["kind"] != "download":
        raise CotillionError("This table is view-only.")
    if stale and intent["kind"] not in _TIMELESS:
        raise CotillionError("The game changed before that arrived, so it was not played.")
    if intent["kind"] == "download":
        return session.game.to_json()
    _act(session, traits, intent, file)
    return None


def _act(session: Session, traits: Any, intent: Intent, file: bytes) -> None:  # noqa: C901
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
        case "previous_game":
            session.rearrange(Shelf.back)
        case "next_game":
            session.rearrange(Shelf.forward)
        case "open":
            session.show(Game.from_json(file))
        case "deal":
            _deal(session, intent, traits.winnable)
        case "display":
            setattr(traits, intent["name"], intent["value"])
        case "hint" | "outlook" | "show_me":
            getattr(session.coaching, intent["kind"])(game)
        case "pause" | "resume" | "stop":
            getattr(session.coaching, intent["kind"])()
        case "autoplay":
            session.coaching.autoplay(game, find_strategy(intent["strategy"]))
        case "download":
            pass
        case _:
            assert_never(intent)


def _deal(session: Session, deal: Deal, winnable: bool) -> None:
    changes = {} if deal["redeals"] is None else {"redeals": deal["redeals"]}
    rules, cards = find_rules(deal["game"] or session.game.rules, **changes), deal["cards"]
    if cards == "daily":
        session.coaching.find_deal(daily_game(rules, date.today()), session.show)
    elif cards == "fresh" and winnable:
        session.coaching.find_deal(winnable_game(rules), session.show)
    elif cards == "same":
        session.show(same_cards(session.game, rules.redeals))
    else:
        session.show(Game(rules, typed_seed(deal["seed"]) if cards == "seed" else None))
    if winnable and cards in ("same", "seed"):
        session.coaching.vouch(session.game)
