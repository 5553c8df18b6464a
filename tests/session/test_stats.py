"""A player's games and figures."""

import pytest
from IPython.core.formatters import DisplayFormatter

from cotillion_widget import CardTable, Game, hint, review, solve
from tests.games import play_greedily
from tests.table.views import View, frame, setting


def figures(stats):
    return stats.played, stats.won, stats.unaided, stats.streak, stats.best_streak


@pytest.mark.parametrize("saved", [False, True])
def test_the_figures_come_from_the_games(saved, tmp_path):
    path = tmp_path / "game.json" if saved else None
    table = CardTable(seed=1, autosave=path)
    assert (figures(table.stats), table.games) == ((0, 0, 0, 0, 0), [table.game])
    play_greedily(table).goto(0)
    for rules, seed in [(None, 2), (None, 99), (None, 3), ("contradance", 85), (None, 144)]:
        table.new_game(rules, seed)
        if seed == 2:
            hint(table)
        if seed != 99:
            play_greedily(table)
    table.new_game("contradance", 0, redeals=2)
    table.draw()
    if saved:
        table.close()
        table = CardTable(autosave=path)
    assert [game.seed for game in table.games] == [1, 2, 3, 85, 144, 0]
    assert figures(table.stats) == (6, 4, 3, 2, 2)
    assert repr(table.stats).splitlines()[1:] == [
        "Royal Cotillion              3    2        1       0            2",
        "Contradance                  2    2        2       2            2",
        "Contradance, 2 redeals       1    0        0       0            0",
        "All games                    6    4        3       2            2",
    ]
    rows = table.stats.to_frame()
    assert (list(rows[rows.won].seed), rows.played_at.notna().all()) == ([1, 2, 85, 144], True)
    table.new_game()
    assert table.stats.streak == 2
    table.draw()
    assert table.stats.streak == 0


@pytest.mark.parametrize(
    "ask",
    [
        solve,
        review,
        lambda table: hint(table.game),
        lambda table: table.autoplay("greedy") or table.stop_autoplay(),
        lambda table: View(table).send("hint"),
        lambda table: View(table).send("outlook"),
    ],
)
def test_help_counts_before_a_win_and_not_after_it(ask):
    table = CardTable(seed=1)
    play_greedily(table).goto(0)
    ask(table)
    table.new_game(seed=2)
    ask(table)
    play_greedily(table)
    assert (table.stats.won, [game.helped for game in table.games]) == (2, [False, True])
    assert Game.from_json(table.game.to_json()).helped


def test_a_game_that_comes_back_counts_once():
    table = CardTable(seed=1)
    first = play_greedily(table.game)
    table.new_game(seed=2)
    table.new_game(Game.from_json(first.to_json()))
    assert table.stats.played == 1
    table.new_game(first)
    view = View(table)
    table.new_game(seed=3)
    table.draw()
    view.look()
    view.send("reopen", key=view.ask("stats")["past"][-1]["key"])
    assert (table.seed, table.stats.played, frame(table)["status"]) == (1, 2, "won")


def test_a_title_reaches_the_page_as_text():
    table = CardTable(seed=1, name="<b>")
    table.draw()
    assert "<td>&lt;b&gt;</td>" in DisplayFormatter().format(table.stats)[0]["text/html"]


def test_a_card_that_comes_back_from_a_foundation_counts_once():
    table = CardTable(Game("klondike", 4))
    while not (backs := [move for move in table.legal_moves if move.source[0] == "f"]):
        table.play(table.legal_moves[0])
    table.play(backs[0])
    table.play(solve(table).moves)
    assert (table.stats.won, list(table.stats.to_frame().score)) == (1, [52])


def won(table, *seeds):
    for seed in seeds:
        table.new_game(seed=seed)
        play_greedily(table)
    return table


@pytest.fixture(params=["in memory", "saved"])
def table(request, tmp_path):
    return CardTable(seed=0, autosave=tmp_path / "game.json" if request.param == "saved" else None)


def test_a_download_of_a_win_is_the_same_win(table):
    view = View(won(table, 1))
    view.open(view.ask("record"))
    table.goto(0)
    table.draw()
    assert (figures(table.stats), len(table.games)) == ((1, 1, 1, 1, 1), 1)


def test_an_older_download_is_the_same_game_at_an_earlier_step(table):
    table.draw()
    download = (view := View(table)).ask("record")
    table.draw()
    view.open(download)
    assert (table.stats.played, len(table.games), table.step, len(table.moves)) == (1, 1, 1, 2)


