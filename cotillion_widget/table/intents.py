"""Carry out what a player asks for in the view."""

from __future__ import annotations

import re
import unicodedata
from typing import TYPE_CHECKING

from ..engine.catalogue import find_rules
from ..engine.deal import MAX_SEED
from ..engine.document import Json
from ..engine.errors import CotillionError, RulesError, quoted
from ..engine.game import Game
from ..engine.moves import REDEAL
from ..engine.naming import card_name
from ..engine.position import Position
from .arguments import CHOICES
from .opening import true_seed

if TYPE_CHECKING:
    from .widget import CardTable

_NOT_UNDERSTOOD = "The table did not understand that."
_PLAIN_CALLS = ("draw_until_fit", "finish", "undo", "redo")
_SHELF_CALLS = ("previous_game", "next_game")
_SEED = re.compile(r"(?:seed)?[:=#]?(\d{1,20}|\d{1,3}(?:[,._'\u2019]\d{3}){1,6})")


def apply(table: CardTable, intent: Json, out_of_date: bool) -> Json | None:
    """Carry out an intent and return any answer to it, or raise the reason why not."""
    match intent:
        case {"kind": "page", "page": int(page)}:
            table._page = page
        case {"kind": "download"}:
            return {"record": table.game.to_json()}
        case _ if table.view_only:
            raise CotillionError("This table is view-only.")
        case {"kind": "display", "name": name, "value": bool(value)} if name in CHOICES:
            setattr(table, name, value)
        case {"kind": "coach", "job": "hint" | "outlook" | "pause" | "stop" as job}:
            _coach(table, job)
        case _ if out_of_date:
            raise CotillionError("The game changed before that arrived, so it was not played.")
        case _:
            _change_game(table, intent)
    return None


def _coach(table: CardTable, job: object) -> None:
    match job:
        case "hint" | "outlook" | "show_me":
            getattr(table._coaching, job)(table.game)
        case "pause" | "resume" | "stop":
            getattr(table._coaching, job)()
        case {"autoplay": str(strategy)}:
            table.autoplay(strategy)
        case _:
            raise CotillionError(_NOT_UNDERSTOOD)


def _change_game(table: CardTable, intent: Json) -> None:
    match intent:
        case {"kind": kind} if kind in _PLAIN_CALLS + _SHELF_CALLS:
            getattr(table, kind)()
        case {"kind": "play", "source": str(source), "card": str(card), "target": str(target)}:
            _play(table.game, source, card, target)
        case {"kind": "turn", "redeal": bool(redeal)}:
            _turn(table.game, redeal)
        case {"kind": "why", "pile": str(pile), "card": str(card), "lifting": bool(lifting)}:
            raise CotillionError(_why(table.position, pile, card, lifting))
        case {"kind": "open", "file": bytes(data)}:
            table.new_game(Game.from_json(data))
        case {"kind": "coach", "job": job}:
            _coach(table, job)
        case {"kind": "deal"}:
            _deal(table, intent)
        case _:
            _travel(table, intent)


def _travel(table: CardTable, intent: Json) -> None:
    match intent:
        case {"kind": "restart"}:
            if table.step:
                table._restarted = table._courier.revision + 1, table.step
                table.goto(0)
        case {"kind": "goto", "step": int(step)}:
            table.goto(step)
        case {"kind": "last"}:
            table.goto(len(table.moves))
        case {"kind": "switch", "line": int(line)}:
            table.switch(line)
        case _:
            raise CotillionError(_NOT_UNDERSTOOD)


def _turn(game: Game, redeal: bool) -> None:
    """Use the stock. One click too many in a quick run of draws must not spend a redeal."""
    if game.position["stock"]:
        game.draw()
    elif redeal or REDEAL not in game.legal_moves:
        game.redeal()
    else:
        raise CotillionError("The stock is empty. Pause a moment, then turn the waste over.")


def _why(position: Position, name: str, card: str, lifting: bool) -> str:
    """Say why a card cannot be lifted, or why a click on a pile fetches none."""
    pile = position[name]
    fitting = [move for move in position.legal_moves if move.target == name]
    if name == "stock":
        return "The stock is face down. Click it to draw."
    if name[0] != "f" and card in pile[:-1]:
        return f"{card_name(card)} is covered by {card_name(pile[-1])}.".capitalize()
    if name[0] != "f":
        return "That pile is empty." if not pile else "That card is no longer there."
    if lifting:
        return "Nothing leaves a foundation."
    if not (needs := position.needs(name)):
        return "That foundation is full."
    if len(fitting) > 1:
        return f"More than one {card_name(needs)[4:]} fits: play the one you want."
    return f"That foundation needs {card_name(needs)}."


def _play(game: Game, source: str, card: str, target: str) -> None:
    """Play the card that the player saw. With no target it goes wherever it fits best."""
    position = game.position
    pile = position[source]
    if source == "stock" or card not in pile:
        raise CotillionError("That card is no longer there.")
    if card != pile[-1]:
        raise CotillionError(f"{card_name(card)} is covered by {card_name(pile[-1])}.".capitalize())
    if target == "stock":  # As a move, that would be a redeal.
        raise CotillionError("No card can be put on the stock.")
    if target:
        game.play(position.parse_move(f"{source}>{target}"))
    else:
        # Foundations are listed first, so a space comes first only for a card that fits none.
        first = next((move for move in position.legal_moves if move.startswith(f"{source}>")), "")
        game.play(first if ">t" in first else source)


def _deal(table: CardTable, intent: Json) -> None:
    rules, seed = table.rules, None
    match intent:
        case {"game": str(name)}:
            rules = find_rules(name)
        case {"redeals": int(redeals)}:
            table.new_game(_same_cards(table.game, redeals))
            if table.winnable:
                table._coaching.vouch(table.game)
            return
        case {"seed": str(text)}:
            seed = _typed_seed(text)
        case _ if intent.keys() & {"game", "redeals", "seed"}:
            raise CotillionError(_NOT_UNDERSTOOD)
    if table.winnable and seed is None:
        table._coaching.find_deal(rules, table.new_game)
    else:
        table.new_game(rules, seed)
        if table.winnable:
            table._coaching.vouch(table.game)


def _same_cards(game: Game, redeals: int) -> Game:
    """Return a game's deal again, with another number of redeals."""
    rules, start = game.rules.replace(redeals=redeals), game.history.start
    if (seed := true_seed(game)) is not None:
        return Game(rules, seed)
    left = max(start.redeals_left + redeals - game.rules.redeals, 0)
    return Game.from_position(Position.from_piles(rules, start.piles, left))


def _typed_seed(text: str) -> int:
    """Read a seed as people type or paste it: "1234", " 1,234 " or "Seed 1234"."""
    typed = _SEED.fullmatch("".join(unicodedata.normalize("NFKC", text[:99]).lower().split()))
    if not typed:
        raise RulesError(f"A seed is a whole number from 0 to {MAX_SEED}, not {quoted(text)}.")
    return int(re.sub(r"\D", "", typed[1]))
