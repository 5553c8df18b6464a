"""JupyterLab as a host. Loading it is slow, so pages are reused; notebooks and kernels are not."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from .notebook import Notebook
from .server import HOST, PRIVATE_FOLDERS, serve

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
EMPTY_NOTEBOOK = {
    "cells": [],
    "metadata": {"kernelspec": KERNEL},
    "nbformat": 4,
    "nbformat_minor": 5,
}
# The debugger would query the kernel after every message, which slows clicks and blurs timings.
PAGE_CONFIG = {"disabledExtensions": {"@jupyterlab/debugger-extension": True}}


class Setup(NamedTuple):
    """What is fixed once a page has loaded."""

    touch: bool
    dark: bool
    subshells: bool | None

    def settings(self) -> dict[str, object]:
        comms = {"commsOverSubshells": "perCommTarget" if self.subshells else "disabled"}
        return {
            "apputils-extension/kernels-settings": {} if self.subshells is None else comms,
            "apputils-extension/themes": {
                "theme": "JupyterLab Dark" if self.dark else "JupyterLab Light"
            },
            "docmanager-extension/plugin": {"autosave": False},
        }


class Lab:
    def __init__(self, browser: Browser, folder: Path, address: str, token: str) -> None:
        self.folder = folder
        self.page_errors: list[str] = []
        self._browser = browser
        self._address = address
        self._token = token
        self._numbers = count(1)
        self._idle: dict[Setup, Page] = {}
        self._open: list[tuple[Setup, Notebook]] = []

    def open(
        self,
        *cells: str,
        width: int = 1280,
        height: int = 720,
        touch: bool = False,
        dark: bool = False,
        subshells: bool | None = None,
        reduced_motion: bool = False,
    ) -> Notebook:
        """Run the cells in a new notebook. `subshells=None` leaves JupyterLab's default."""
        setup = Setup(touch, dark, subshells)
        self._write_settings(setup)
        page = self._idle.pop(setup, None) or self._load_page(setup)
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(reduced_motion="reduce" if reduced_motion else "no-preference")

        notebook = Notebook(page, self.folder / f"notebook-{next(self._numbers)}.ipynb")
        write_json(notebook.path, EMPTY_NOTEBOOK)
        notebook.open()
        self._open.append((setup, notebook))
        for cell in cells:
            notebook.run(cell)
        return notebook

    def reset(self) -> list[str]:
        """Close every notebook, and return the uncaught page errors since the last reset."""
        while self._open:
            setup, notebook = self._open.pop()
            notebook.close()
            if self._idle.setdefault(setup, notebook.page) is not notebook.page:
                notebook.page.close()
        errors, self.page_errors = self.page_errors, []
        return errors

    def _write_settings(self, setup: Setup) -> None:
        root = self.folder / PRIVATE_FOLDERS["JUPYTERLAB_SETTINGS_DIR"] / "@jupyterlab"
        for plugin, values in setup.settings().items():
            write_json(root / f"{plugin}.jupyterlab-settings", values)

    def _load_page(self, setup: Setup) -> Page:
        page = self._browser.new_page(has_touch=setup.touch)
        page.on("pageerror", lambda error: self.page_errors.append(error.stack or error.message))
        workspace = f"page-{next(self._numbers)}"
        page.goto(f"{self._address}/lab/workspaces/{workspace}?token={self._token}")
        return page


@contextmanager
def start_lab(browser: Browser, folder: Path) -> Iterator[Lab]:
    """Serve JupyterLab from an empty folder, for Chromium."""
    with lab_server(folder) as (address, token):
        yield Lab(browser, folder, address, token)


@contextmanager
def lab_server(folder: Path) -> Iterator[tuple[str, str]]:
    """Serve JupyterLab, and yield its address and token."""
    notices = folder / PRIVATE_FOLDERS["JUPYTERLAB_SETTINGS_DIR"] / "@jupyterlab/apputils-extension"
    write_json(notices / "notification.jupyterlab-settings", {"fetchNews": "false"})
    config = folder / PRIVATE_FOLDERS["JUPYTER_CONFIG_DIR"]
    write_json(config / "labconfig" / "page_config.json", PAGE_CONFIG)
    token = secrets.token_hex()
    with serve(
        folder,
        "jupyterlab",
        f"--ip={HOST}",
        "--no-browser",
        "--allow-root",
        f"--IdentityProvider.token={token}",
        "--ServerApp.port_retries=0",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ) as address:
        yield address, token


def write_json(file: Path, value: object) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(value), "utf-8")
