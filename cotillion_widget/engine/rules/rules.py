"""The rules of a game as a value, and the checks on what people give for them."""

from __future__ import annotations

import dataclasses
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from ...errors import RulesError, listed, quoted
from ...support.checks import suggestion, whole_number, yes_or_no
from ..cards.card import RANKS, SUITS
from ..laws.families import FAMILIES, family_for, family_type
from ..laws.options import Options
from .functions import BuildTable, build_table, opening_table

MAX_RUNS = 8
MAX_NAME = 60
LIMITS = {
    "decks": (1, 4),
    "reserve": (0, 8),
    "reserve_depth": (1, 13),
    "spaces": (0, 32),
    "redeals": (0, 9),
    "columns": (0, 13),
    "draw": (1, 3),
    "suits": (1, 4),
    "ranks": (2, 13),
    "cells": (0, 8),
    "filled_cells": (0, 8),
}
BUILDS = ("alternate", "suit", "colour", "any", "twos")
LIFTS = ("run", "one", "room", "suit", "any")
_DEEPEST = 104


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Options):
    """The rules of one game: an immutable value that `Game` and `CardTable` accept.

    >>> ladder = Rules(name="Ladder", foundations=["A23456789TJQK"], spaces=7, redeals=2)
    >>> ladder.replace(spaces=5).spaces
    5

    Attributes:
        name: The title on the table, of at most 60 characters.
        decks: How many 52-card decks make the pack, 1 to 4, or with columns, 1 or 2.
        foundations: Up to 8 runs of ranks, such as "5432AK". Each run is built once in every
            suit, so each rank must appear once per deck. Give a run twice for twin foundations.
            With columns it may be left out, and is then ace to king.
        reserve: How many reserve piles, 0 to 8.
        reserve_depth: How many face-up cards are dealt to each of them, 1 to 13.
        spaces: How many one-card spaces, 0 to 32.
        refill: Whether an emptied space refills itself. If not, the player may fill it from
            the waste.
        redeals: How many times the waste may be turned over, 0 to 9, or with columns, `None`
            for no limit.
        deal_starters: Whether each foundation begins with its first card.
        must_play: Whether drawing and redealing are illegal while a card fits a foundation.
        columns: How many columns to build on, 0 to 13. The fields below need some.
        red_foundations: The run of the red suits, if it differs from the black ones'.
        build: What a card goes on. "alternate" is the other colour, one rank higher. "suit",
            "colour" and "any" are its own suit, its own colour or any suit, one rank higher.
            "twos" is any card two ranks higher, round the corner. A function `build(card, onto)`
            is asked about every pair of cards once, and only its answers are kept.
        face_down: `True` deals all but each column's top card face down. A list gives the number
            for each column.
        kings_only: Whether only a king may fill an empty column.
        take_back: Whether a foundation's top card may go back to a column.
        draw: How many cards a draw turns onto the waste, 1 to 3.
        deal_to_columns: Whether a draw deals a card to each column instead.
        suits: 4, or 2 for only spades and hearts, or 1 for only spades. The pack keeps its size.
        ranks: How many ranks the pack has, from the ace up: 2 to 13.
        depths: How many cards each column is dealt: a number, a list, or "all" for the whole pack.
            By default it is one, or with `face_down`, one more in each column than in the last.
        cells: How many cells for one card each, 0 to 8.
        filled_cells: How many of those are dealt a card.
        lift: Which cards move together: a "run", "one" card, a run that there is "room" to move a
            card at a time, a run of one "suit", or "any" face-up card with all that lie on it.
        opens: A function `opens(card)`, which says whether a card may fill an empty column.
        whole_suits: Whether cards go home only as a whole suit, which goes by itself.
        fill_before_draw: Whether drawing is illegal while a column is empty.
        microsoft_deals: Whether a seed below 2**31 gives that deal of Microsoft's FreeCell.
    """

    def __new__(cls, /, *unnamed: object, **fields: Any) -> Rules:
        if unnamed:
            raise RulesError(
                "Rules takes keywords, such as foundations=. GAMES has those built in."
            )
        for name in fields.keys() - FIELDS:
            raise RulesError(f"There is no option {quoted(name)}. {suggestion(name, FIELDS)}")
        return super().__new__(cls)

    def __post_init__(self) -> None:
        clean: dict[str, object] = {
            "name": _title(self.name),
            "red_foundations": _runs(self.red_foundations) if self.red_foundations else (),
            "build": _build(self.build),
            "lift": _one_of("lift", self.lift, LIFTS),
            "opens": None if self.opens is None else opening_table(self.opens),
            "depths": _depths(self.depths),
            "face_down": _face_down(self.face_down),
        }
        for name, (low, high) in LIMITS.items():
            if name != "redeals" or self.redeals is not None:
                may_be_none = name == "redeals" and family_type(self).can_go_round
                what = f"{name}, unless it is None," if may_be_none else name
                clean[name] = whole_number(getattr(self, name), what, low, high)
        for name in _FLAGS:
            clean[name] = yes_or_no(getattr(self, name), name)
        vars(self).update(clean)
        vars(self)["foundations"] = _runs(self.foundations) if self.foundations != () else ()
        self._check_options()
        vars(self)["foundations"] = _runs(family_type(self).foundations_for(self))
        family_type(self).check_rules(self)
        self._check_pack()
        self._check_deal()

    def replace(self, **changes: Any) -> Rules:
        """Return a variant, such as `rules.replace(spaces=12, redeals=1)`."""
        return Rules(**vars(self) | changes)

    def describe(self) -> str:
        """Return these rules in words, one paragraph a line."""
        return family_for(self).description

    def __repr__(self) -> str:
        changed = changed_fields(self)
        names = [name for name in FIELDS if name in _ALWAYS_SHOWN or name in changed]
        shown = (f"{name}={getattr(self, name)!r}" for name in names)
        return f"Rules({', '.join(shown)})"

    def _check_options(self) -> None:
        foreign = changed_fields(self).difference(family_type(self).options)
        for name in filter(foreign.__contains__, FIELDS):
            if owners := [other.title for other in FAMILIES if name in other.options]:
                setting = f"{name}={quoted(getattr(self, name))}"
                raise RulesError(f"{setting} works only in {listed(owners, 'or')}.")

    def _check_pack(self) -> None:
        uses = Counter("".join(self.foundations))
        wrong = [
            f"{rank} is in {uses[rank] or 'none'}" for rank in RANKS if uses[rank] != self.decks
        ]
        if not wrong:
            return
        if len(uses) == len(RANKS) and len(set(uses.values())) == 1:
            cause = f"these runs need decks={uses['A']}"
        else:
            cause = listed(wrong)
        raise RulesError(
            f"The foundations must use up the pack exactly. With decks={self.decks}, every rank "
            f"must be in {self.decks} of the runs, but {cause}."
        )

    def _check_deal(self) -> None:
        starters = len(SUITS) * len(self.foundations) if self.deal_starters else 0
        in_reserve = self.reserve * self.reserve_depth
        dealt, pack = starters + in_reserve + self.spaces, self.pack_size
        if dealt > pack:
            raise RulesError(
                f"The deal takes {dealt} cards ({starters} starters, {in_reserve} for the reserve "
                f"and {self.spaces} for the spaces), but the pack has only {pack}."
            )


