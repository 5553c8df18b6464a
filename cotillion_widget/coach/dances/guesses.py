"""Check a draw on guesses at the order of the unseen cards.

A network can miss that the waste is about to bury a card for good. Once the stock's order is
fixed, the argument in crowding.py proves that quickly, and most late losses are of that kind. A
short search of every line finds most of the others. Only a game with a reserve is checked, since
the networks of the other games have not been seen to err so.
"""

from itertools import islice
from typing import NamedTuple

from ..search.budget import Search
from .exhaust import Exhaustive
from .state import CompactRules, DanceState
from .tree import GameTree

_MOST_UNSEEN = 50  # Earlier in a game, a proof is slow and hardly ever found.
_MOST_GUESSES, _ENOUGH_WITHOUT_A_LOSS = 128, 24
_MOST_SEARCHES, _ENOUGH_WITHOUT_A_REFUTATION = 5, 3
_MOST_CHOICES = 70
_LEAST_DOUBT = 0.15  # A smaller share of doubtful guesses is not worth a search.
# These two are divided by the number of unseen cards, so that the time is much the same throughout.
_GUESSES, _CHOICES_A_SEARCH = 1300, 900
_MOST_REMEMBERED = 2000
_WORK_A_CARD = 5


class GuessTally(NamedTuple):
    """How the guesses at one state came out.

    Attributes:
        buried: The share in which a card can never be dug out of the waste.
        doubtful: The share in which none is buried, and yet greedy play loses.
        to_search: A few of the doubtful guesses, after the draw.
    """

    buried: float = 0
    doubtful: float = 0
    to_search: tuple[DanceState, ...] = ()


class Guesses:
    """The check. It remembers its answers, which do not depend on the order of a state's stock."""

    def __init__(self, compact: CompactRules) -> None:
        self._compact = compact
        self._tree = GameTree(compact)
        self._tallies: dict[bytes, GuessTally] = {}
        self._shares_not_lost: dict[bytes, float] = {}

    def share_not_buried(self, state: DanceState) -> Search[float]:
        """Return the share of guesses in which a draw leaves no card buried for good."""
        return 1 - (yield from self._tally(state)).buried

    def share_not_lost(self, state: DanceState) -> Search[float]:
        """Return about what share of guesses a draw does not lose. No player can win more often.

        It is slower than `share_not_buried`, and never higher.
        """
        if (share := self._shares_not_lost.get(key := state.key())) is None:
            buried, doubtful, to_search = yield from self._tally(state)
            share = 1 - buried
            if doubtful >= _LEAST_DOUBT:
                choices = min(_MOST_CHOICES, _CHOICES_A_SEARCH // len(state.stock))
                share -= doubtful * (yield from self._share_refuted(to_search, choices))
            self._shares_not_lost[key] = share
        return share

    def _tally(self, state: DanceState) -> Search[GuessTally]:
        if not self._compact.rules.reserve or len(state.stock) > _MOST_UNSEEN:
            return GuessTally()
        if len(self._tallies) > _MOST_REMEMBERED:
            self._tree, self._tallies, self._shares_not_lost = GameTree(self._compact), {}, {}
        if (tally := self._tallies.get(key := state.key())) is None:
            self._tallies[key] = tally = yield from self._tally_afresh(state)
        return tally

    def _tally_afresh(self, state: DanceState) -> Search[GuessTally]:
        tree, buried, doubtful = self._tree, 0, []
        shuffles = min(_MOST_GUESSES, _GUESSES // len(state.stock))
        # A few cards have few orders, and counting each of them once makes the shares exact.
        for tried, guess in enumerate(dict.fromkeys(islice(tree.samples(state), shuffles)), 1):
            yield _WORK_A_CARD * state.left
            _, drawn = self._compact.other_moves(guess, False)[-1]
            if tree.finish(drawn) > 0:
                if tree.is_hopeless(drawn):
                    buried += 1
                else:
                    doubtful.append(drawn)
            if tried == _ENOUGH_WITHOUT_A_LOSS and not buried:
                break
        return GuessTally(buried / tried, len(doubtful) / tried, tuple(doubtful[:_MOST_SEARCHES]))

    def _share_refuted(self, guesses: tuple[DanceState, ...], choices: int) -> Search[float]:
        refuted = 0
        for tried, guess in enumerate(guesses, 1):
            search = Exhaustive(self._tree, guess)
            yield from search.run(choices)
            refuted += search.refuted
            if tried == _ENOUGH_WITHOUT_A_REFUTATION and not refuted:
                break
        return refuted / len(guesses)
