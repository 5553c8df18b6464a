"""The `Move` type, which is a move in full notation."""

from __future__ import annotations

import re
from functools import cache

from ...errors import InvalidMoveError, quoted
from .spelling import words

PILE_NAME = r"stock|waste|[cfrt][1-9][0-9]?"
COUNT = r"[1-9][0-9]{0,2}"
_BETWEEN_PILES = re.compile(rf"(?:{PILE_NAME})>(?:{PILE_NAME})(?::{COUNT})?")
_NAMES = {"stock>waste": "draw", "waste>stock": "redeal"}
_PILES = {name: piles for piles, name in _NAMES.items()}


class Move(str):
    """A move: `Move("draw")`, `Move("redeal")` or `Move("t3>f6")`, or `Move("c3>c5:3")` for a run.

    It equals its own text, so `"draw" in game.legal_moves` works.
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Move:
        plain = " ".join(words(text)) if isinstance(text, str) else ""
        if plain not in _PILES and not _BETWEEN_PILES.fullmatch(plain):
            raise InvalidMoveError(
                f"{quoted(text)} is not a move. Write 'draw', 'redeal' or two piles, "
                "such as 't3>f6'."
            )
        return super().__new__(cls, _NAMES.get(plain, plain).removesuffix(":1"))

    @property
    def source(self) -> str:
        """The pile that the card leaves: "stock" for a draw and "waste" for a redeal."""
        return _ends(self)[0]

    @property
    def target(self) -> str:
        """The pile that the card joins: "waste" for a draw and "stock" for a redeal."""
        return _ends(self)[1]

    @property
    def count(self) -> int:  # type: ignore[override]
        """How many cards it carries from a column: 3 for "c3>c5:3", and otherwise 1."""
        return int(self.partition(":")[2] or 1)

    def __repr__(self) -> str:
        return f"Move('{self}')"


def known_move(text: str) -> Move:
    """Return a move from text that is known to be in full notation, which saves reading it."""
    return str.__new__(Move, text)


@cache
def _ends(move: Move) -> list[str]:
    return _PILES.get(move, move).partition(":")[0].split(">")


Moves = tuple[Move, ...]
DRAW = Move("draw")
REDEAL = Move("redeal")
ONLY_A_DRAW = (DRAW,)
