"""Choosing a game and its cards."""

from playwright.sync_api import expect

from tests.browser.players import table_cell


def test_only_deal_replaces_the_game(lab):
    nb = lab.open(table_cell())
    table, keys = nb.table(), nb.page.keyboard
    chooser = table.open("Games")
    expect(chooser.get_by_role("radio")).to_have_count(11)
    expect(chooser.locator("label:has(svg)").first).to_contain_text("% won")
    keys.press("ArrowDown")
    expect(chooser.get_by_role("radio", name="Contradance")).to_be_checked()
    expect(chooser.get_by_label("Redeals")).to_have_value("1")
    assert nb.value("table.rules.name, table.seed") == ["Royal Cotillion", 1]
    keys.press("Enter")
    table.expect_game("Contradance")
    expect(chooser).to_be_hidden()


def test_a_bad_seed_keeps_the_chooser_open_and_new_deal_deals_a_good_one(lab):
    nb = lab.open(table_cell(then="table.draw(5)"))
    table = nb.table()
    seed = table.open("Games").get_by_label("Seed")
    seed.fill("<b>")
    seed.press("Enter")
    table.expect_message("not '<b>'")
    seed.fill(" 4,242")
    table.button("New deal").click()
    expect(table.root.get_by_text("Seed 4242", exact=True)).to_be_visible()
    assert nb.value("table.seed") == 4242
    expect(table.root.get_by_role("button", name="Back to step")).to_be_hidden()


def test_other_redeals_keep_the_cards_and_the_daily_deal_is_todays(lab):
    nb = lab.open(table_cell("contradance", 7))
    table = nb.table()
    table.open("Games").get_by_label("Redeals").select_option("2")
    table.button("Deal").click()
    expect(table.root).to_contain_text("2 redeals left")
    assert nb.value("table.rules.name, table.rules.redeals, table.seed") == ["Contradance", 2, 7]
    table.open("Games").get_by_label("Daily deal").check()
    table.button("Deal").click()
    expect(table.root).to_contain_text("Daily 20")
    assert nb.value("table.rules.redeals") == 2
