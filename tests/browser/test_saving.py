"""Keeping and sharing a game from the table."""

import pytest
from playwright.sync_api import expect

from cotillion_widget import Game
from tests.browser.players import PLAY_OUT, table_cell
from tests.games import whole

pytestmark = pytest.mark.slow


def test_a_game_carries_on_after_a_restart_with_undo_intact(lab, tmp_path):
    cell = table_cell(autosave=str(tmp_path / "game.json"))
    nb = lab.open(cell, height=2000)
    for move in ("t1", "r2", "draw"):
        nb.table().click_move(move)
    nb.restart_kernel()
    nb.run(cell)
    table = nb.table(1)
    table.expect_step(3)
    table.expect_card("f3", "3C")
    table.button("Undo").click()
    table.button("Undo").click()
    table.expect_card("r2", "3C")


def test_a_failed_write_shows_on_the_table(lab, tmp_path):
    folder = tmp_path / "saves"
    table = lab.open(table_cell(autosave=str(folder / "game.json"))).table()
    folder.write_text("A file is in the way.")
    table.click_move("draw")
    table.expect_message("Not saved to game.json")


def test_a_record_is_downloaded_and_opened(lab, tmp_path):
    nb = lab.open(table_cell(then="table.play('3S 3C'); table.undo()"))
    table = nb.table()
    table.open("Save")
    with nb.page.expect_download() as download:
        table.button("Download this game").click()
    assert download.value.suggested_filename == "royal-cotillion-1.json"
    assert whole(Game.load(download.value.path())) == whole(
        Game.from_json(nb.value("table.game.to_json()"))
    )

    def open_file(data):
        (tmp_path / "game.json").write_bytes(data)
        with nb.page.expect_file_chooser() as chooser:
            table.button("Open a saved game").click()
        chooser.value.set_files(tmp_path / "game.json")

    name = "<img src=x onerror=alert(1)>"
    record = Game("contradance", 5, name=name).to_json()
    for data, cause in [(record[:200].encode(), "truncated"), (b" " * 10_000_001, "10 MB")]:
        open_file(data)
        table.expect_message(cause)
        assert nb.value("table.seed, table.step") == [1, 1]
    open_file(record.encode("utf-16"))
    table.expect_step(0)
    table.button("Help").click()
    expect(table.root.locator("strong").last).to_have_text("Playing")
    expect(table.root.locator("[data-panel]")).to_contain_text(name)
    expect(table.root.locator("img")).to_have_count(0)
    table.open("Games")
    table.button("Previous game").click()
    table.expect_step(1)


def copied_table(nb):
    nb.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table = nb.table()
    table.open("Save")
    table.button("Copy as Python").click()
    table.expect_message("Copied")
    names = {}
    exec(nb.page.evaluate("navigator.clipboard.readText()"), names)
    return names["table"]


def test_a_puzzle_is_copied_with_its_prompt_and_has_it_in_its_picture(lab):
    prompt = 'Win "this" \\ one.\nNow ♠'
    copy = copied_table(lab.open(table_cell(puzzle=prompt)))
    assert copy.puzzle == prompt
    assert "Now ♠" in copy.game.to_svg()


def test_a_seeded_game_is_copied_after_the_kernel_has_died(lab):
    nb = lab.open(table_cell(then="table.play('3S'); table.draw(60); table.undo(2)", redeals=1))
    nb.table().expect_step(59)
    nb.restart_kernel()
    copy = copied_table(nb)
    assert (copy.seed, copy.rules.redeals, copy.step) == (1, 1, 59)
    assert copy.moves == ("t1>f1",) + ("draw",) * 60


def test_a_game_from_a_position_is_copied_after_the_kernel_has_died(lab):
    nb = lab.open(table_cell(then="table.new_game(table.position.after('3S')); table.draw()"))
    nb.table().expect_step(1)
    nb.restart_kernel()
    assert copied_table(nb).position == Game(seed=1).position.after("3S").after("draw")


