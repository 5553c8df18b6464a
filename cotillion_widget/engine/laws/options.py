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
    build: str | tuple[tuple[str, str], ...] = "alternate"
    face_down: bool | Sequence[int] = False
    kings_only: bool = False
    take_back: bool = False
    draw: int = 1
    deal_to_columns: bool = False
    suits: int = 4
    ranks: int = 13
    depths: int | str | Sequence[int] = ()
    cells: int = 0
    filled_cells: int = 0
    lift: str = "run"
    opens: Sequence[str] | None = None
    whole_suits: bool = False
    fill_before_draw: bool = False
    microsoft_deals: bool = False

    @property
    def pack_size(self) -> int:
        """How many cards the game has, which is the score of a win."""
        return 4 * self.ranks * self.decks
