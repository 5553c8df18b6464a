"""The rules in words. They are made from a `Rules`, so they hold for house rules too."""

from __future__ import annotations

from itertools import groupby

from ..cards.card import RANKS, SUITS
from ..cards.naming import counted, rank_name
from .options import Options


def describe(rules: Options, own_paragraphs: list[str]) -> str:
    """Return the rules, one paragraph a line, given the paragraphs of their family."""
    paragraphs = [
        f"Move all {rules.pack_size} cards of {_pack(rules)} to the foundations.",
        *(_whole_suits(rules) if rules.whole_suits else _card_by_card(rules)),
        *own_paragraphs,
        "The game is lost when no move is left.",
    ]
    return "\n".join(paragraphs)


def _pack(rules: Options) -> str:
    decks = counted(rules.decks, "deck")
    limits = {4: [], 2: ["spades and hearts"], 1: ["spades"]}[rules.suits]
    if rules.ranks < len(RANKS):
        limits.append(f"the ranks from ace to {rank_name(RANKS[rules.ranks - 1])}")
    return f"{decks}, with only {', and '.join(limits)}," if limits else decks


def _whole_suits(rules: Options) -> list[str]:
    return [
        f"When a suit lies at the top of a column, from its {rank_name(RANKS[rules.ranks - 1])} "
        "down to its ace, it goes to a foundation by itself. No card goes there alone."
    ]


def _card_by_card(rules: Options) -> list[str]:
    suits, copies = "black suit" if rules.red_foundations else "suit", len(SUITS) // rules.suits
    groups = [(run, len(list(twins)), suits) for run, twins in groupby(rules.foundations)]
    groups += [(run, rules.decks, "red suit") for run in rules.red_foundations]
    lacking = str.maketrans("", "", RANKS[rules.ranks :])
    return [
        *(_foundations(run.translate(lacking), twins * copies, of) for run, twins, of in groups),
        "Each foundation begins with its first card."
        if rules.deal_starters
        else "The foundations begin empty: play each one's first card when it turns up.",
    ]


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
