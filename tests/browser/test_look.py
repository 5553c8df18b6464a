"""Themes, marks, motion and accessibility."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.players import PANELS, PLAY_OUT, table_cell

pytestmark = pytest.mark.slow

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Holds each card's animation at its start, and notes the pile that it is then over.
RECORD_FLIGHTS = """root => {
    window.flights = [];
    const noted = new WeakSet();
    const meet = (a, b) => Math.hypot(a.left - b.left, a.top - b.top) < 1;
    new MutationObserver(() => {
        for (const card of root.querySelectorAll(".ct-card")) {
            const [glide] = card.getAnimations().filter(a => !(a instanceof CSSTransition));
            if (!glide || noted.has(card)) continue;
            noted.add(card);
            glide.pause();
            const from = [...root.querySelectorAll(".ct-pile")]
                .find(pile => meet(pile.getBoundingClientRect(), card.getBoundingClientRect()));
            const flips = card.firstElementChild.getAnimations().length ? " flips" : "";
            const to = card.closest(".ct-pile").dataset.name;
            flights.push(`${card.dataset.face} ${from?.dataset.name}>${to}${flips}`);
        }
    }).observe(root, { attributeFilter: ["data-step", "data-card"], subtree: true });
}"""


def test_the_art_needs_no_font_and_nothing_remote(lab):
    nb = lab.open("1")
    requests = []
    note = lambda request: requests.append(request.url)  # noqa: E731
    nb.page.on("request", note)
    nb.run(table_cell())
    table = nb.table()
    table.click_move("t1")
    nb.page.remove_listener("request", note)
    assert not set(table.root.text_content()) & set("♠♥♣♦♤♡♧♢")
    expect(table.root.locator("svg text, img")).to_have_count(0)
    assert [url for url in requests if "://127.0.0.1:" not in url] == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_theme_follows_the_host_and_axe_finds_nothing(lab, theme):
    if not AXE.exists():
        pytest.skip("axe-core is not installed. Run `npm ci`.")
    then = "table.play('3S 3C draw'); table.undo(2); table.play('4H draw draw'); table.undo()"
    nb = lab.open(table_cell(then=then, show_names=True), dark=theme == "dark", height=1400)
    table = nb.table()
    expect(table.root).to_have_attribute("data-theme", theme)
    nb.page.evaluate(AXE.read_text("utf-8"))

    def violations():
        return table.root.evaluate("""async root => (await axe.run(root)).violations
            .map(({ id, nodes }) => [id, nodes.map(node => node.failureSummary + node.html)])""")

    table.pile("t2").click()
    table.expect_message("club")
    assert violations() == []
    for panel in PANELS:
        table.open(panel)
        table.show()
        assert violations() == []
    for seed, status in [(1, "won"), (3, "lost")]:
        nb.run(f"table.new_game(seed={seed})\n{PLAY_OUT}")
        table.expect_status(status)
        expect(table.root.locator(".ct-outcome")).to_have_css("opacity", "1")
        assert violations() == []


def test_display_choices_are_traits(lab):
    nb = lab.open(table_cell(theme="dark"))
    table = nb.table()
    expect(table.root).to_have_attribute("data-theme", "dark")
    table.open("Options")
    table.root.get_by_label("Four-colour deck").check()
    expect(table.face("t2", "8C")).to_have_css("color", "rgb(20, 80, 184)")
    assert nb.value("table.four_colour") is True

    shadow = "el => getComputedStyle(el).boxShadow"
    plain = table.face("t2", "8C").evaluate(shadow)
    expect(table.face("t1", "3S")).not_to_have_css("box-shadow", plain)
    needs = table.root.locator("[data-name=f1] [data-needs='3S']")
    expect(needs).to_be_visible()
    nb.run("table.mark_playable = table.show_needs = False\ntable.view_only = True")
    expect(table.face("t1", "3S")).to_have_css("box-shadow", plain)
    expect(needs).to_be_hidden()
    expect(table.button("Hint")).to_be_hidden()
    table.pile("t1").click()
    table.expect_message("view-only")


def test_pointing_marks_the_twin(lab):
    table = lab.open(table_cell()).table()
    table.pile("t4").hover()
    expect(table.root.locator("[data-twin]")).to_have_count(1)
    expect(table.face("r2", "9D")).to_have_attribute("data-twin", "")
    table.pile("t1").hover()
    expect(table.root.locator("[data-twin]")).to_have_count(0)


def test_the_waste_fans_and_spreads_and_help_gives_the_rules(lab):
    table = lab.open(table_cell(then="table.draw(30)", redeals=2)).table()
    expect(table.root.locator("[data-name=waste] .ct-card:not([data-buried])")).to_have_count(8)
    table.open("Waste")
    expect(table.root.get_by_role("img")).to_have_count(30)
    expect(table.root.get_by_role("img").first).to_have_accessible_name("king of diamonds")
    table.button("Help").click()
    expect(table.root).to_contain_text("A game has two redeals in all.")
    expect(table.root).to_contain_text("Go to the next card that fits")


def test_cards_glide_and_flip_without_delaying_input(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    table.root.evaluate(RECORD_FLIGHTS)

    def flights():
        return sorted(nb.page.evaluate("flights.splice(0)"))

    table.click_move("t1")
    assert flights() == ["3S t1>f1", "KD stock>t1 flips", "drawn stock>t1"]
    nb.value("table.draw()")
    table.expect_step(2)
    assert flights() == ["8H stock>waste flips"]
    table.click_move("t3")
    assert flights() == ["4H t3>f6", "8H waste>t3"]
    nb.value("table.undo()")
    table.expect_step(2)
    assert flights() == ["4H f6>t3", "8H t3>waste"]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_kings_and_queens_dance_unless_motion_is_reduced(lab, reduced_motion):
    nb = lab.open(table_cell(), reduced_motion=reduced_motion)
    table = nb.table()
    nb.run(PLAY_OUT)
    expect(table.root.get_by_text("You won!")).to_be_visible()
    faces = table.root.locator(".ct-dancer > *").evaluate_all("all => all.map(c => c.dataset.face)")
    assert sorted(faces) == sorted([rank + suit for rank in "KQ" for suit in "SHCD"] * 2)
    moving = table.root.evaluate("root => root.getAnimations({ subtree: true }).length")
    assert (moving == 0) == reduced_motion


@pytest.mark.parametrize(
    "box",
    [
        "HBox([Button(), table])",
        "VBox([table], layout={'align_items': 'center'})",
        "GridBox([Button(), table], layout={'grid_template_columns': 'auto auto'})",
        "Tab([HBox([VBox([table])])])",
    ],
)
def test_the_table_shows_inside_a_box_of_widgets(lab, box):
    nb = lab.open(f"from ipywidgets import *\n{table_cell()}\n{box}")
    table = nb.table()
    assert 800 < table.root.bounding_box()["width"] < 1280
    table.click_move("t1")


def test_a_dark_theme_that_is_set_on_the_whole_page_is_followed(lab):
    nb = lab.open(table_cell())
    expect(nb.table().root).to_have_attribute("data-theme", "light")
    nb.page.evaluate("document.documentElement.dataset.theme = 'dark'")
    try:
        expect(nb.table().root).to_have_attribute("data-theme", "dark")
    finally:  # The page is used again.
        nb.page.evaluate("delete document.documentElement.dataset.theme")
