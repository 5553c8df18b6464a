"""The browser tests find a browser where each system's installer leaves it."""

import os

import pytest

from tests.browser.harness import chromium


@pytest.mark.parametrize(
    ("variable", "program"),
    [
        ("PROGRAMFILES", "Google/Chrome/Application/chrome.exe"),
        ("LOCALAPPDATA", "Google/Chrome/Application/chrome.exe"),
        ("PROGRAMFILES(X86)", "Microsoft/Edge/Application/msedge.exe"),
        pytest.param(
            "HOME",
            "Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            marks=pytest.mark.skipif(os.name == "nt", reason="Windows runs no macOS program."),
        ),
    ],
)
def test_chrome_is_found_off_the_path(variable, program, tmp_path, monkeypatch):
    for name in ("COTILLION_CHROMIUM", *chromium.WINDOWS_FOLDERS):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(chromium, "MACOS_FOLDERS", chromium.MACOS_FOLDERS[1:])
    for name in ("PATH", "HOME", variable):
        monkeypatch.setenv(name, str(tmp_path))
    assert chromium.find_chromium() is None
    (file := tmp_path / program).parent.mkdir(parents=True)
    file.touch(0o755)
    assert chromium.find_chromium() == str(file)
