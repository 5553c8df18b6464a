"""A strategy on its way to another process."""

from __future__ import annotations

import io
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import ExitStack
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any

import cloudpickle
from IPython.core.autocall import ExitAutocall

from ..coach.strategies import Strategy

Parcel = bytes | str
"""A pickled strategy, or the reason why it cannot be pickled."""


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, ExitAutocall):  # A notebook's `exit` holds its whole kernel.
            return getattr, (sys, "exit")
        return super().reducer_override(value)


def packed(strategies: list[Strategy]) -> list[Parcel]:
    """Pickle each strategy apart, so that one that cannot travel spoils no other's games."""
    with ExitStack() as stack:
        for module in _loaded_by_path():
            if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        return list(map(_pickled, strategies))


def _pickled(strategy: Strategy) -> Parcel:
    try:
        _Pickler(file := io.BytesIO()).dump(strategy)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return file.getvalue()


def _loaded_by_path() -> Iterator[ModuleType]:
    """Yield the modules that another process could not import, as a student's file often is."""
    installed = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))
    for name, module in list(sys.modules.items()):
        fields = vars(module) if type(module) is ModuleType else {}
        file = fields.get("__file__")
        if fields.get("__name__") != name or not file or file.startswith(installed):
            continue
        package = name.rpartition(".")[0]
        if package in sys.modules or "__path__" in fields:
            continue
        found = None if package else PathFinder.find_spec(name)
        if found is None or found.origin != file:
            yield module
