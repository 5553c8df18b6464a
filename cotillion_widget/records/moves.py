"""Moves as a table of data."""

from collections.abc import Sequence
from typing import Any

from ..engine.cards import DECK
from ..engine.moves import Move
from ..engine.plan import plan_for
from ..engine.playout import NO_CARD
from ..engine.position import Position
from ..engine.rules import Rules
from ..support.optional import optional

BYTES_A_MOVE = 4


def moves_in(rules: Rules, log: bytes) -> list[Move]:
    """Return the moves of a log."""
    routes = zip(log[::BYTES_A_MOVE], log[1::BYTES_A_MOVE], log[2::BYTES_A_MOVE], strict=True)
    return list(map(plan_for(rules).carries.__getitem__, routes))


def frame_of_moves(
    start: Position, log: bytes, lengths: Sequence[int], seeds: Sequence[int] | None = None
) -> Any:
    """Return a row for each move of games that all begin with the score of `start`."""
    pandas, np, plan = optional("pandas"), optional("numpy"), plan_for(start.rules)
    source, target, carried, card = np.frombuffer(log, np.uint8).reshape(-1, BYTES_A_MOVE).T
    counts = np.array(lengths)
    firsts = np.cumsum(counts) - counts

    def within_games(changes: Any) -> Any:
        totals = np.cumsum(np.append(np.int8(0), changes), dtype=np.int32)
        return totals[1:] - np.repeat(totals[firsts], counts)

    def named(codes: Any, names: Any) -> Any:
        return pandas.Categorical.from_codes(codes, list(map(str, names)))

    numbers = np.zeros((len(plan.names), len(plan.names), NO_CARD + 1), np.int16)
    numbers[tuple(zip(*plan.carries, strict=True))] = range(len(plan.carries))
    home = np.array([kind == "foundation" for kind in plan.kinds], np.int8)
    columns = {} if seeds is None else {"seed": np.repeat(np.array(seeds, np.int64), counts)}
    columns |= {
        "step": within_games(np.ones(len(source), np.int8)),
        "move": named(numbers[source, target, carried], plan.carries.values()),
        "card": named(np.array([*range(NO_CARD), -1], np.int8)[card], DECK),
        "source": named(source, plan.names),
        "target": named(target, plan.names),
        "score": within_games(home[target] - home[source]) + start.score,
    }
    return pandas.DataFrame(columns, copy=False)
