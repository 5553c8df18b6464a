"""Set up .venv beside this file, then play, test, or build a JupyterLite site.

usage: python run.py play [JupyterLab arguments]
       python run.py test [pytest arguments]
       python run.py site [--out FOLDER] [--pyodide FOLDER]
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
OLDEST_PYTHON = (3, 11)

LAB = [
    "jupyterlab",
    "--ip=127.0.0.1",
    "--allow-root",
    "--log-level=WARN",
    # tools/lab/overrides.json turns off the news prompt, which would cover the table's buttons.
    "--LabApp.app_settings_dir=tools/lab",
    "--LabApp.default_url=/lab/tree/examples/01-play.ipynb",
]
QUICK = "not slow and not release"
# Each command's environment, its extra in pyproject.toml, and the module that it runs.
# The site has an environment of its own, since it takes in every Jupyter extension there.
COMMANDS = {
    "play": (".venv", "lab", LAB),
    "test": (".venv", "test", ["pytest", "--numprocesses=3", "--dist=worksteal", "-m", QUICK]),
    "site": (".venv-site", "site", ["tools.site"]),
}


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    return subprocess.run(command, capture_output=quiet).returncode == 0


def make_venv(venv: Path, python: Path) -> None:
    """Make the environment, unless one with a working pip is there."""
    if python.exists() and succeeds(python, "-m", "pip", "--version", quiet=True):
        return
    if not succeeds(sys.executable, "-m", "venv", "--clear", venv):
        sys.exit(
            f"Could not make {venv}. Debian and Ubuntu ship part of Python separately: "
            "there, run `sudo apt install python3-venv` and try again."
        )


def install(venv: Path, python: Path, extra: str) -> None:
    """Install the project, unless that was done in this folder from this pyproject.toml."""
    stamp = venv / f"installed-{extra}"
    wanted = os.fsencode(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if python.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {venv}. The first time takes a few minutes.", flush=True)
    make_venv(venv, python)
    pip_install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds(python, *pip_install, "--editable", f".[{extra}]"):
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
    name, extra, module = COMMANDS[arguments[0]]
    python = ROOT / name / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    os.chdir(ROOT)
    install(ROOT / name, python, extra)
    hand_over([str(python), "-m", *module, *arguments[1:]])


if __name__ == "__main__":
    main(sys.argv[1:])
