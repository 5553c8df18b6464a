"""Check piles that someone wrote down, for `Position.from_piles`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from ...errors import InvalidMoveError, RulesError, quoted
from ..cards.card import DECK, FACE_DOWN, FACE_UP, Card, face_up
from ..cards.piles import Pile
from ..cards.spelling import card_words, without_brackets
from ..laws.family import Family

_BACK = re.compile("<([^<>]{0,9})>")
# A stand-in for a hidden card: "?", "??", "xx" or "##". Before a heading, "##" is a comment.
_UNNAMED = re.compile(r"(?<![^\s,<\['\"])(?:\?\??|[xX]{2}|##(?!#* *[^\W\d]{3}))(?![^\s,>\]'\"])")
_SMALL_THEN_CAPITAL = re.compile(r"\b((?:10|[2-9ATJQKatjqk])[shcd])\b.*\b(?:10|[2-9ATJQK])[SHCD]\b")
_LONGEST_COLUMN = 1000

Written = str | Iterable[str]
"""A pile as text such as "AS 3H", or as a sequence of cards. Bottom first."""


def arrange(family: Family, written: Mapping[str, Written]) -> tuple[Pile, ...]:
    """Return the piles in order, or raise a `RulesError` that names the fault."""
    if not isinstance(written, Mapping):
        raise RulesError(
            f"Give the piles as a dict such as {{'stock': 'AS 3H'}}, not {quoted(written)}."
        )
    given: dict[int, Pile] = {}
    for key, cards in written.items():
        pile = family.number(key)
        if pile in given:
            raise RulesError(f"The pile {family.names[pile]} is given twice.")
        cards = cards if isinstance(cards, str) or not isinstance(cards, Iterable) else list(cards)
        if pile in family.face_down_piles:
            _check_case(family.names[pile], cards)
        given[pile] = _fitted(family, pile, _with_backs(family.names[pile], cards))
    piles = tuple(given.get(pile, ()) for pile in range(len(family.names)))
    _check_pack(family, piles)
    family.check_piles(piles)
    return piles


def _check_case(name: str, written: object) -> None:
    """Refuse a column such as "9s 8H", since some programs write a face-down card that way."""
    text = " ".join(map(str, written)) if isinstance(written, list) else str(written)
    if "<" not in text and (small := _SMALL_THEN_CAPITAL.search(text[:_LONGEST_COLUMN])):
        card = Card(small[1])
        raise RulesError(
            f"In {name}, {small[1]} has a small suit and a later card has a capital. "
            f"Write <{card}> if it is face down, or {card} if it is face up."
        )


def _with_backs(name: str, written: object) -> Pile:
    """Read a pile whose face-down cards are written as <4H>."""
    items = [written] if isinstance(written, str) else written
    if not isinstance(items, Iterable):
        return read_cards(name, written)
    return tuple(
        FACE_DOWN[card] if place % 2 else card
        for item in items
        for place, text in enumerate(_BACK.split(item) if isinstance(item, str) else [[item]])
        for card in read_cards(name, text)
    )


def read_cards(name: str, written: object) -> Pile:
    """Return the cards in some text or a list. `name` says where they were written."""
    if not isinstance(written, Iterable):
        raise RulesError(f"In {name}: give cards such as 'AS 3H', not {quoted(written)}.")
    written = written if isinstance(written, str) else list(written)
    for text in [written] if isinstance(written, str) else written:
        if isinstance(text, str) and (unnamed := _UNNAMED.search(text)):
            raise RulesError(
                f"In {name}, {unnamed[0]} does not say which card it is. Name every hidden card, "
                "and write a face-down one as <9S>. A position's to_piles() does that."
            )
    try:
        texts = card_words(without_brackets(written)) if isinstance(written, str) else written
        return tuple(map(Card, texts))
    except InvalidMoveError as error:
        raise RulesError(f"In {name}: {error}") from None


def _fitted(family: Family, pile: int, cards: Pile) -> Pile:
    """Check one pile by itself, and complete a foundation given by its top card."""
    name, run = family.names[pile], family.runs.get(pile, ())
    backs = [card in FACE_UP for card in cards]
    if any(backs) and pile not in family.face_down_piles:
        raise RulesError(f"The pile {name} has no face-down cards, so write them without <>.")
    if any(backs) and all(backs):
        raise RulesError(f"In {name}, the top card is face-down, but must be face up.")
    if backs != sorted(backs, reverse=True):
        raise RulesError(f"In {name}, the face-down cards must lie under the face-up ones.")
    if len(cards) > (room := family.room[pile]):
        raise RulesError(
            f"The pile {name} holds at most {room}, but was given {len(cards)} cards. "
            f"The first that does not fit is {cards[room]}."
        )
    if len(cards) == 1 and cards[0] in run:
        return run[: run.index(cards[0]) + 1]
    for card, expected in zip(cards, run, strict=False):
        if card != expected:
            raise RulesError(
                f"The foundation {name} is out of sequence: {card} lies where {expected} belongs. "
                f"It runs {' '.join(run)}."
            )
    return cards


def _check_pack(family: Family, piles: tuple[Pile, ...]) -> None:
    piles = tuple(map(face_up, piles))
    held = Counter(card for pile in piles for card in pile)
    pack = Counter(family.pack)
    faults = []
    if missing := pack - held:
        faults.append(f"Missing: {' '.join(missing.elements())}.")
    surplus = [
        f"{card} (in {', '.join(n for n, p in zip(family.names, piles, strict=True) if card in p)})"
        for card in DECK
        if held[card] > pack[card]
    ]
    if surplus:
        faults.append(f"Surplus: {', '.join(surplus)}.")
    if faults:
        raise RulesError(f"The piles must hold {family.pack_in_words()}. {' '.join(faults)}")
