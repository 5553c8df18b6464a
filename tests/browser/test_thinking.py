"""Labelled marks and slides, in JupyterLab."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from cotillion_widget import Game, Mark
from tests.browser.players import table_cell
from tests.manual import recipe

pytestmark = pytest.mark.slow

ROUTES = [f"c{column}>t{cell}" for column in range(1, 6) for cell in range(1, 5)]
MARKS = {route: Mark(label=f"<b>{n}", weight=n / 20) for n, route in enumerate(ROUTES)}
BOXES = "plates => plates.map(plate => plate.getBoundingClientRect().toJSON())"
PLACES = "plates => plates.map(plate => [plate.textContent, plate.getAttribute('transform')])"


def from_the_first(places):
    points = {text: [*map(float, re.findall(r"[\d.]+", where))] for text, where in places}
    x0, y0 = points["<b>19"]
    return [part for _, (x, y) in sorted(points.items()) for part in (x - x0, y - y0)]


def test_twenty_labels_are_text_and_lie_apart_as_they_do_in_the_picture(lab):
    table = lab.open(table_cell("freecell", 1, f"table.marks = {MARKS!r}")).table()
    table.show()
    plates = table.root.locator(".ct-label")
    for a, b in combinations(plates.locator("rect").evaluate_all(BOXES), 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 3
    picture = ElementTree.fromstring(Game("freecell", 1).to_svg(marks=MARKS))
    drawn = [
        (group[1].text, group.get("transform"))
        for group in picture.iter()
        if len(group) == 2 and (group[1].text or "").startswith("<b>")
    ]
    assert len(drawn) == 20
    assert from_the_first(plates.evaluate_all(PLACES)) == pytest.approx(
        from_the_first(drawn), abs=2
    )


def test_a_search_is_stepped_through_and_plays_by_itself(lab):
    nb = lab.open(recipe("Step through a search"))
    table, slides = nb.table(), nb.value("[(text, len(marks)) for _, text, marks in slides]")
    expect(table.button("Moves")).to_be_hidden()
    for step, (text, marks) in enumerate(slides[:3]):
        table.expect_step(step)
        expect(table.root.locator(".ct-message")).to_have_text(text)
        expect(table.root.locator("[data-mark]")).to_have_count(marks)
        table.button("Redo").click()
    table.button("Play").click()
    expect(table.root).to_have_attribute("data-step", re.compile(r"[5-9]|\d\d"))
    table.button("Pause").click()
    expect(table.button("Play")).to_be_visible()

    nb.run("replay(slides, step=-3, card_width=40, autoplay=True)")
    small = nb.table(1)
    small.show()
    small.expect_step(len(slides) - 1)
    assert small.pile("f1").bounding_box()["width"] == pytest.approx(40, abs=1)
    expect(small.root.locator(".ct-outcome")).to_be_hidden()
