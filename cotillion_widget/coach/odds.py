"""How often good play wins each built-in game. A test holds these to docs/figures.md."""

WIN_RATES = {
    "royal-cotillion": 0.908,
    "contradance": 0.04,
    "odd-and-even": 0.92,
    "captive-queens": 0.597,
    "sixes-and-sevens": 0.702,
    "double-dot": 1.0,
    "klondike": 0.679,
}
