"""How often good play wins each built-in game, and how a chance is put in words."""

from typing import NamedTuple


class WinRate(NamedTuple):
    """How often good play wins, with one size of draw and one number of suits."""

    rate: float
    draw: int = 1
    suits: int = 4


WIN_RATES = {
    "royal-cotillion": [WinRate(0.915)],
    "contradance": [WinRate(0.04)],
    "odd-and-even": [WinRate(0.92)],
    "captive-queens": [WinRate(0.597)],
    "sixes-and-sevens": [WinRate(0.702)],
    "double-dot": [WinRate(1.0)],
    "klondike": [WinRate(0.679), WinRate(0.448, draw=3)],
    "freecell": [WinRate(1.0)],
    "spider": [WinRate(0.955, suits=1), WinRate(0.64, suits=2), WinRate(0.1, suits=4)],
    "yukon": [WinRate(0.63)],
    "forty-thieves": [WinRate(0.158)],
}
"""By the game. A test holds them to docs/figures.md."""


def in_percent(chance: float) -> str:
    """Return a chance in words, so that only a proof reads as 0% or 100%."""
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"
