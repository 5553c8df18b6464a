"""The rules in words, from the fields of a `Rules`, so that they hold for house rules too."""

from collections.abc import Sequence
from itertools import groupby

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
    redeals: int,
    deal_starters: bool,
    must_play: bool,
    **_: object,
) -> str:
    """Return the rules, one paragraph a line."""
    paragraphs = [
        f"Move all {52 * decks} cards of {_count(decks, 'deck')} to the foundations.",
        *(_foundations(run, len(list(twins))) for run, twins in groupby(foundations)),
        "Each foundation begins with its first card."
        if deal_starters
        else "The foundations begin empty: play each one's first card when it turns up.",
        _sources(reserve, reserve_depth, spaces),
        _spaces(spaces, refill),
        _stock(redeals, must_play),
        "The game is lost when no move is left.",
    ]
    return "\n".join(filter(None, paragraphs))


def _count(number: int, noun: str) -> str:
    word = _NUMBERS[number] if number < len(_NUMBERS) else number
    return f"{word} {noun}{'s' * (number != 1)}"


def _foundations(run: str, copies: int) -> str:
    subject = f"In each suit, {_count(copies, 'foundation')} take{'s' * (copies == 1)}"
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


def _stock(redeals: int, must_play: bool) -> str:
    text = "Draw from the stock onto the waste, one card at a time. "
    if redeals:
        text += (
            "When the stock is empty you may redeal: turn the waste over, without shuffling. "
            f"A game has {_count(redeals, 'redeal')} in all."
        )
    else:
        text += "There is no redeal."
    if must_play:
        text += " You may not draw or redeal while a card fits a foundation."
    return text
