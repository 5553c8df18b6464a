"""A strategy on its way to a worker."""

from __future__ import annotations

import pickle
from contextlib import suppress
from typing import Any

from ..coach.strategies import Strategy


class Parcel:
    """One whose strategy cannot travel arrives empty, and so spoils no other's games."""

    def __init__(self, strategy: Strategy | None) -> None:
        self.strategy = strategy

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle

        with suppress(Exception):
            return _opened, (cloudpickle.dumps(self.strategy),)
        return Parcel, (None,)


def _opened(data: bytes) -> Parcel:
    with suppress(Exception, SystemExit):
        return Parcel(pickle.loads(data))
    return Parcel(None)
