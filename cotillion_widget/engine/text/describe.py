"""The rules in words, from the fields of a `Rules`, so that they hold for house rules too."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ...errors import listed
from .naming import rank_name

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def describe(
    decks: int,
    foundations: Sequence[str],
    reserve: int,
    reserve_depth: int,
    spaces: int,
    refill: bool,
    redeals: int | None,
    deal_starters: bool,
    must_play: bool,
    columns: int,
    red_foundations: Sequence[str],
    draw: int,
    deal_to_columns: bool,
    **building: Any,
) -> str:
    """Return the rules, one paragraph a line."""
    suits = "black suit" if red_foundations else "suit"
    paragraphs = [
        f"Move all {52 * decks} cards of {_count(decks, 'deck')} to the foundations.",
        *(_foundations(run, len(list(twins)), suits) for run, twins in groupby(foundations)),
        *(_foundations(run, 1, "red suit") for run in red_foundations),
        "Each foundation begins with its first card."
        if deal_starters
        else "The foundations begin empty: play each one's first card when it turns up.",
        _columns(columns, not deal_to_columns, **building)
        if columns
        else _sources(reserve, reserve_depth, spaces),
        _spaces(spaces, refill),
        "Each draw deals a card from the stock to every column. There is no redeal."
        if deal_to_columns
        else _stock(redeals, must_play, draw),
        "The game is lost when no move is left.",
    ]
    return "\n".join(filter(None, paragraphs))


def _count(number: int, noun: str) -> str:
    word = _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{word} {noun}{'s' * (number != 1)}"


def _foundations(run: str, copies: int, suits: str) -> str:
    subject = f"In each {suits}, {_count(copies, 'foundation')} take{'s' * (copies == 1)}"
    if len(run) == 1:
        return f"{subject} the {rank_name(run)} alone."
    return f"{subject}, in order: {', '.join(map(rank_name, run))}."


def _sources(reserve: int, reserve_depth: int, spaces: int) -> str:
    sources = ["the top card of the waste"]
    if reserve:
        sources.append("the top card of a reserve pile")
    if spaces:
        sources.append("the card in a space")
    text = f"You may play {listed(sources, 'or')} to a foundation that needs it."
    if reserve:
        piles, depth = _count(reserve, "pile"), _count(reserve_depth, "card")
        text += f" The reserve is {piles} of {depth}, and is never refilled."
    return f"{text} Nothing leaves a foundation."


def _spaces(spaces: int, refill: bool) -> str:
    if not spaces:
        return ""
    filling = (
        "An emptied space at once takes the top card of the waste, or of the stock if the waste "
        "is empty."
        if refill
        else "You may fill an empty space with the top card of the waste, or leave it empty."
    )
    return f"The table has {_count(spaces, 'space')} for one card each. {filling}"


def _columns(
    columns: int,
    waste: bool,
    build: str,
    face_down: bool,
    kings_only: bool,
    take_back: bool,
    **_: object,
) -> str:
    sentences = [
        f"The top card of a column{' or the waste' * waste} may go to a foundation that needs it,",
        "or onto a card of the other colour, one rank higher."
        if build == "alternate"
        else "or onto any card two ranks higher, round the corner, so a queen goes on an ace.",
        "A run that is built so may move as one, whole or in part.",
        f"{'Only a king' if kings_only else 'Any card'} may fill an empty column.",
        "A face-down card turns up when it is uncovered." * face_down,
        "A foundation's top card may go back to a column."
        if take_back
        else "Nothing leaves a foundation.",
    ]
    return f"The table has {_count(columns, 'column')}. {' '.join(filter(None, sentences))}"


def _stock(redeals: int | None, must_play: bool, draw: int) -> str:
    text = f"Draw from the stock onto the waste, {_count(draw, 'card')} at a time. "
    if redeals != 0:
        text += "When the stock is empty you may redeal: turn the waste over, without shuffling. "
        text += (
            f"A game has {_count(redeals, 'redeal')} in all." if redeals else "There is no limit."
        )
    else:
        text += "There is no redeal."
    if must_play:
        text += " You may not draw or redeal while a card fits a foundation."
    return text
