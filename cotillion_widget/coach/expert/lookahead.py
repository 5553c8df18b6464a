"""Judge Royal Cotillion moves with the value network, looking ahead through the next draw."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from ..dances.greedy import greedy_finish
from ..dances.pruning import sensible
from ..dances.state import Machine, State
from ..search.budget import Search
from .features import RULES
from .network import chances, trained_weights

_WIDTH = 8  # States followed at each depth of plays.
_CHECKED = 3  # States whose draw is worked out card by card.


def network_knows(machine: Machine, state: State) -> bool:
    """Whether this is the game that the network was trained on, with every foundation begun."""
    rules = machine.rules.replace(name=RULES.name, redeals=state.redeals, deal_starters=True)
    fills = (machine.fills[card][bits] for card, bits in enumerate(state.wanted[:-1]))
    return rules == RULES and all(len(f.slot.to_come) < 13 for row in fills for f in row)


def by_network(machine: Machine, state: State) -> Search[tuple[int, list[float]]]:
    """Return the index of the best sensible move, and the expert's chance after each."""
    raw, fit = (yield from raw_chances(machine, state)), trained_weights()["calibration"]
    odds = [math.exp(fit @ calibration_terms(chance, state)) for chance in raw]
    return raw.index(max(raw)), [each / (1 + each) for each in odds]


def calibration_terms(chance: float, state: State) -> list[float]:
    """Return what training/calibrate.py weighs to turn a raw chance into true log-odds."""
    log_odds, unseen = math.log((chance + 1e-4) / (1 - chance + 1e-4)), len(state.stock) / 68
    return [1, log_odds, unseen]


def raw_chances(machine: Machine, state: State) -> Search[list[float]]:
    """Return the network's estimate for each sensible move. The stock must not be empty."""
    found = []
    for _, after in sensible(machine, state):
        yield
        draws = len(after.stock) < len(state.stock)
        found.append(max(_after_draw(machine, [state] if draws else _best_stops(machine, after))))
    return found


def _best_stops(machine: Machine, start: State) -> list[State]:
    """Of the states that plays alone can reach, return those best to draw from."""
    level, stops = [start], []
    while level:
        estimates = chances(trained_weights(), level).tolist()
        stops += [(drawing, state) for (_, drawing), state in zip(estimates, level, strict=True)]
        ranked = sorted(zip(estimates, level, strict=True), reverse=True)[:_WIDTH]
        found = {
            after.key(): after
            for _, state in ranked
            for _, after in sensible(machine, state)
            if len(after.stock) == len(start.stock)
        }
        level = list(found.values())
    return [state for _, state in sorted(stops, reverse=True)[:_CHECKED]]


def _after_draw(machine: Machine, states: list[State]) -> list[float]:
    """Average each state's value over every card that a draw could turn."""
    stock = states[0].stock
    unseen = Counter(stock)
    turned = [
        state._replace(waste=state.waste + card, stock=stock.replace(card, b"", 1))
        for state in states
        for card in (bytes([number]) for number in unseen)
    ]
    values = np.reshape(ratings(machine, turned), (len(states), -1))
    return [float(total) / len(stock) for total in values @ list(unseen.values())]


def ratings(machine: Machine, states: Sequence[State]) -> list[float]:
    """Return each state's raw chance. With the stock empty, greedy play is almost perfect."""
    estimates = chances(trained_weights(), states)[:, 0].tolist()
    return [
        estimate if state.stock else float(greedy_finish(machine, state) == 0)
        for state, estimate in zip(states, estimates, strict=True)
    ]
