"""Time every feature beside an earlier commit: `python -m benchmarks.everything [COMMIT]`."""

import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.browser.harness import find_chromium, launch_chromium, start_lab

ROOT = Path(__file__).parents[1]
GAMES = ["royal-cotillion", "klondike"]
CELL = """
from cotillion_widget import CardTable
from benchmarks.features import branched
game = branched({rules!r}, {lines})
game.goto(0)
CardTable(game)
"""
TIMED = """async button => {
    const root = document.querySelector(".cotillion"), start = performance.now();
    const changed = new Promise(done =>
        new MutationObserver(done).observe(root, { attributeFilter: ["data-step"] }));
    [...root.querySelectorAll("button")].find(el => el.textContent.trim() == button).click();
    await changed;
    return (performance.now() - start) / 1000;
}"""


def in_python(tree: Path, rules: str, size: int) -> dict[str, float]:
    """Return the seconds of each feature, in a process of its own."""
    command = [sys.executable, "-m", "benchmarks.features", rules, str(size)]
    found: dict[str, float] = json.loads(subprocess.check_output(command, cwd=tree))
    return found


def in_a_browser(rules: str, size: int) -> dict[str, float]:
    """Return the median seconds from a press to the changed page, in JupyterLab."""
    chromium = find_chromium() or sys.exit("Chromium was not found.")
    with (
        tempfile.TemporaryDirectory() as folder,
        launch_chromium(chromium) as browser,
        start_lab(browser, Path(folder)) as lab,
    ):
        notebook = lab.open(CELL.format(rules=rules, lines=100 * size), width=1366, height=650)
        table = notebook.table()

        def median(button: str) -> float:
            times = []
            for _ in range(11):
                table.root.page.wait_for_timeout(500)
                times.append(table.root.page.evaluate(TIMED, button))
            return float(statistics.median(times))

        found = {"Redo: browser": median("Redo")}
        table.button("Moves").click()
        return found | {"Redo, with Moves open: browser": median("Redo")}


def spelt(seconds: float | None) -> str:
    """Return a time to two or three figures."""
    if seconds is None:
        return ""
    scale, unit = next(
        pair
        for pair in [(1, "s"), (1e3, "ms"), (1e6, "µs")]
        if pair[0] * seconds >= 1 or pair[0] > 1e3
    )
    return f"{seconds * scale:.{int(seconds * scale < 10)}f} {unit}"


def cells(
    name: str, usual: dict[str, float], large: dict[str, float], old: dict[str, float]
) -> str:
    """Return a feature's times at both sizes, and its gain on the earlier commit at the larger."""
    gain = f"{old[name] / large[name]:.1f}" if name in old else ""
    return f"{spelt(usual.get(name))} | {spelt(large.get(name))} | {gain}"


def main() -> None:
    """Print the manual's table, for a game of each family."""
    commit = sys.argv[1] if sys.argv[1:] else "5ce1d0c"
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit, "cotillion_widget"], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        shutil.copytree(ROOT / "benchmarks", Path(folder) / "benchmarks")
        columns = []
        for rules in GAMES:
            runs = []
            for tree, size in [(ROOT, 1), (ROOT, 10), (Path(folder), 10)]:
                os.environ["PYTHONPATH"] = str(tree)  # For the kernel too.
                runs.append(in_python(tree, rules, size) | in_a_browser(rules, size))
            columns.append(runs)
    headings = [f"{rules} | Ten times | Gain on {commit}" for rules in GAMES]
    print(f"| Feature | {' | '.join(headings)} |\n{'|---' * 7}|")
    for name in columns[-1][0]:
        print(f"| {name} | {' | '.join(cells(name, *runs) for runs in columns)} |")


if __name__ == "__main__":
    main()
