"""A small network that estimates the chance of winning Royal Cotillion from what is visible.

Its first layer is shared by the eight foundations and its second by the four suits, whose
results are summed. training/train.py learns the weights.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from ..dances.state import State
from .features import Floats, features

Weights = dict[str, Floats]


@cache
def trained_weights() -> Weights:
    """Return the weights that come with the package."""
    with (files(__package__) / "weights.npz").open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def forward(weights: Weights, local: Floats, table: Floats) -> list[Floats]:
    """Return the input of each layer, and last the two chances for each state."""
    count = len(table)
    # One small product per state: BLAS would spread a large one over threads, which is five times
    # slower when the other cores are busy.
    pairs = np.maximum(local @ weights["w1"] + weights["b1"], 0).reshape(count, 4, -1)
    suits = np.maximum(pairs @ weights["w2"] + weights["b2"], 0)
    whole = np.concatenate((suits.sum(1) / 2, table), 1)
    hidden = np.maximum(whole[:, None] @ weights["w3"] + weights["b3"], 0)[:, 0]
    odds = np.clip(hidden @ weights["w4"] + weights["b4"], -15, 15)
    inputs = [local.reshape(8 * count, -1), pairs.reshape(4 * count, -1), suits, whole, hidden]
    return [*inputs, 1 / (1 + np.exp(-odds))]


def chances(weights: Weights, states: Sequence[State]) -> Floats:
    """For each state, return the chance of winning with the best move, and with a draw."""
    return forward(weights, *features(states))[-1]
