"""A player's games and figures."""

import pytest
from IPython.core.formatters import DisplayFormatter

from cotillion_widget import CardTable, Game, hint, review, solve
from tests.games import play_greedily
from tests.table.views import View, frame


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
    view.send("reopen", order=view.ask("standing")["past"][-1]["order"])
    assert (table.seed, table.stats.played, frame(table)["status"]) == (1, 2, "won")


def test_a_title_reaches_the_page_as_text():
    table = CardTable(seed=1, name="<b>")
    table.draw()
    assert "<td>&lt;b&gt;</td>" in DisplayFormatter().format(table.stats)[0]["text/html"]


def test_a_card_that_comes_back_from_a_foundation_counts_once():
    table = CardTable(Game("klondike", 4))
    table.play(solve(table).moves)
    assert any(move.source[0] == "f" for move in table.moves)
    assert (table.stats.won, list(table.stats.to_frame().score)) == (1, [52])
