"""Clean environments, made by the commands that the README gives."""

import os
import re
import subprocess
import venv
from pathlib import Path

ROOT = Path(__file__).parents[1]


def new_python(folder):
    """Make an environment with nothing but pip, and return its Python."""
    venv.create(folder, with_pip=True)
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def pip(python, *arguments):
    command = [python, "-m", "pip", "--disable-pip-version-check", *arguments]
    environment = os.environ | {"PYTHONPATH": ""}
    return subprocess.check_output(command, text=True, env=environment).splitlines()


def installed_with(package, folder):
    """Return a clean Python after the README's `pip install` for a package. Git gives it HEAD."""
    text = (ROOT / "README.md").read_text("utf-8")
    command = re.search(rf"pip install (git\+URL [\w ]*\b{package}\b[\w ]*)", text)[1]
    python = new_python(folder / "environment")
    pip(python, "install", "--no-compile", *command.replace("URL", ROOT.as_uri()).split())
    return python
