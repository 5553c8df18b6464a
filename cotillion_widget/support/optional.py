"""Packages that only some features need."""

import importlib
import sys
from typing import Any


def optional(module: str) -> Any:
    """Import a module, or say how to get it."""
    package = module.partition(".")[0]
    remedy = f"%pip install {package}"
    if sys.platform == "emscripten" and package not in sys.modules:
        _load_in_pyodide(package)
        remedy = f"import {package}"
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        error.add_note(f"Run `{remedy}` in a cell to get it.")
        raise


def _load_in_pyodide(package: str) -> None:
    """Fetch a package, which Pyodide does by itself only for an import that stands in a cell.

    Waiting for the download needs a browser with WebAssembly's promise integration.
    """
    from pyodide.ffi import can_run_sync, run_sync
    from pyodide_js import loadPackage

    if can_run_sync():
        run_sync(loadPackage(package, messageCallback=lambda _: None))
