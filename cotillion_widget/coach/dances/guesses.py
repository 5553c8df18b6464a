"""Check a draw on guesses at the order of the unseen cards.

A network can miss that the waste is about to bury a card for good. Once the stock's order is
fixed, the argument in crowding.py proves that quickly, and nearly every late loss is of that kind.
"""

from itertools import islice

from ..search.budget import Search
from .state import CompactRules, DanceState
from .tree import GameTree

_MOST_UNSEEN = 50  # Earlier in a game, a proof is slow and hardly ever found.
_MOST_GUESSES, _MOST_CARDS_GUESSED = 128, 1300  # A guess takes longer the more cards it has.
_ENOUGH_WITHOUT_A_LOSS = 24
_MOST_REMEMBERED = 2000
_WORK_A_CARD = 5


class Guesses:
    """The check. It remembers its answers, each of which depends on its state alone."""

    def __init__(self, compact: CompactRules) -> None:
        self._compact = compact
        self._tree = GameTree(compact)
        self._shares: dict[bytes, float] = {}

    def share_not_lost(self, state: DanceState) -> Search[float]:
        """Return the share of guesses in which drawing from a state is not proved to lose.

        No player can win more often than that, apart from the luck of the guesses. It is 1 where
        the check is not made. The order of the state's own stock has no bearing on it.
        """
        if state.redeals or len(state.stock) > _MOST_UNSEEN:
            return 1.0
        if len(self._shares) > _MOST_REMEMBERED:
            self._tree, self._shares = GameTree(self._compact), {}
        if (share := self._shares.get(key := state.key())) is None:
            self._shares[key] = share = 1 - (yield from self._share_lost(state))
        return share

    def _share_lost(self, state: DanceState) -> Search[float]:
        tree, lost = self._tree, 0
        shuffles = min(_MOST_GUESSES, _MOST_CARDS_GUESSED // len(state.stock))
        # A few cards have few orders, and counting each of them once makes the share exact.
        guesses = dict.fromkeys(islice(tree.samples(state), shuffles))
        for tried, guess in enumerate(guesses, 1):
            yield _WORK_A_CARD * state.left
            _, drawn = self._compact.other_moves(guess, False)[-1]
            if tree.finish(drawn) and tree.is_hopeless(drawn):  # A greedy win is quicker to find.
                lost += 1
            if tried == _ENOUGH_WITHOUT_A_LOSS and not lost:
                break
        return lost / len(guesses)
