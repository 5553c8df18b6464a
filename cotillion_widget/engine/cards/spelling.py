"""Turn cards and moves as people type or paste them into plain words."""

import re
import unicodedata
from functools import lru_cache

from ...errors import InvalidMoveError

MAX_TEXT = 1_000_000
_SHORT = 40

_SUIT_SYMBOLS = {"s": "♠♤", "h": "♥♡❤", "c": "♣♧", "d": "♦♢"}
_SYMBOL = f"[{''.join(_SUIT_SYMBOLS.values())}]"
_RANK = "(?:10|[a2-9tjqk])"
_LETTERS = str.maketrans(
    {symbol: f"{suit} " for suit, symbols in _SUIT_SYMBOLS.items() for symbol in symbols}
    # Unicode's playing cards. Each suit has a knight between its jack and queen.
    | {
        chr(0x1F0A1 + 16 * row + column): f" {rank}{suit}"
        for row, suit in enumerate("shdc")
        for column, rank in enumerate("a23456789tj-qk")
        if rank != "-"
    }
)
# Emoji selectors, zero-width and direction marks, soft hyphens and byte-order marks.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u00ad\ufeff]")
_SUIT_FIRST = re.compile(rf"(?<!\S)({_SYMBOL})({_RANK})\b")
_SPACED_CARD = re.compile(rf"\b({_RANK}) ({_SYMBOL}|[shcd]\b)")
_ARROW = re.compile(
    r" *(?:(?<=[\dshcde])-(?=[cft]\d)|[-=\u2010-\u2015\u2212]{0,2}>|[→⇒⟶➔➜➝➞➡⮕]|\bto\b) *"
)
_HASH = re.compile("[#\uff03\ufe5f]")
_COLON = re.compile(" *: *")
_RANK_NAMES = {
    "ace": "a", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7",
    "eight": "8", "nine": "9", "ten": "t", "jack": "j", "queen": "q", "king": "k",
}  # fmt: skip
_SUIT_NAME = rf"([shcd])(?:pades?|earts?|lubs?|iamonds?)?\b|({_SYMBOL})"
_NAMED_CARD = re.compile(rf"\b({'|'.join(_RANK_NAMES)}|{_RANK}) of (?:{_SUIT_NAME})")
# "c2" is a column here. Only where nothing but cards is expected is it the two of clubs.
_LETTER_FIRST = re.compile(rf"\b(?!c[2-9]|c10)([shcd])({_RANK})\b")
_CLUB_FIRST = re.compile("c([2-9]|10)")
_LIST_MARK = re.compile(r"(?<!\S)\d+[.)]|^ ?[-*\u2022] ")
_REPR = re.compile(r"\b(?:card|move)\('([^']{1,20})'\)")
_PUNCTUATION = re.compile(r"['\"`\u2018-\u201d]|\.(?!\S)")
_TEN = re.compile(r"\b10(?=[shcd]\b)")


Phrase = tuple[str, ...]
"""Words with only spaces between them."""


def commented_phrases(text: str) -> list[tuple[Phrase, str]]:
    """Return each phrase, with the comment that follows it on its line and any further lines."""
    text = without_brackets(text)
    if len(text) > MAX_TEXT or not _HASH.search(text):
        return [(phrase, "") for phrase in _phrases(text)]
    found: list[tuple[Phrase, str]] = []
    for line in text.splitlines():
        comment = "".join(_HASH.split(line, 1)[1:]).strip()
        if plain := _phrases(line):
            found += [*((phrase, "") for phrase in plain[:-1]), (plain[-1], comment)]
        elif comment and found and found[-1][1]:
            found[-1] = found[-1][0], f"{found[-1][1]}\n{comment}"
    return found


def words(text: str) -> list[str]:
    """Split text into lower-case words such as "th", "draw" and "t3>f6", without comments."""
    return [word for phrase in _phrases(text) for word in phrase]


def _phrases(text: str) -> list[Phrase]:
    if len(text) > MAX_TEXT:
        raise InvalidMoveError(f"That text is too long: the limit is {MAX_TEXT:,} characters.")
    return _read_short(text) if len(text) < _SHORT else _read(text)


def without_brackets(text: str) -> str:
    """Return a pasted list without its brackets. Any others may mean a face-down card, and stay."""
    inside = text.strip()
    return inside[1:-1] if inside[:1] + inside[-1:] in ("[]", "()") else text


def card_words(text: str) -> list[str]:
    """Split text that should hold only cards into words such as "TH"."""
    return [_as_a_club(word).upper() for word in words(text)]


def _as_a_club(word: str) -> str:
    """Return a word such as "c2" or "c10" as the card that it may mean, and any other as it is."""
    club = _CLUB_FIRST.fullmatch(word)
    return f"{club[1].replace('10', 't')}c" if club else word


def _read(text: str) -> list[Phrase]:
    found: list[Phrase] = []
    text = _REPR.sub(r"\1", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).lower())
    for line in text.splitlines():
        for phrase in re.split("[,;]", line.partition("#")[0]):
            plain = _PUNCTUATION.sub(" ", _LIST_MARK.sub(" ", " ".join(phrase.split())))
            plain = _NAMED_CARD.sub(_short_name, " ".join(plain.split()))
            plain = _LETTER_FIRST.sub(r"\2\1", _SUIT_FIRST.sub(r"\2\1", plain))
            plain = _SPACED_CARD.sub(r"\1\2", plain).translate(_LETTERS)
            if spelt := _TEN.sub("t", _ARROW.sub(">", _COLON.sub(":", plain))).split():
                found.append(tuple(spelt))
    return found


def _short_name(card: re.Match[str]) -> str:
    return _RANK_NAMES.get(card[1], card[1]) + (card[2] or card[3])


_read_short = lru_cache(maxsize=4096)(_read)  # Scripts type the same few moves again and again.
