"""Time every feature at two sizes: `python -m benchmarks.everything`."""

import json
import os
import statistics
import subprocess
import sys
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


def in_python(rules: str, size: int) -> dict[str, float]:
    """Return the seconds of each feature, in a process of its own."""
    command = [sys.executable, "-m", "benchmarks.features", rules, str(size)]
    found: dict[str, float] = json.loads(subprocess.check_output(command, cwd=ROOT))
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


def main() -> None:
    """Print the manual's table, for a game of each family."""
    os.environ["PYTHONPATH"] = str(ROOT)  # For the kernel.
    columns = [
        in_python(rules, size) | in_a_browser(rules, size) for rules in GAMES for size in (1, 10)
    ]
    print(f"| Feature | {' | '.join(f'{rules} | Ten times' for rules in GAMES)} |\n{'|---' * 5}|")
    for name in columns[-1]:
        print(f"| {name} | {' | '.join(spelt(column.get(name)) for column in columns)} |")


if __name__ == "__main__":
    main()
