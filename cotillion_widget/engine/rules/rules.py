"""The rules of a game as a value, and the checks on what people give for them."""

from __future__ import annotations

import dataclasses
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ...errors import RulesError, listed, quoted
from ...support.checks import suggestion, whole_number, yes_or_no
from ..cards.card import RANKS, SUITS
from ..laws.families import FAMILIES, family_for, family_type
from ..laws.options import Options

MAX_RUNS = 8
MAX_NAME = 60
LIMITS = {
    "decks": (1, 4),
    "reserve": (0, 8),
    "reserve_depth": (1, 13),
    "spaces": (0, 32),
    "redeals": (0, 9),
    "columns": (0, 9),
    "draw": (1, 3),
}
BUILDS = ("alternate", "twos")


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Options):
    """The rules of one game: an immutable value that `Game` and `CardTable` accept.

    >>> ladder = Rules(name="Ladder", foundations=["A23456789TJQK"], spaces=7, redeals=2)
    >>> ladder.replace(spaces=5).spaces
    5

    Attributes:
        name: The title on the table, of at most 60 characters.
        decks: How many 52-card decks make the pack, 1 to 4.
        foundations: Up to 8 runs of ranks, such as "5432AK". Each run is built once in every
            suit, so each rank must appear once per deck. Give a run twice for twin foundations.
        reserve: How many reserve piles, 0 to 8.
        reserve_depth: How many face-up cards are dealt to each of them, 1 to 13.
        spaces: How many one-card spaces, 0 to 32.
        refill: Whether an emptied space refills itself. If not, the player may fill it from
            the waste.
        redeals: How many times the waste may be turned over, 0 to 9, or with columns, `None`
            for no limit.
        deal_starters: Whether each foundation begins with its first card.
        must_play: Whether drawing and redealing are illegal while a card fits a foundation.
        columns: How many columns to build on, 0 to 9. The fields below need some.
        red_foundations: The run of the red suits, if it differs from the black ones'.
        build: "alternate" puts a card on the other colour, one rank higher. "twos" puts it on any
            card two ranks higher, round the corner.
        face_down: Whether column n is dealt n cards, all but the top one face down, and not one.
        kings_only: Whether only a king may fill an empty column.
        take_back: Whether a foundation's top card may go back to a column.
        draw: How many cards a draw turns onto the waste, 1 to 3.
        deal_to_columns: Whether a draw deals a card to each column instead.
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
            "foundations": _runs(self.foundations),
            "red_foundations": _runs(self.red_foundations) if self.red_foundations else (),
            "build": str(self.build).strip().lower(),
        }
        for name, (low, high) in LIMITS.items():
            if name != "redeals" or self.redeals is not None:
                may_be_none = name == "redeals" and family_type(self).can_go_round
                what = f"{name}, unless it is None," if may_be_none else name
                clean[name] = whole_number(getattr(self, name), what, low, high)
        for name in _FLAGS:
            clean[name] = yes_or_no(getattr(self, name), name)
        vars(self).update(clean)
        self._check_options()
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
        names = dict.fromkeys((*_ALWAYS_SHOWN, *family_type(self).options))
        shown = (f"{name}={getattr(self, name)!r}" for name in names)
        return f"Rules({', '.join(shown)})"

    def _check_options(self) -> None:
        if self.build not in BUILDS:
            raise RulesError(
                f"There is no build {quoted(self.build)}. {suggestion(self.build, BUILDS)}"
            )
        foreign = changed_fields(self).difference(family_type(self).options)
        for name in filter(foreign.__contains__, FIELDS):
            if owners := [other.title for other in FAMILIES if name in other.options]:
                setting = f"{name}={getattr(self, name)!r}"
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
        dealt, pack = starters + in_reserve + self.spaces, 52 * self.decks
        if dealt > pack:
            raise RulesError(
                f"The deal takes {dealt} cards ({starters} starters, {in_reserve} for the reserve "
                f"and {self.spaces} for the spaces), but the pack has only {pack}."
            )


FIELDS = tuple(field.name for field in dataclasses.fields(Rules))
_FLAGS = [name for name in FIELDS if type(getattr(Rules, name)) is bool]
_ALWAYS_SHOWN = FIELDS[: FIELDS.index("columns")]


def changed_fields(rules: Rules) -> set[str]:
    """Return the names of the fields that differ from their defaults."""
    return {name for name in FIELDS if getattr(rules, name) != getattr(Rules, name)}


def _title(name: object) -> str:
    title = " ".join(name.split()) if isinstance(name, str) else ""
    if not 0 < len(title) <= MAX_NAME or re.search("[\0-\x1f\ud800-\udfff\ufffe\uffff]", title):
        raise RulesError(f"name must be text of 1 to {MAX_NAME} characters, not {quoted(name)}.")
    return title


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
