"""Turn a rule that is given as a Python function into a table of its answers."""

from collections.abc import Callable, Iterable
from typing import Any

from ...errors import InvalidMoveError, RulesError, quoted
from ..cards.card import DECK, Card
from ..cards.spelling import card_words

BuildTable = tuple[tuple[str, str], ...]
"""Each card that takes any, with the cards that it takes: `(("2S", "AH AD"), ...)`."""


def build_table(rule: Any) -> BuildTable:
    """Return the table of a function `build(card, onto)`, or tidy one that is written out."""
    if callable(rule):
        fits = _asked("build", rule, [(card, onto) for onto in DECK for card in DECK])
        takes = {onto: [card for card in DECK if (card, onto) in fits] for onto in DECK}
    else:
        try:
            written = dict(rule)
        except (TypeError, ValueError):
            raise RulesError(
                f"build is a name or a function build(card, onto), not {quoted(rule)}."
            ) from None
        takes = {
            onto: _cards("build", cards)
            for text, cards in written.items()
            for onto in _cards("build", text)
        }
    return tuple((str(onto), " ".join(takes[onto])) for onto in DECK if takes.get(onto))


def opening_table(rule: object) -> tuple[str, ...]:
    """Return the cards for which a function `opens(card)` is true, or tidy a list of them."""
    if callable(rule):
        fits = _asked("opens", rule, [(card,) for card in DECK])
        return tuple(str(card) for card in DECK if (card,) in fits)
    if not isinstance(rule, Iterable):
        raise RulesError(f"opens is a function opens(card), not {quoted(rule)}.")
    return tuple(map(str, _cards("opens", rule)))


def _asked(
    name: str, function: Callable[..., object], questions: list[tuple[Card, ...]]
) -> set[tuple[Card, ...]]:
    """Ask a function each question once, and return those to which it says yes."""
    yes, has_answered = set(), False
    for cards in questions:
        try:
            answer = function(*cards)
            if answer:
                yes.add(cards)
        except Exception as error:
            call = f"{name}({', '.join(map(repr, cards))})"
            raise RulesError(f"{call} raised {type(error).__name__}: {error}") from error
        has_answered = has_answered or answer is not None
    if not has_answered:
        raise RulesError(f"{name} gave None for every card. It must return True or False.")
    return yes


def _cards(name: str, written: Any) -> list[Card]:
    """Return the cards in some text or a list, once each and in the pack's order."""
    try:
        texts = card_words(written) if isinstance(written, str) else written
        cards = set(map(Card, texts if isinstance(texts, Iterable) else [texts]))
    except InvalidMoveError as error:
        raise RulesError(f"In {name}: {error}") from None
    return [card for card in DECK if card in cards]
