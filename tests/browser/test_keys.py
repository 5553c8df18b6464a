"""The table and its host share the keyboard."""

from playwright.sync_api import expect

from tests.browser.players import table_cell

CONTROL = 2


def test_chords_that_the_table_does_not_use_reach_the_host(lab):
    nb = lab.open(table_cell(then="table.draw()"))
    table, keys = nb.table(), nb.page.keyboard
    table.click_move("draw")
    with nb.page.expect_response(
        lambda response: response.request.method == "PUT" and nb.path.name in response.url
    ):
        keys.press("Control+s")
    assert "CardTable" in nb.path.read_text("utf-8")
    nb.value("globals().update(first=table)")
    keys.press("Shift+Enter")
    table.expect_step(1)
    assert nb.value("first is not table and first.step") == 2


def test_keys_work_on_layouts_with_other_alphabets_or_places(lab):
    nb = lab.open(table_cell())
    table, browser = nb.table(), nb.page.context.new_cdp_session(nb.page)
    table.pile("stock").focus()
    for key, code, modifiers, step in [
        ("\N{CYRILLIC SMALL LETTER VE}", "KeyD", 0, 1),
        ("\N{GREEK SMALL LETTER DELTA}", "KeyD", 0, 2),
        ("\N{CYRILLIC SMALL LETTER YA}", "KeyZ", CONTROL, 1),
        ("z", "KeyW", 0, 0),  # French
        ("d", "KeyH", 0, 1),  # Dvorak
    ]:
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        browser.send("Input.dispatchKeyEvent", event)
        table.expect_step(step)


def test_after_drawing_by_key_enter_plays_the_card_and_not_the_last_button(lab):
    nb = lab.open(table_cell("contradance", 85))
    table, keys = nb.table(), nb.page.keyboard
    table.button("New deal").click()
    nb.value("table.new_game(seed=85)")
    expect(table.root.get_by_text("Seed 85", exact=True)).to_be_visible()
    keys.type("dd")
    table.expect_step(2)
    keys.press("Enter")
    table.expect_step(3)
    assert nb.value("table.seed, table.moves[-1].source") == [85, "waste"]
