"""A strategy on its way to a worker."""

from __future__ import annotations

import pickle
import sys
from importlib.machinery import PathFinder
from typing import Any

from ..coach.strategies import Strategy
from ..engine.position import PlayerView
from ..errors import CotillionError


class Parcel:
    """One that cannot travel arrives as a strategy that says so, and spoils no other's games."""

    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle

        # A student's file that was loaded by its path cannot be imported over there.
        name = str(getattr(self.strategy, "__module__", "")).partition(".")[0]
        if name in sys.modules.keys() - {"__main__", __name__.partition(".")[0]}:
            loaded = getattr(sys.modules[name], "__file__", None)
            if loaded and getattr(PathFinder.find_spec(name), "origin", None) != loaded:
                cloudpickle.register_pickle_by_value(sys.modules[name])
        try:
            return _opened, (cloudpickle.dumps(self.strategy),)
        except Exception as error:
            return _spoilt, (str(error),)


def _opened(data: bytes) -> Parcel:
    try:
        return Parcel(pickle.loads(data))
    except (Exception, SystemExit) as error:
        return _spoilt(str(error))


def _spoilt(cause: str) -> Parcel:
    def absent(_: PlayerView) -> str:
        raise CotillionError(f"It could not be sent to a worker, so try jobs=1: {cause}")

    return Parcel(absent)
