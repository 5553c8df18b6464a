"""The rules in words. They are made from a `Rules`, so they hold for house rules too."""

from __future__ import annotations

from itertools import groupby

from ..cards.naming import counted, rank_name
from .options import Options


def describe(rules: Options, own_paragraphs: list[str]) -> str:
    """Return the rules, one paragraph a line, given the paragraphs of their family."""
    suits = "black suit" if rules.red_foundations else "suit"
    paragraphs = [
        f"Move all {52 * rules.decks} cards of {counted(rules.decks, 'deck')} to the foundations.",
        *(_foundations(run, len(list(twins)), suits) for run, twins in groupby(rules.foundations)),
        *(_foundations(run, 1, "red suit") for run in rules.red_foundations),
        "Each foundation begins with its first card."
        if rules.deal_starters
        else "The foundations begin empty: play each one's first card when it turns up.",
        *own_paragraphs,
        "The game is lost when no move is left.",
    ]
    return "\n".join(paragraphs)


def stock_in_words(rules: Options) -> str:
    """Return the paragraph on drawing onto a waste, and redealing."""
    draws = f"Draw from the stock onto the waste, {counted(rules.draw, 'card')} at a time."
    if rules.redeals == 0:
        return f"{draws} There is no redeal."
    how = "When the stock is empty you may redeal: turn the waste over, without shuffling."
    if rules.redeals is None:
        return f"{draws} {how} There is no limit."
    return f"{draws} {how} A game has {counted(rules.redeals, 'redeal')} in all."


def _foundations(run: str, copies: int, suits: str) -> str:
    verb = "takes" if copies == 1 else "take"
    subject = f"In each {suits}, {counted(copies, 'foundation')} {verb}"
    if len(run) == 1:
        return f"{subject} the {rank_name(run)} alone."
    return f"{subject}, in order: {', '.join(map(rank_name, run))}."
