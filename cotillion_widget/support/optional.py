"""Packages that only some features need."""

import importlib
from typing import Any


def optional(module: str) -> Any:
    """Import a module, or say how to get it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        error.add_note(f"Run `%pip install {module.partition('.')[0]}` in a cell to get it.")
        raise
