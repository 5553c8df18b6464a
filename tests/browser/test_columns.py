"""Double Dot and Klondike, in JupyterLab. test_random_player.py wins each by mouse."""

import re

import pytest
from playwright.sync_api import expect

from cotillion_widget import GAMES, Game, Move
from cotillion_widget.coach.odds import WIN_RATES
from cotillion_widget.engine.laws.families import family_for
from cotillion_widget.picture.geometry import CARD_WIDTH
from tests.browser.harness.hands import Mouse
from tests.browser.players import greedy_line, table_cell
from tests.browser.test_fit import EVERYTHING, OUT_OF_SIGHT
from tests.games import WINNERS
from tests.marks import only_for_a_release

pytestmark = pytest.mark.slow

LONG = """
from cotillion_widget import *
run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H"
piles = {"c7": f"<2C> <3C> <4C> <5C> <6C> <7C> {run}", "c1": "8C", "c2": "9C"}
rest = [r + s for s in "SHCD" for r in "A23456789TJQK" if r + s not in str(piles)]
table = CardTable(Position.from_piles("klondike", piles | {"stock": rest}, draw=3))
table
"""


@pytest.mark.parametrize("name", only_for_a_release(["double-dot", "klondike"], but=["klondike"]))
def test_a_game_is_won_by_keyboard_alone(lab, name):
    nb, game = lab.open(table_cell(name, WINNERS[name])), Game(name, WINNERS[name])
    table, keys = nb.table(), nb.page.keyboard
    focus = table.root.locator(":focus")

    def seek(pile):
        for _ in range(60):
            if focus.get_attribute("data-pile") == pile:
                return
            keys.press("n")
        pytest.fail(f"N never reached {pile}.")

    table.pile("stock").focus()
    for move in map(Move, greedy_line(game.copy())):
        if table.button("Finish").is_visible():
            keys.press("f")
            break
        if ">" in move:
            seek(move.source)
            while "under" in focus.get_attribute("aria-label"):
                keys.press("ArrowDown")
            for _ in range(move.count - 1):
                keys.press("ArrowUp")
            assert (f"under {move.count - 1} card" in focus.get_attribute("aria-label")) == (
                ":" in move
            )
            keys.press("m")
            seek(move.target)
        keys.press("Enter" if ">" in move else "t")
        game.play(move)
        table.expect_step(game.step)
    table.expect_status("won")


def test_a_long_column_fits_and_each_of_its_cards_can_be_clicked_or_dragged(lab):
    nb = lab.open(LONG, width=1366, height=650)
    table, mouse = nb.table(), nb.page.mouse
    table.show()
    assert table.root.evaluate(OUT_OF_SIGHT, EVERYTHING) == []
    expect(table.root.locator("[data-name=c7] [data-face=back]")).to_have_count(6)
    assert "7C" not in nb.value("table.get_state()['_frame']")
    assert table.pile("c7").get_attribute("aria-label").endswith("on king of spades, 6 face down")

    mouse.move(*table.edge("c7", "8H"))
    mouse.down()
    x, y = table.centre("c2")
    mouse.move(x, y + 150, steps=4)
    expect(table.root.locator(".ct-lifted")).to_have_count(7)
    mouse.up()
    table.expect_card("c2", "2H")
    mouse.click(*table.edge("c7", "KS"))
    table.expect_card("c7", "7C")
    assert nb.value("table.moves") == ["c7>c2:7", "c7>c3:5"]
    table.edge("c3", "KS")  # The run has landed, so the next click is no double click.
    box = table.root.locator("[data-name=c7] [data-face=back]").first.bounding_box()
    mouse.click(box["x"] + 20, box["y"] + 3)
    table.expect_message("face-down card")
    table.click_move("draw")
    expect(table.root.locator("[data-name=waste] .ct-card:not([data-buried])")).to_have_count(3)


def test_the_chooser_offers_the_draw_and_autoplay_stops_where_no_progress_is_possible(lab):
    nb = lab.open(table_cell(), width=1366, height=650)
    table = nb.table()
    games = table.open("Games")
    games.get_by_text("Klondike").click()
    games.get_by_label("Draw").select_option("3")
    games.get_by_label("Seed").fill("0")
    table.button("Deal").click()
    table.expect_game("Klondike")
    assert nb.value("table.rules.draw, table.rules.redeals") == [3, None]
    nb.value("table.autoplay(seconds=0)")
    expect(table.root.locator(".ct-outcome")).to_contain_text("No progress", timeout=60_000)
    expect(table.button("Stop")).to_be_hidden()
    table.expect_status("playing")


def test_the_table_closes_up_a_long_column_as_the_picture_does(lab):
    nb = lab.open(LONG, width=1366, height=650)
    table = nb.table()
    table.show()
    boxes = [card.bounding_box() for card in table.root.locator("[data-name=c7] .ct-card").all()]
    drops = [(box["y"] - boxes[0]["y"]) * CARD_WIDTH / box["width"] for box in boxes]
    place = family_for(GAMES["klondike"].replace(draw=3)).wide_layout.places["c7"]
    assert drops == pytest.approx(place.drops(backs=6, size=18), abs=0.5)
    assert drops[-1] - drops[-2] < place.dy


ENDGAME = """
from cotillion_widget import *
piles = {"f1": "AS 2S 3S", "c1": "4H", "c2": "<5C> KH", "c3": "<6C> KD", "c4": "AH", "c5": "KC"}
rest = [r + s for s in "SHCD" for r in "A23456789TJQK" if r + s not in str(piles)]
table = CardTable(Position.from_piles("klondike", piles | {"waste": rest}))
table
"""


def test_a_finger_takes_a_card_back_and_drops_an_ace_on_any_foundation(lab):
    nb = lab.open(ENDGAME, width=390, height=664, touch=True)
    table, finger = nb.table(), Mouse(nb.page, is_finger=True)
    table.show()
    finger.drag(table.centre("f1"), table.centre("c1"))
    table.expect_card("c1", "3S")
    finger.drag(table.centre("c4"), table.centre("f4"))
    table.expect_card("f2", "AH")
    finger.click(table.centre("c7"))
    table.expect_message("More than one card fits")


def test_keys_move_a_lone_king_and_turn_the_waste_over(lab):
    nb = lab.open(ENDGAME)
    nb.table().pile("c5").focus()
    for key in ("m", "ArrowRight", "Enter", "f"):
        nb.page.keyboard.press(key)
    expect(nb.table().pile("stock")).to_have_attribute("aria-label", re.compile("cards"))
    assert nb.value("table.moves[:3]") == ["c5>c6", "redeal", "draw"]


def test_draw_3_is_told_truly_in_moves_and_in_the_chooser(lab):
    table = lab.open(table_cell("klondike", 1, "table.draw(4)", draw=3)).table()
    expect(table.open("Moves")).to_contain_text("Draw 12 cards")
    games = table.open("Games")
    tile = games.locator("label", has_text="Klondike")
    expect(tile).to_contain_text("45% won")
    games.get_by_label("Draw").select_option("1")
    expect(tile).to_contain_text("68% won")
    games.get_by_label("Redeals").select_option("0")
    expect(tile).not_to_contain_text("won")
    (tile := games.locator("label", has_text="Spider")).click()
    for rate, _, suits in WIN_RATES["spider"]:
        games.get_by_label("Suits").select_option(str(suits))
        expect(tile).to_contain_text(f"{rate:.0%} won")
