"""Carry out what a player asks for in the view."""

from typing import Any, assert_never

from ..coach.strategies import find_strategy
from ..engine import clicks
from ..engine.catalogue import find_rules
from ..errors import CotillionError
from ..game import Game
from ..session.dealing import same_cards, typed_seed
from ..session.session import Session
from ..session.shelf import Shelf
from .protocol import Deal, Intent

_LOOKING = ("download", "page")
_TIMELESS = (*_LOOKING, "display", "hint", "outlook", "pause", "stop")


def apply(session: Session, traits: Any, intent: Intent, file: bytes, stale: bool) -> str | None:
    """Carry out an intent and return any answer to it, or raise the reason why not.

    `stale` says that its sender's picture was out of date.
    """
    if traits.view_only and intent["kind"] not in _LOOKING:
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
            game.goto(intent["to"])
        case "switch":
            game.switch(intent["to"])
        case "page":
            session.page = intent["to"]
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
    rules = find_rules(deal["game"] or session.game.rules)
    if (redeals := deal["redeals"]) is not None:
        session.show(same_cards(session.game, redeals))
    elif (seed := deal["seed"]) is not None:
        session.show(Game(rules, typed_seed(seed)))
    elif winnable:
        return session.coaching.find_deal(rules, session.show)
    else:
        session.show(Game(rules))
    if winnable:
        session.coaching.vouch(session.game)
    return None
