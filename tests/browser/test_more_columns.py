"""FreeCell, Spider, Yukon and Forty Thieves, by keys and by finger."""

import pytest
from playwright.sync_api import expect

from cotillion_widget import Game
from cotillion_widget.picture.geometry import CARD_WIDTH, LEAST_STEP
from tests.browser.harness.hands import Mouse
from tests.browser.players import table_cell
from tests.browser.test_fit import EVERYTHING, OUT_OF_SIGHT

pytestmark = pytest.mark.slow

NAMES = ["freecell", "spider", "yukon", "forty-thieves"]


def some_moves(name, count):
    game = Game(name, 5)
    for _ in range(count):
        game.play(game.legal_moves[0])
    return game.moves


def test_each_game_is_played_by_keys(lab):
    nb = lab.open(table_cell(), width=1366, height=650)
    table, keys = nb.table(), nb.page.keyboard
    focus = table.root.locator(":focus")
    for name in NAMES:
        nb.value(f"table.new_game({name!r}, 5)")
        table.expect_game(Game(name).rules.name)
        for step, move in enumerate(moves := some_moves(name, 12), 1):
            table.pile(move.source).focus()
            if ">" in move:
                for _ in range(move.count - 1):
                    keys.press("ArrowUp")
                keys.press("m")
                for _ in range(20):
                    if focus.get_attribute("data-pile") != move.target:
                        keys.press("n")
            keys.press("Enter" if ">" in move else "t")
            table.expect_step(step)
        assert nb.value("table.moves") == list(moves)


def test_each_game_is_played_by_finger_on_a_phone(lab):
    nb = lab.open(table_cell(), width=390, height=844, touch=True)
    table, finger = nb.table(), Mouse(nb.page, is_finger=True)
    for name in NAMES:
        nb.value(f"table.new_game({name!r}, 5)")
        table.expect_game((game := Game(name, 5)).rules.name)
        for move in some_moves(name, 8):
            table.show()
            height = len(game.position[move.source]) - move.count
            if move == "draw":
                finger.click(table.centre("stock"))
            elif move.count == 1:
                finger.drag(table.centre(move.source), table.centre(move.target))
            else:
                finger.drag(table.edge(move.source, height), table.centre(move.target))
            game.play(move)
            table.expect_step(game.step)
        assert nb.value("table.moves") == list(game.moves)
        assert table.root.bounding_box()["height"] > 550


TWINS = """
from collections import Counter
from cotillion_widget import *
piles = {"c1": "7S 2H 7S 3H " * 2 + "KS QS JS TS 9S 8H 7H 6H 5H 4H AH " * 2, "c2": "8S", "c3": "8S"}
cards = Counter([rank + suit for suit in "SH" for rank in "A23456789TJQK"] * 4)
piles["stock"] = list((cards - Counter(" ".join(piles.values()).split())).elements())
table = CardTable(Position.from_piles("spider", piles, lift="any"))
table
"""


def test_a_column_of_thirty_shows_every_rank_and_each_copy_of_a_card_is_its_own(lab):
    nb = lab.open(TWINS, width=1366, height=650)
    table = nb.table()
    table.show()
    assert table.root.evaluate(OUT_OF_SIGHT, EVERYTHING) == []
    boxes = [card.bounding_box() for card in table.root.locator("[data-name=c1] .ct-card").all()]
    step, width = boxes[1]["y"] - boxes[0]["y"], boxes[0]["width"]
    assert len(boxes) == 30
    assert step * CARD_WIDTH / width > LEAST_STEP - 0.5
    assert width > 38
    nb.page.mouse.click(*table.edge("c1", 2))
    table.expect_step(1)
    assert nb.value("table.moves") == ["c1>c2:28"]


def test_the_chooser_groups_the_games_and_offers_spiders_suits(lab):
    nb = lab.open(table_cell(), width=1366, height=650)
    table = nb.table()
    games = table.open("Games")
    expect(games.locator(".ct-tiles > i")).to_have_text(["Cotillions", "With columns"])
    expect(games.get_by_label("Suits")).to_be_hidden()
    games.get_by_text("Spider").click()
    games.get_by_label("Suits").select_option("1")
    table.button("Deal").click()
    expect(table.root.locator(".ct-facts")).to_contain_text("1 suit")
    assert nb.value("table.rules.suits") == 1


def test_without_a_stock_the_shortcut_sends_safe_cards_home(lab):
    nb = lab.open(table_cell("yukon"))
    table = nb.table()
    expect(table.pile("stock")).to_have_count(0)
    table.button("Send safe cards home").click()
    table.expect_card("f2", "AH")
    table.pile("c2").focus()
    nb.page.keyboard.press("f")
    table.expect_message("No card is safe")
