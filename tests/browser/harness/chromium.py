"""Finds and launches the machine's own Chromium."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

ON_PATH = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
ON_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
ON_MACOS = ("Google Chrome", "Chromium", "Microsoft Edge")
MACOS_FOLDERS = ("/Applications", "~/Applications")


def find_chromium() -> str | None:
    """The browser that COTILLION_CHROMIUM names, or one on PATH, or where its installer puts it."""
    windows = [
        Path(os.environ[folder], program)
        for program in ON_WINDOWS
        for folder in WINDOWS_FOLDERS
        if folder in os.environ
    ]
    macos = [
        Path(folder, f"{name}.app/Contents/MacOS", name).expanduser()
        for name in ON_MACOS
        for folder in MACOS_FOLDERS
    ]
    found = filter(None, map(shutil.which, [*ON_PATH, *map(str, windows + macos)]))
    return os.environ.get("COTILLION_CHROMIUM") or next(found, None)


@contextmanager
def launch_chromium(executable: str) -> Iterator[Browser]:
    expect.set_options(timeout=30_000)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=executable, args=["--disable-gpu", "--disable-quic"]
        ) as browser,
    ):
        yield browser
