"""Turn a log of moves into `Move`s, or into a pandas DataFrame."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ..engine.cards.card import CARD_BY_TEXT, NO_CARD
from ..engine.cards.move import Move
from ..engine.laws.families import family_for
from ..engine.positions.position import Position
from ..engine.rules.rules import Rules
from ..support.optional import optional

BYTES_A_MOVE = 4


class KeptMoves(NamedTuple):
    """The log of one game's moves, and the comments by the step that each move leads to."""

    log: bytes
    comments: Mapping[int, str] = {}


def moves_in(rules: Rules, log: bytes) -> list[Move]:
    """Return the moves of a log."""
    routes = zip(log[::BYTES_A_MOVE], log[1::BYTES_A_MOVE], log[2::BYTES_A_MOVE], strict=True)
    return list(map(family_for(rules).carries.__getitem__, routes))


def frame_of_moves(
    rules: Rules,
    starts: Iterable[Position],
    games: Sequence[KeptMoves],
    seeds: Sequence[int] | None = None,
) -> Any:
    """Return a row for each move of some games.

    One start may stand for all, unless cards can go home by themselves.
    """
    pandas, np, family = optional("pandas"), optional("numpy"), family_for(rules)
    log = b"".join(game.log for game in games)
    lengths = [len(game.log) // BYTES_A_MOVE for game in games]
    source, target, carried, card = np.frombuffer(log, np.uint8).reshape(-1, BYTES_A_MOVE).T
    counts = np.array(lengths)
    firsts = np.cumsum(counts) - counts

    def within_games(changes: Any) -> Any:
        totals = np.cumsum(np.append(np.int8(0), changes), dtype=np.int32)
        return totals[1:] - np.repeat(totals[firsts], counts)

    def named(codes: Any, names: Any) -> Any:
        return pandas.Categorical.from_codes(codes, list(map(str, names)))

    numbers = np.zeros((len(family.names), len(family.names), len(family.pack) + 1), np.int16)
    numbers[tuple(zip(*family.carries, strict=True))] = range(len(family.carries))
    home = np.array([kind == "foundation" for kind in family.kinds], np.int8)
    columns = {} if seeds is None else {"seed": np.repeat(np.array(seeds, np.int64), counts)}
    if family.scores_without_a_move:
        scores = np.fromiter(_replayed_scores(starts, moves_in(rules, log), lengths), np.int32)
    else:
        at_the_start = np.array([start.score for start in starts], np.int32)
        gains = within_games(home[target] - home[source])
        scores = gains + np.repeat(np.broadcast_to(at_the_start, counts.shape), counts)
    comments, texts = np.zeros(len(source), np.int32), {"": 0}
    for first, game in zip(firsts, games, strict=True):
        for step, text in game.comments.items():
            comments[first + step - 1] = texts.setdefault(text, len(texts))
    columns |= {
        "step": within_games(np.ones(len(source), np.int8)),
        "move": named(numbers[source, target, carried], family.carries.values()),
        "card": named(np.array([*range(NO_CARD), -1], np.int8)[card], CARD_BY_TEXT),
        "source": named(source, family.names),
        "target": named(target, family.names),
        "score": scores,
        "comment": named(comments, texts),
    }
    return pandas.DataFrame(columns, copy=False)


def _replayed_scores(
    starts: Iterable[Position], moves: Iterable[Move], lengths: Sequence[int]
) -> Iterator[int]:
    remaining = iter(moves)
    for position, length in zip(starts, lengths, strict=True):
        for move in islice(remaining, length):
            yield (position := position.after(move)).score
