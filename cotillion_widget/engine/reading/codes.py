"""A position and its rules as one line of text. docs/teaching.md gives the form."""

import re
import unicodedata
from typing import Any
from zlib import crc32

from ...errors import RulesError, quoted
from ..cards.card import DECK, FACE_UP, NUMBERS, face_up
from ..cards.piles import ENDLESS, ENDLESS_AND_SEEN, Pile, Piles
from ..laws.families import family_for
from ..rules.catalogue import departures, find_rules
from ..rules.rules import Rules, as_it_plays

_LONGEST = 10_000
_ENDLESS = {ENDLESS: "new", ENDLESS_AND_SEEN: "seen"}
_HOUSE = Rules(foundations=["A23456789TJQK"])
_NUMBER_LISTS = ("depths", "face_down")
# What chat and e-mail put in and around a line.
_STRAY = re.compile(r"[\s>`*\"'\u2018\u2019\u201c\u201d\u00ad\u200b-\u200f\u2060\ufeff]")
_DASH = re.compile("[\u2010-\u2015\u2212]")


def write_code(rules: Rules, piles: Piles, redeals_left: int) -> str:
    """Return the code."""
    family = family_for(rules)
    own = {name: value for name, value in vars(rules).items() if value != vars(_HOUSE)[name]}
    game, options = departures(rules) or ("house", own)
    named = [f"{name.replace('_', '-')}={_written(name, value)}" for name, value in options.items()]
    cards = (_pile(pile[-1:] if n in family.foundations else pile) for n, pile in enumerate(piles))
    redeals = _ENDLESS.get(redeals_left, redeals_left)
    body = f"{'+'.join([game, *named])},{redeals},{'/'.join(cards)}"
    return f"{body},{_check(body)}"


def _pile(cards: Pile) -> str:
    """A dot follows any face-down cards."""
    backs, text = sum(card in FACE_UP for card in cards), "".join(face_up(cards))
    return f"{text[: 2 * backs]}.{text[2 * backs :]}" if backs else text or "-"


def _cards(text: str) -> list[str]:
    backs, _, faces = (re.findall("..", part) for part in text.rpartition("."))
    return [f"<{card}>" for card in backs] + faces


def read_code(text: object) -> tuple[Rules, dict[str, list[str]], int | None, bool]:
    """Return the rules, the piles, the redeals left, and whether an endless stock was seen."""
    if not isinstance(text, str) or len(text) > _LONGEST:
        raise RulesError(f"A code is text of at most {_LONGEST:,} characters, not {quoted(text)}.")
    code = _DASH.sub("-", _STRAY.sub("", unicodedata.normalize("NFKC", text))).lower()
    body, _, check = code.strip(".,;:!?()<[]").rpartition(":")[2].rpartition(",")
    if "," not in code:
        raise RulesError(f"{quoted(text)} is not a code, which begins like 'royal-cotillion,0,'.")
    if body.count(",") != 2 or len(check) != len(_check("")):
        fault = "has something added" if body.count(",") > 1 and len(check) > 6 else "is cut short"
        raise RulesError(
            f"That code {fault}. A whole one has a game, its redeals, its piles and a check of "
            "six characters, with commas between. Copy it again, and nothing else."
        )
    if check != _check(body):
        raise RulesError(
            "That code is damaged: its last six characters do not match the rest, so something "
            "was changed, added or lost. Copy it again."
        )
    named, redeals, cards = body.split(",")
    game, *options = named.split("+")
    try:
        changes = dict(_read(*option.split("=")) for option in options)
        base = _HOUSE if game == "house" else find_rules(game)
        rules = Rules(**as_it_plays(vars(base) | changes)) if changes else base
        piles = zip(family_for(rules).names, cards.split("/"), strict=True)
        left = None if redeals in _ENDLESS.values() else int(redeals)
        return rules, {name: _cards(pile) for name, pile in piles}, left, redeals == "seen"
    except (TypeError, ValueError) as error:
        raise RulesError(f"That code is whole, but this release cannot read it. {error}") from None


def _check(body: str) -> str:
    return f"{crc32(body.lower().encode(errors='replace')):08x}"[:6]


def _written(name: str, value: Any) -> str:
    if value is None:
        return "none"
    if isinstance(value, str):  # A name may hold anything, and its case matters.
        return value.encode().hex()
    if name == "build":  # After each card comes a bit for each card that it takes.
        bits = {onto: sum(1 << DECK.index(card) for card in cards.split()) for onto, cards in value}
        return "".join(f"{onto}{taken:x}." for onto, taken in bits.items()) or "."
    if name in _NUMBER_LISTS and isinstance(value, tuple):
        return "".join(f"{number}." for number in value)
    return ".".join(value) if isinstance(value, tuple) else str(int(value))


def _read(written_name: str, text: str) -> tuple[str, Any]:
    name, parts = written_name.replace("-", "_"), [part for part in text.split(".") if part]
    if text == "none":
        return name, None
    if name == "build" and "." in text:
        return name, dict(map(_cards_taken, parts))
    if name in ("name", "build", "lift") or (name, text) == ("depths", b"all".hex()):
        return name, bytes.fromhex(text).decode()
    if name in _NUMBER_LISTS and not text.isdigit():
        return name, list(map(int, parts))
    return name, parts if name in ("foundations", "red_foundations", "opens") else int(text)


def _cards_taken(text: str) -> tuple[str, list[str]]:
    onto, digits = text[:2], text[2:]
    return onto, [card for card in DECK if int(digits, 16) >> NUMBERS[card] & 1]