FIELDS = tuple(field.name for field in dataclasses.fields(Rules))
_FLAGS = [name for name in FIELDS if type(getattr(Rules, name)) is bool and name != "face_down"]
_ALWAYS_SHOWN = FIELDS[: FIELDS.index("columns")]


def changed_fields(rules: Rules) -> set[str]:
    """Return the names of the fields that differ from their defaults."""
    return {name for name in FIELDS if getattr(rules, name) != getattr(Rules, name)}


def as_it_plays(saved: dict[str, Any]) -> dict[str, Any]:
    """Return saved fields, less two that older releases let a game with columns ignore."""
    ignored = ("refill", "reserve_depth") if saved.get("columns") else ()
    return {name: value for name, value in saved.items() if name not in ignored}


def _title(name: object) -> str:
    title = " ".join(name.split()) if isinstance(name, str) else ""
    if not 0 < len(title) <= MAX_NAME or re.search("[\0-\x1f\ud800-\udfff\ufffe\uffff]", title):
        raise RulesError(f"name must be text of 1 to {MAX_NAME} characters, not {quoted(name)}.")
    return title


def _one_of(name: str, value: object, choices: tuple[str, ...]) -> str:
    plain = str(value).strip().lower().replace("color", "colour")
    if plain not in choices:
        raise RulesError(f"There is no {name} {quoted(value)}. {suggestion(plain, choices)}")
    return plain


def _build(build: object) -> str | BuildTable:
    return _one_of("build", build, BUILDS) if isinstance(build, str) else build_table(build)


def _depths(depths: object) -> int | str | tuple[int, ...]:
    if isinstance(depths, str) and depths.strip().lower() == "all":
        return "all"
    if isinstance(depths, Iterable) and not isinstance(depths, str):
        return _for_each_column("depths", depths)
    return whole_number(depths, "depths, unless it is a list or 'all',", 0, _DEEPEST)


def _face_down(face_down: object) -> bool | tuple[int, ...]:
    if isinstance(face_down, Iterable) and not isinstance(face_down, str):
        return _for_each_column("face_down", face_down) or False
    return yes_or_no(face_down, "face_down, unless it is a list with a number for each column,")


def _for_each_column(name: str, numbers: Iterable[object]) -> tuple[int, ...]:
    _, most = LIMITS["columns"]
    if len(given := list(islice(numbers, most + 1))) > most:
        raise RulesError(f"{name} takes a number for each column, and there are at most {most}.")
    return tuple(whole_number(number, f"Each number of {name}", 0, _DEEPEST) for number in given)


def _runs(foundations: object) -> tuple[str, ...]:
    runs = [foundations] if isinstance(foundations, str) else foundations
    if not isinstance(runs, Sequence) or not 0 < len(runs) <= MAX_RUNS:
        raise RulesError(
            f"foundations must be a list of 1 to {MAX_RUNS} runs, such as ['5432AK', '6789TJQ'], "
            f"not {quoted(foundations)}."
        )
    return tuple(map(_run, runs))


def _run(text: object) -> str:
    run = re.sub(r"[\s,]", "", text).upper().replace("10", "T") if isinstance(text, str) else ""
    if not run or not set(run) <= set(RANKS):
        raise RulesError(f"{quoted(text)} is not a run. Write it with the ranks {RANKS}.")
    rank, count = Counter(run).most_common(1)[0]
    if count > 1:
        raise RulesError(f"The run {quoted(text)} repeats {rank}. A run holds each rank once.")
    return run