@pytest.mark.parametrize("moves_since", [0, 1])
def test_an_annotated_download_can_be_reached(table, moves_since):
    table.draw()
    copy = Game.from_json((view := View(table)).ask("record"))
    copy.comment = "added to the file"
    table.draw(moves_since)
    view.open(copy.to_json())
    table.new_game()
    comments = [game.comment for game in table.games if game.moves]
    assert (comments, table.stats.played) == (["", "added to the file"], 1)


def test_a_game_that_was_won_elsewhere_never_counts(table):
    student = won(CardTable(), 1).game
    (view := View(table)).open(student.to_json())
    table.goto(0)
    table.play("4H")
    table.switch(0)
    page = view.ask("stats")
    assert (figures(table.stats), page["streak"]) == ((0, 0, 0, 0, 0), 0)
    assert [game["outcome"] for game in page["past"]] == ["Won elsewhere"]


def test_a_game_that_was_begun_elsewhere_counts_from_its_first_move_here(table):
    begun = CardTable(seed=1)
    begun.play(begun.legal_moves[0])
    View(table).open(begun.game.to_json())
    assert table.stats.played == 0
    assert figures(play_greedily(table).stats) == (1, 1, 1, 1, 1)


def test_playing_on_in_an_old_win_moves_no_streak(table):
    view = View(won(table, 1, 2))
    assert view.ask("stats")["streak"] == 2
    won(table, 3).new_game(table.games[0])
    assert view.ask("stats")["streak"] == 0
    table.goto(0)
    table.draw()
    table.game.prune()
    assert figures(table.stats) == (3, 2, 2, 0, 2)


@pytest.mark.parametrize(("moves_in_the_next", "expected"), [(0, (1, 1, 1)), (1, (2, 1, 0))])
def test_a_win_counts_and_leaving_for_a_move_in_the_next_game_breaks_the_streak(
    table, moves_in_the_next, expected
):
    table.new_game(seed=1)
    table.play(table.legal_moves[0])
    table.new_game(seed=2)
    table.draw(moves_in_the_next)
    table.previous_game()
    stats = play_greedily(table).stats
    assert (stats.played, stats.won, stats.best_streak) == expected


def test_only_a_daily_deal_is_called_one(table):
    table.new_game(daily=True)
    table.draw()
    assert setting(table)["daily"]
    table.new_game(seed=table.seed + 123)
    table.draw()
    deals = [game["deal"] for game in View(table).ask("stats")["past"]]
    assert (setting(table)["daily"], deals) == (False, [f"Seed {table.seed}", "Daily deal"])


def test_no_version_of_a_game_that_was_left_can_extend_a_streak(table):
    table.new_game(seed=1)
    table.play(table.legal_moves[0])
    first, other = table.game, table.game.copy()
    table.comment, other.comment = "one version", "another"
    table.new_game(seed=2)
    table.draw()
    for version in (first, other):
        table.new_game(version)
    assert figures(play_greedily(table).stats) == (2, 1, 1, 0, 0)


def test_a_game_that_is_finished_after_another_is_won_and_breaks_only_the_streak(table):
    won(table, 1).new_game(seed=2)
    ending = play_greedily(table.game.copy()).moves
    table.play(ending[:-3])
    left = table.game
    won(table, 4).new_game(left)
    table.play(ending[-3:])
    page = View(table).ask("stats")
    assert figures(table.stats) == (3, 3, 3, 1, 1)
    assert ([game["outcome"] for game in page["past"]], page["streak"]) == (["Won"] * 3, 0)


def test_a_move_in_another_kind_of_game_does_not_leave_this_one(path):
    table = CardTable(seed=1, autosave=path)
    table.play("3C")
    CardTable("klondike", 2, autosave=path).draw()
    table.new_game()
    table.previous_game()
    assert figures(play_greedily(table).stats) == (2, 1, 1, 1, 1)


def test_a_move_in_another_kind_of_game_does_not_end_this_kinds_streak(path):
    table = CardTable("klondike", 4, autosave=path)
    for _ in range(2):
        table.play(solve(table.position).moves)
        table.new_game(seed=4)
    table.draw()
    CardTable("royal-cotillion", 1, autosave=path).draw()
    assert CardTable(autosave=path).stats.by_game()["Klondike"].streak == 2
