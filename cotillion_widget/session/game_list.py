"""A player's games as a sequence."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, overload

from ..game import Game
from .entry import GameEntry

_MOST_SHOWN = 10


class Games(Sequence[Game]):
    """The sequence that `table.games` returns. A saved game is read when it is first wanted."""

    def __init__(self, listed: Sequence[GameEntry]) -> None:
        self._listed = listed

    def __len__(self) -> int:
        return len(self._listed)

    @overload
    def __getitem__(self, index: int) -> Game: ...
    @overload
    def __getitem__(self, index: slice) -> Games: ...
    def __getitem__(self, index: Any) -> Game | Games:
        return Games(self._listed[index]) if isinstance(index, slice) else self._listed[index].game

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        shown = list(map(repr, self[-_MOST_SHOWN:]))
        if len(self) > _MOST_SHOWN:
            shown.insert(0, f"… {len(self) - _MOST_SHOWN:,} more")
        return f"[{', '.join(shown)}]"
