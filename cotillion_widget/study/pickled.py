"""A strategy on its way to a worker."""

from __future__ import annotations

import pickle
from contextlib import suppress
from typing import Any

from ..coach.strategies import Strategy


class PickledStrategy:
    """A strategy that is pickled apart from its task.

    If it cannot be pickled or unpickled, it arrives as `None`, and spoils no other's games.
    """

    def __init__(self, strategy: Strategy | None) -> None:
        self.strategy = strategy

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle

        with suppress(Exception):
            return _opened, (cloudpickle.dumps(self.strategy),)
        return PickledStrategy, (None,)


def _opened(data: bytes) -> PickledStrategy:
    with suppress(Exception, SystemExit):
        return PickledStrategy(pickle.loads(data))
    return PickledStrategy(None)
