"""Click to updated DOM in JupyterLab, beside a bare counter: `python -m benchmarks.clicks`."""

import statistics
import sys
import tempfile
from pathlib import Path

from cotillion_widget import CardTable, Game
from tests.browser.harness import find_chromium, launch_chromium, start_lab
from tests.browser.harness.table import pile_to_click

CLICKS = 60
PAUSE_MS = 600  # Lets the cards land, so that neither click is timed under the other's load.
CELL = '''
import anywidget, traitlets
from cotillion_widget import CardTable

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.className = button.textContent = "counter";
        button.onclick = () => model.send({});
        model.on("change:count", () => {
            button.textContent = button.dataset.step = model.get("count");
        });
    } }"""
    count = traitlets.Int().tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
display(counter, CardTable("royal-cotillion", seed=1))
'''
START_TIMING = """() => {
    window.times = { cotillion: [], counter: [] };
    let start;
    addEventListener("click", () => start = performance.now(), true);
    for (const name in times) {
        new MutationObserver(() => times[name].push(performance.now() - start))
            .observe(document.querySelector(`.${name}`), { attributeFilter: ["data-step"] });
    }
}"""


def main() -> None:
    """Play greedily, with a click on the counter before each move."""
    chromium = find_chromium() or sys.exit("Chromium was not found.")
    game = Game("royal-cotillion", seed=1)
    with (
        tempfile.TemporaryDirectory() as folder,
        launch_chromium(chromium) as browser,
        start_lab(browser, Path(folder)) as lab,
    ):
        notebook = lab.open(CELL, height=1400)
        notebook.table()
        page = notebook.page
        page.evaluate(START_TIMING)
        while game.step < CLICKS:
            pile = f"[data-pile={pile_to_click(game.legal_moves[0])}]"
            game.play(game.legal_moves[0])
            for button in (".counter", pile):
                # As a person does: point, press, and let go a moment later.
                page.hover(button)
                page.wait_for_timeout(100)
                page.click(button, delay=60)
                page.wait_for_timeout(PAUSE_MS)
        table, counter = map(statistics.median, page.evaluate("times").values())
    print(f"Median of {game.step} clicks: table {table:.1f} ms, counter {counter:.1f} ms")
    print(f"Ratio {table / counter:.2f}")
    state = CardTable().get_state()
    size = len((state["_esm"] + state["_css"] + state["_art"]).encode())
    print(f"Script, CSS and art: {size:,} bytes")


if __name__ == "__main__":
    main()
