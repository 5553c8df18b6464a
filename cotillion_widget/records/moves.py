"""Turn a log of moves into `Move`s, or into a pandas DataFrame."""

from collections.abc import Sequence
from typing import Any

from ..engine.cards.card import CARD_BY_TEXT, NO_CARD
from ..engine.cards.move import Move
from ..engine.laws.families import family_for
from ..engine.rules.rules import Rules
from ..support.optional import optional

BYTES_A_MOVE = 4


def moves_in(rules: Rules, log: bytes) -> list[Move]:
    """Return the moves of a log."""
    routes = zip(log[::BYTES_A_MOVE], log[1::BYTES_A_MOVE], log[2::BYTES_A_MOVE], strict=True)
    return list(map(family_for(rules).carries.__getitem__, routes))


def frame_of_moves(
    rules: Rules,
    first_scores: Sequence[int],
    log: bytes,
    lengths: Sequence[int],
    seeds: Sequence[int] | None = None,
) -> Any:
    """Return a row for each move of some games. One of `first_scores` may stand for all."""
    pandas, np, family = optional("pandas"), optional("numpy"), family_for(rules)
    source, target, carried, card = np.frombuffer(log, np.uint8).reshape(-1, BYTES_A_MOVE).T
    counts = np.array(lengths)
    scores = np.broadcast_to(np.array(first_scores, np.int32), counts.shape)
    firsts = np.cumsum(counts) - counts

    def within_games(changes: Any) -> Any:
        totals = np.cumsum(np.append(np.int8(0), changes), dtype=np.int32)
        return totals[1:] - np.repeat(totals[firsts], counts)

    def named(codes: Any, names: Any) -> Any:
        return pandas.Categorical.from_codes(codes, list(map(str, names)))

    numbers = np.zeros((len(family.names), len(family.names), NO_CARD + 1), np.int16)
    numbers[tuple(zip(*family.carries, strict=True))] = range(len(family.carries))
    home = np.array([kind == "foundation" for kind in family.kinds], np.int8)
    columns = {} if seeds is None else {"seed": np.repeat(np.array(seeds, np.int64), counts)}
    columns |= {
        "step": within_games(np.ones(len(source), np.int8)),
        "move": named(numbers[source, target, carried], family.carries.values()),
        "card": named(np.array([*range(NO_CARD), -1], np.int8)[card], CARD_BY_TEXT),
        "source": named(source, family.names),
        "target": named(target, family.names),
        "score": within_games(home[target] - home[source]) + np.repeat(scores, counts),
    }
    return pandas.DataFrame(columns, copy=False)
