"""The options that the laws read. `Rules` checks and describes them, and users make only that."""

import dataclasses
from collections.abc import Sequence


@dataclasses.dataclass(frozen=True, kw_only=True, repr=False)
class Options:
    """The fields of a `Rules`, with their defaults."""

    name: str = "House rules"
    decks: int = 1
    foundations: Sequence[str] = ()
    reserve: int = 0
    reserve_depth: int = 3
    spaces: int = 0
    refill: bool = True
    redeals: int | None = 0
    deal_starters: bool = True
    must_play: bool = False
    columns: int = 0
    red_foundations: Sequence[str] = ()
    build: str = "alternate"
    face_down: bool = False
    kings_only: bool = False
    take_back: bool = False
    draw: int = 1
    deal_to_columns: bool = False
