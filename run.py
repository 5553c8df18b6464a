"""Set up .venv beside this file, then play or test.

usage: python run.py play [JupyterLab arguments]
       python run.py test [pytest arguments]
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

LAB = [
    "jupyterlab",
    "--ip=127.0.0.1",
    "--allow-root",
    "--LabApp.default_url=/lab/tree/examples/01-play.ipynb",
]
# Each command's extra in pyproject.toml, and the module that it runs.
COMMANDS = {
    "play": ("lab", LAB),
    "test": ("test", ["pytest", "--numprocesses=3", "--dist=worksteal"]),
}


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    return subprocess.run(command, capture_output=quiet).returncode == 0


def make_venv() -> None:
    """Make .venv, unless one with a working pip is there."""
    if PYTHON.exists() and succeeds(PYTHON, "-m", "pip", "--version", quiet=True):
        return
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(
            f"Could not make {VENV}. Debian and Ubuntu ship part of Python separately: "
            "there, run `sudo apt install python3-venv` and try again."
        )


def install(extra: str) -> None:
    """Install the project, unless that was done in this folder from this pyproject.toml."""
    stamp = VENV / f"installed-{extra}"
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {VENV}. The first time takes a few minutes.", flush=True)
    make_venv()
    pip_install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds(PYTHON, *pip_install, "--editable", f".[{extra}]"):
        sys.exit("The installation failed, for the reason above. Run this again to resume it.")
    stamp.write_bytes(wanted)


def hand_over(command: list[str]) -> None:
    """Let the command have the terminal, Ctrl+C and the exit status."""
    if os.name == "nt":  # There exec would return to the prompt with the command still running.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This is Python {sys.version.split()[0]}. Run it with Python 3.11 or later.")
    if not arguments or arguments[0] not in COMMANDS:
        sys.exit(__doc__)
    extra, module = COMMANDS[arguments[0]]
    os.chdir(ROOT)
    install(extra)
    hand_over([str(PYTHON), "-m", *module, *arguments[1:]])


if __name__ == "__main__":
    main(sys.argv[1:])
