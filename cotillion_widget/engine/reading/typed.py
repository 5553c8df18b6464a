"""Split what a person typed into moves, and note where it could be read in another way."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from ...errors import InvalidMoveError, quoted
from ..cards.move import COUNT, PILE_NAME, Move
from ..cards.spelling import commented_phrases, words

CARD = "[a2-9tjqk][shcd]"
FORM = re.compile(rf"(?:({PILE_NAME})|({CARD}))(?:>({PILE_NAME}|{CARD})(?::({COUNT}))?)?")
SHORT = {"draw": "stock>waste", "redeal": "waste>stock", "stock": "stock>waste"}
_TARGET = re.compile("[cft][1-9][0-9]?")
_CAPITAL_CLUB = re.compile(r"\bC([2-9]|10)\b")
_NUMBERED_LINE = re.compile(r"^[ \t]*(#\d+)[.:)]?[ \t](.+)", re.MULTILINE)


class TypedMove(NamedTuple):
    """One word that should be a move."""

    word: str
    comment: str = ""
    next_pile: str = ""
    """The next word, if it is a pile that may have been meant as this one's target."""
    club: str = ""
    """The card that it may mean, if it was typed as "C5" and not as "c5"."""


def split(moves: Iterable[object]) -> Iterator[TypedMove]:
    """Yield each move in a mix of `Move`s, text and lists of either."""
    for item in moves:
        if type(item) is Move:
            yield TypedMove(item)
        elif isinstance(item, str):
            yield from _split_text(item)
        elif isinstance(item, Iterable) and not isinstance(item, bytes):
            yield from split(item)
        elif item is None:
            raise InvalidMoveError("None is not a move. Does a function lack its `return`?")
        else:
            raise InvalidMoveError(
                f"A move is a Move or text such as '3S', not {quoted(item)}. "
                "A hint has its .move, and a solution its .moves."
            )


def only_move(move: object) -> TypedMove:
    """Read text that should hold one move. Any other number gives a word that is no move."""
    if isinstance(move, tuple) and len(move) == 2:
        raise InvalidMoveError("Give one move. To add a comment, write f'{move}  # why'.")
    found = list(split([move]))
    return found[0] if len(found) == 1 else TypedMove(" ".join(typed.word for typed in found))


def has_form_of_a_move(word: str) -> bool:
    """Whether a plain word could be a move in some position."""
    return bool(FORM.fullmatch(SHORT.get(word, word)))


def _split_text(text: str) -> Iterator[TypedMove]:
    phrases = commented_phrases(text)
    if "#" in text:
        _check_numbered_lines(text)
    clubs = {f"c{rank}": f"{rank}C" for rank in _CAPITAL_CLUB.findall(text)} if "C" in text else {}
    for phrase, comment in phrases:
        for word, following in zip_longest(phrase, phrase[1:], fillvalue=""):
            lacks_target = following and ">" not in word and word not in SHORT
            next_pile = following if lacks_target and _TARGET.fullmatch(following) else ""
            yield TypedMove(word, "" if following else comment, next_pile, clubs.get(word, ""))


def _check_numbered_lines(text: str) -> None:
    for number, rest in _NUMBERED_LINE.findall(text):
        if (found := words(rest)) and all(map(has_form_of_a_move, found)):
            raise InvalidMoveError(
                f"The line that begins {number} could be a comment or a numbered move. "
                f"Write '{number[1:]}.' to play it, or '# {number[1:]}' for a comment."
            )
