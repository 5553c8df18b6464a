"""Click to updated DOM in JupyterLab, beside a bare counter: `python -m benchmarks.clicks`."""

import statistics
import sys
import tempfile
from pathlib import Path

from cotillion_widget import CardTable, Game
from tests.browser.harness import find_chromium, launch_chromium, start_lab
from tests.browser.harness.delay import delay_messages
from tests.browser.harness.lab import Lab
from tests.browser.harness.table import pile_to_click

CLICKS = 60
DELAYS_MS = (0, 200)  # Added to each round trip.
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
    window.times = { moving: [], answered: [], counter: [] };
    const watched = {
        moving: [".cotillion", "data-card"],
        answered: [".cotillion", "data-step"],
        counter: [".counter", "data-step"],
    };
    let start;
    addEventListener("pointerup", () => start = { at: performance.now() }, true);
    for (const [name, [selector, attribute]] of Object.entries(watched)) {
        new MutationObserver(() => start[name] ??= times[name].push(performance.now() - start.at))
            .observe(document.querySelector(selector), {
                attributeFilter: [attribute], subtree: true,
            });
    }
}"""


def timed_clicks(lab: Lab, delay_ms: int) -> list[float]:
    """Play greedily, with a click on the counter before each move. Return the median times."""
    game, notebook = Game("royal-cotillion", seed=1), lab.open(CELL, height=1400)
    notebook.table()
    page = notebook.page
    if delay_ms:
        delay_messages(page, delay_ms, delay_ms)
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
    return list(map(statistics.median, page.evaluate("times").values()))


def main() -> None:
    """Print the manual's table."""
    chromium = find_chromium() or sys.exit("Chromium was not found.")
    print("| Delay | The card starts to move | Python has answered | The counter changes |")
    with (
        tempfile.TemporaryDirectory() as folder,
        launch_chromium(chromium) as browser,
        start_lab(browser, Path(folder)) as lab,
    ):
        for delay_ms in DELAYS_MS:
            cells = [f"{median:.1f} ms" for median in timed_clicks(lab, delay_ms)]
            print(f"| {delay_ms} ms | {' | '.join(cells)} |", flush=True)
    state = CardTable().get_state()
    size = len((state["_esm"] + state["_css"] + state["_art"]).encode())
    print(f"Script, CSS and art: {size:,} bytes")


if __name__ == "__main__":
    main()
