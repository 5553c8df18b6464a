"""A strategy on its way to another process."""

from __future__ import annotations

import io
import pickle
import random
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, cached_property, lru_cache
from multiprocessing.reduction import ForkingPickler
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import cloudpickle
import numpy as np
from IPython.core.autocall import ExitAutocall

from .entries import Entry

PickledStrategy = bytes | str
"""A pickled strategy, or the reason why it cannot be pickled."""

LIBRARIES = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(__file__).parents[1]),
)
"""The folders of the code that is not the user's own."""

_CACHED_FUNCTION = type(cache(print))
_SHARED_GENERATORS = {module.__name__: module.shuffle.__self__ for module in (random, np.random)}


def pickle_each(strategies: list[Entry]) -> list[PickledStrategy]:
    """Pickle each strategy apart, so that one that cannot travel spoils no other's games.

    The user's own files travel as they stand in memory. Importing one again would lose its
    settings, and might find another student's file of that name, so that is the second choice.
    """
    with ExitStack() as stack:
        for module in _own_modules():
            if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        copies = list(map(_pickled, strategies))
    return [
        copy if isinstance(copy, bytes) else _pickled(strategy)
        for strategy, copy in zip(strategies, copies, strict=True)
    ]


def unpickled(pickled: bytes) -> Entry:
    """Return a strategy in its worker, where a process pool of its own can take its functions."""
    ForkingPickler.reducer_override = _with_functions_whole  # type: ignore[method-assign]
    strategy: Entry = pickle.loads(pickled)
    return strategy


def _with_functions_whole(pickler: pickle.Pickler, value: object) -> Any:
    if isinstance(value, FunctionType):
        return pickle.loads, (cloudpickle.dumps(value),)
    return NotImplemented


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ExitAutocall):  # A notebook's `exit` holds its whole kernel.
            return getattr, (sys, "exit")
        if isinstance(value, _CACHED_FUNCTION):  # Pickle would look for it by name.
            return _cached, (value.__wrapped__, value.cache_parameters())
        if isinstance(value, cached_property):  # Before Python 3.12 it holds a lock.
            return cached_property, (value.func,), {"attrname": value.attrname}
        for module, generator in _SHARED_GENERATORS.items():
            if value is generator:  # As after `from random import choice`. A copy gets no seed.
                return _shared_generator, (module,)
        return super().reducer_override(value)


def _shared_generator(module: str) -> object:
    return _SHARED_GENERATORS[module]


def _cached(function: Callable[..., Any], parameters: dict[str, Any]) -> object:
    return lru_cache(**parameters)(function)


def _pickled(strategy: Entry) -> PickledStrategy:
    try:
        _Pickler(file := io.BytesIO()).dump(strategy)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return file.getvalue()


def _own_modules() -> Iterator[ModuleType]:
    """Yield the modules that are single files, outside any package or library."""
    for name, module in list(sys.modules.items()):
        fields = vars(module) if type(module) is ModuleType else {}
        file, package = fields.get("__file__") or "", name.rpartition(".")[0]
        is_alone = "__path__" not in fields and package not in sys.modules
        is_own = file.endswith(".py") and not file.startswith(LIBRARIES)
        if is_alone and is_own and fields["__name__"] == name:
            yield module
