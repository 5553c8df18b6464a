"""Scripts, each run in a process of its own, with the real scheduler."""

import os
import re
import subprocess
import sys
from pathlib import Path

DEADLINE = 240
OUR_WARNING = re.compile(r"cotillion_widget.*\.py:\d+: \w*Warning")


def run_script(code, folder, *arguments):
    """Return what a script prints. It must exit in time, with success and no complaint."""
    script = folder / "script.py"
    script.write_text(code, "utf-8")
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-W", "default::DeprecationWarning", script, *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        capture_output=True,
        encoding="utf-8",
        timeout=DEADLINE,
    )
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    assert not OUR_WARNING.search(done.stderr), done.stderr
    return done.stdout
