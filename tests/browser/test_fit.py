"""The whole table is in sight, whatever the window."""

import pytest
from playwright.sync_api import expect

from cotillion_widget import GAMES, Game
from tests.browser.players import PANELS, table_cell
from tests.marks import only_for_a_release

pytestmark = pytest.mark.slow

# The window, whether the file browser shows, and the least width of a card.
WINDOWS = [
    (1280, 610, True, 50),
    (1100, 610, True, 50),
    (1100, 1000, True, 50),
    (1024, 700, True, 45),
    (1366, 650, False, 70),
    (1920, 950, True, 100),
    (2560, 1300, True, 120),
    (390, 844, False, 34),
    (844, 390, False, 34),
]
OUT_OF_SIGHT = """(root, selector) => {
    const pane = root.closest(".jp-WindowedPanel-outer");
    const frames = [root, pane].map(el => el.getBoundingClientRect());
    return [...root.querySelectorAll(selector)].filter(el => {
        const box = el.getBoundingClientRect();
        const spills = el.matches(".ct-button") && el.scrollWidth > el.clientWidth + 1;
        return box.width && (spills || frames.some(frame =>
            box.left < frame.left - 1 || box.right > frame.right + 1
            || box.top < frame.top - 1 || box.bottom > frame.bottom + 1));
    }).map(el => el.outerHTML.slice(0, 90));
}"""
COVERED = """root => [...root.querySelectorAll("button, input")].filter(el => {
    const { x, y, width, height } = el.getBoundingClientRect();
    return width && !el.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map(el => el.outerHTML.slice(0, 90))"""
EVERYTHING = "button, input, .ct-card, .ct-badge, .ct-advice, .ct-facts"


def overlap(one, other):
    a, b = one.bounding_box(), other.bounding_box()
    return all(
        a[edge] < b[edge] + b[size] and b[edge] < a[edge] + a[size]
        for edge, size in [("x", "width"), ("y", "height")]
    )


def least_for(rules, width, least):
    """Cards are smaller where ten columns share a phone, or piles lie above the columns."""
    if width < 400 and rules.columns:
        return 30 if rules.columns < 10 else 25
    return 0.85 * least if rules.cells or (rules.columns and rules.decks > 1) else least


def card_width(table):
    table.show()
    return table.pile("f1").bounding_box()["width"]


@pytest.mark.parametrize(
    ("width", "height", "sidebar", "least"), only_for_a_release(WINDOWS, but=WINDOWS[::4])
)
def test_every_game_and_panel_shows_whole(lab, width, height, sidebar, least):
    nb = lab.open(table_cell(), width=width, height=height)
    if sidebar:
        nb.open_sidebar()
    table = nb.table()
    for key, rules in GAMES.items():
        draws = min(5 if rules.deal_to_columns else 12, len(Game(rules).position["stock"]))
        nb.value(f"table.new_game({key!r}, 123456789) or table.draw({draws})")
        table.expect_game(rules.name)
        table.expect_step(draws)
        table.button("Hint").click()
        expect(table.root.locator("[data-hint=from]")).to_have_count(1)
        assert card_width(table) >= least_for(rules, width, least)
        assert table.root.evaluate(OUT_OF_SIGHT, EVERYTHING) == []
        assert table.root.evaluate(COVERED) == []
        cards = table.root.locator(".ct-pile").all()
        assert not any(overlap(table.root.locator(".ct-advice"), card) for card in cards[:2])
    for name in PANELS:
        panel = table.open(name)
        table.show()
        assert table.root.evaluate(OUT_OF_SIGHT, "[data-panel], .ct-panel > * > .ct-quiet") == []
        assert panel.bounding_box()["height"] > 100
        if width >= (1366 if name in ("Moves", "Menu", "Save", "Options") else 2560):
            assert not overlap(panel, table.root.locator(".ct-floor"))
        table.button("Close").click()


def test_at_rest_there_are_at_most_12_controls_and_no_idle_figure(lab):
    table = lab.open(table_cell()).table()
    controls = table.root.locator(":is(button, input, select):not([data-pile]):visible")
    assert controls.count() <= 12
    for name in ("Undo", "Redo", "Hint", "Draw until a card fits", "New deal", "Moves", "Help"):
        expect(table.button(name)).to_be_visible()
    expect(table.slider).to_be_visible()
    assert "redeal" not in table.root.inner_text().lower()


def test_a_foundations_tab_covers_no_card(lab):
    table = lab.open(table_cell()).table()
    table.show()
    tab = table.root.locator("[data-name=f2] [data-needs]")
    assert not any(overlap(tab, table.pile(name)) for name in ("f1", "f2", "f3"))


def test_the_card_width_can_be_chosen_and_given_back(lab):
    nb = lab.open(table_cell(card_width=90), width=1366, height=650)
    table = nb.table()
    assert card_width(table) == pytest.approx(90, abs=1)
    nb.value("setattr(table, 'card_width', 40) or table.draw()")
    table.expect_step(1)
    assert card_width(table) == pytest.approx(40, abs=1)
    nb.value("setattr(table, 'card_width', None) or table.draw()")
    table.expect_step(2)
    assert 70 < card_width(table) < 80


def test_full_screen_takes_the_whole_window_and_gives_it_back(lab):
    table = lab.open(table_cell(), width=1366, height=650).table()
    before = card_width(table)
    table.button("Full screen").click()
    expect(table.button("Full screen")).to_have_attribute("aria-pressed", "true")
    assert card_width(table) > before + 12
    table.click_move("t1")
    table.button("Full screen").click()
    expect(table.button("Full screen")).to_have_attribute("aria-pressed", "false")
    assert card_width(table) == before


@pytest.mark.parametrize("height", [664, 844])
def test_on_a_phone_the_cards_fill_the_width(lab, height):
    nb = lab.open(table_cell(), width=390, height=height)
    table = nb.table()
    for key, rules in GAMES.items():
        nb.value(f"table.new_game({key!r})")
        table.expect_game(rules.name)
        assert card_width(table) >= least_for(rules, 390, 31)
        floor = table.root.locator(".ct-floor").bounding_box()
        assert floor["width"] > 0.85 * table.root.bounding_box()["width"], key
        assert table.root.evaluate(OUT_OF_SIGHT, EVERYTHING) == []


def test_tables_side_by_side_are_no_taller_than_their_cards_need(lab):
    cell = "import ipywidgets\nipywidgets.HBox([CardTable('klondike'), CardTable('klondike')])"
    nb = lab.open(f"from cotillion_widget import *\n{cell}", width=1400, height=950)
    nb.open_sidebar()
    table = nb.table()
    table.expect_size_to_settle()
    floor = table.root.locator(".ct-floor").bounding_box()
    assert table.root.bounding_box()["height"] <= floor["height"] + 165 < 680


def test_a_new_table_brings_its_stock_and_undo_into_view(lab):
    nb = lab.open("\n" * 8 + table_cell(), width=1366, height=650)
    table = nb.table()
    for control in (table.pile("stock"), table.button("Undo")):
        expect(control).to_be_in_viewport(ratio=1)


def test_a_table_inside_interact_leaves_its_slider_in_view(lab):
    cell = "import ipywidgets as w\nw.interact(lambda seed: CardTable(seed=seed), seed=(0, 9))"
    nb = lab.open(f"from cotillion_widget import *\n{cell}", width=1366, height=650)
    nb.table().heights(0.5)
    expect(nb.page.locator(".widget-slider")).to_be_in_viewport(ratio=1)