def test_a_win_shows_the_streak_and_statistics_reopens_a_past_game(lab):
    nb = lab.open(table_cell(then=f"{PLAY_OUT}\ntable.new_game(seed=2)"))
    table = nb.table()
    nb.run(PLAY_OUT)
    expect(table.root).to_contain_text("Streak: 2 wins.")
    panel = table.open("Statistics")
    expect(panel.get_by_role("cell")).to_have_text(["Royal Cotillion", *"22222"])
    panel.get_by_role("button", name="Seed 1").click()
    table.expect_step(132)
    assert nb.value("table.seed, len(table.games)") == [1, 2]


def test_a_display_choice_is_remembered_unless_the_cell_makes_it(lab):
    nb = lab.open(table_cell(), width=900, height=2400)
    nb.table().open("Options").get_by_label("Four-colour deck").check()
    nb.restart_kernel()
    for index, options in [(1, {}), (2, {"four_colour": False})]:
        nb.run(table_cell(**options))
        nb.table(index).click_move("draw")
        assert nb.value("table.four_colour") == (not options)


def test_three_games_and_a_note_are_each_found_once_after_a_restart(lab, tmp_path):
    cell = table_cell(autosave=str(tmp_path / "game.json"))
    nb = lab.open(cell, height=2000)
    table = nb.table()
    nb.run(f"{PLAY_OUT}\ntable.undo()\ntable.new_game(seed=2)\n{PLAY_OUT}")
    table.button("Deal another").click()
    table.expect_step(0)
    table.click_move("draw")
    table.open("Notes").get_by_label("Comment").fill("A poor start")
    table.button("Close").click()
    table.click_move("draw")
    nb.restart_kernel()
    nb.run(cell)
    table = nb.table(1)
    panel = table.open("Statistics")
    expect(panel.get_by_role("cell")).to_have_text(["Royal Cotillion", *"32222"])
    expect(panel.get_by_role("button", name="Royal Cotillion")).to_have_count(3)
    table.button("Undo").click()
    expect(table.root).to_contain_text("A poor start")
    panel.get_by_role("button", name="Seed 2", exact=False).last.click()
    expect(table.root).to_contain_text("You won!")
    assert nb.value("table.seed, table.stats.played") == [2, 3]
    expect(table.root).not_to_contain_text("Streak")


def test_statistics_follows_the_play_and_says_nothing_without_a_kernel(lab):
    nb = lab.open(table_cell(then="table.draw()"), width=1600)
    table = nb.table()
    panel = table.open("Statistics")
    expect(panel).to_contain_text("Score 8")
    nb.value("table.play('3S')")
    expect(panel).to_contain_text("Score 9")
    nb.run("CardTable(table.game)")
    nb.restart_kernel()
    expect(nb.table(1).open("Statistics").get_by_text("Each game that you play")).to_be_hidden()


def test_two_cells_on_one_autosave_survive_a_restart_and_a_download(lab, tmp_path):
    path = str(tmp_path / "game.json")
    seeded = table_cell(autosave=path)
    klondike = f"from cotillion_widget import *\nCardTable('klondike', autosave={path!r})"
    nb = lab.open(seeded, height=4000)
    nb.run(klondike)
    first, second = nb.table(0), nb.table(1)
    nb.run(PLAY_OUT)
    first.button("Deal another").click()
    first.expect_step(0)
    first.click_move("draw")
    first.open("Save")
    with nb.page.expect_download() as download:
        first.button("Download this game").click()
    first.button("Close").click()
    first.open("Notes").get_by_label("Comment").fill("After the download")
    first.button("Close").click()
    first.click_move("draw")
    for _ in range(3):
        second.click_move("draw")

    nb.restart_kernel()
    nb.run(seeded)
    nb.run(klondike)
    first, second = nb.table(2), nb.table(3)
    first.expect_step(2)
    second.expect_step(3)
    second.open("Save")
    with nb.page.expect_file_chooser() as chooser:
        second.button("Open a saved game").click()
    chooser.value.set_files(download.value.path())
    second.expect_game("Royal Cotillion")
    expect(second.root).to_contain_text("After the download")
    panel = second.open("Statistics")
    figures = ["Royal Cotillion", *"21111", "Klondike", *"10000", "All games", *"31101"]
    expect(panel.get_by_role("cell")).to_have_text(figures)
    expect(panel.get_by_role("button", name="Seed")).to_have_count(3)
