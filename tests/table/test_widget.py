"""The table from Python."""

import gc
import json
import pickle
import random
import weakref

import comm
import ipywidgets
import numpy as np
import pytest
import traitlets
from IPython.core.formatters import DisplayFormatter

from cotillion_widget import CardTable, Game, HistoryError, Move, Position, Rules, RulesError
from tests.games import play_at_random, play_greedily
from tests.table.views import View, frame, setting


def test_traits_are_right_the_moment_a_call_returns():
    table = CardTable(seed=1)
    seen = []
    table.observe(lambda change: seen.append((change.new, table.score, len(table.moves))), "step")
    table.play("3S 3C")
    table.undo()
    table.step = np.int64(0)
    assert seen == [(2, 10, 2), (1, 9, 2), (0, 8, 2)]
    assert (table.game.step, table.status) == (0, "playing")
    assert not {"step", "status", "score", "moves"} & set(table.keys)


def test_bad_assignments_change_nothing():
    table = CardTable(seed=1)
    with pytest.raises(HistoryError):
        table.step = 1
    with pytest.raises(traitlets.TraitError):
        table.score = 104
    assert (table.step, table.score) == (0, 8)


def test_step_links_both_ways():
    table, slider = CardTable(seed=1), ipywidgets.IntSlider()
    ipywidgets.link((table, "step"), (slider, "value"))
    table.draw(5)
    assert slider.value == 5
    slider.value = 2
    assert table.game.step == 2


def test_an_observer_may_play():
    table = CardTable("contradance", seed=1)
    table.observe(lambda _: table.step < 5 and table.draw(), "step")
    table.draw()
    assert (table.step, table.game.step, frame(table)["step"]) == (5, 5, 5)


def test_a_link_survives_an_observer_that_plays():
    table, slider = CardTable(seed=1), ipywidgets.IntSlider()
    ipywidgets.link((table, "step"), (slider, "value"))
    table.observe(lambda _: table.draw(), "score")
    table.play("3S")
    assert slider.value == table.step == 2


def test_previous_game_returns_to_every_deal():
    table = CardTable(seed=0)
    for seed in range(1, 24):
        table.draw(int(seed <= 20))
        table.new_game(seed=seed)
    for seed in [22, 21, 20, *reversed(range(20))]:
        table.previous_game()
        assert table.seed == seed


def test_finish_does_not_give_the_stock_away():
    rules = Rules(foundations="A23456789TJQK", spaces=1)
    piles = {"f1": "TS", "f2": "KH", "f3": "KC", "f4": "KD", "t1": "JS", "stock": "KS QS"}
    assert not frame(CardTable(Position.from_piles(rules, piles)))["canFinish"]


def test_a_table_follows_its_game_and_no_other():
    game = Game(seed=1)
    table = CardTable(game)
    game.draw()
    game.copy().draw()
    assert (table.game, table.step) == (game, 1)
    table.new_game(seed=2, redeals=1)
    game.draw()
    assert (table.step, table.seed, table.rules) == (0, 2, game.rules.replace(redeals=1))
    table.draw(7)
    table.previous_game()
    assert (table.game, table.step) == (game, 2)
    with pytest.raises(HistoryError):
        table.previous_game()
    table.next_game()
    assert (table.seed, table.step) == (2, 7)


def test_a_played_game_outlasts_any_number_of_unplayed_deals():
    table = CardTable(seed=1)
    table.draw()
    for seed in range(2, 60):
        table.new_game(seed=seed)
    assert [game.seed for game in table.games] == [1, 59]
    for _ in range(20):
        table.previous_game()
    assert (table.seed, table.step) == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"sead": 1}, "Did you mean 'seed'"),
        ({"four_color": True}, "Did you mean 'four_colour'"),
        ({"autoplay": True}, r"call table.autoplay\(\)"),
        ({"display": True}, "Choose from seed"),
        ({"rules": Game(seed=1), "seed": 2}, "takes no seed"),
    ],
)
def test_bad_keywords_are_refused(arguments, message):
    with pytest.raises(RulesError, match=message):
        CardTable(**arguments)


def test_the_frame_does_not_depend_on_the_order_of_the_stock():
    piles = Game(seed=1).position.piles
    states = []
    for stock in (piles["stock"], piles["stock"][::-1]):
        table = CardTable(Position.from_piles("royal-cotillion", {**piles, "stock": stock}))
        table.draw(10)
        table.goto(0)
        states.append(frame(table) | {"frameNumber": 0})
    assert states[0] == states[1]


def test_the_fallback_is_the_picture_and_the_board():
    table = CardTable(seed=1)
    data, _ = DisplayFormatter().format(table)
    assert data["text/html"] == table.game._repr_html_()
    assert data["text/plain"] == str(table.game)
    assert "application/vnd.jupyter.widget-view+json" in data


def test_a_closed_table_is_freed_while_its_game_lives():
    game = Game(seed=1)
    table = CardTable(game)
    game.draw()
    game.draw()
    table.close()
    table = weakref.ref(table)
    gc.collect()
    assert table() is None
    game.draw()


def test_script_style_and_art_fit_in_100_kb():
    state = CardTable().get_state()
    assert len((state["_esm"] + state["_css"] + state["_art"]).encode()) < 100_000


def test_with_1000_lines_a_frame_fits_in_16_kb_and_the_tree_holds_every_line():
    game, rng = Game(seed=1), random.Random(0)
    while game.line < 1000:
        game.goto(rng.randrange(min(game.step, 80) + 1))
        play_at_random(game, rng, 200)
    game.switch(500)
    table = CardTable(game)
    assert len(table.get_state()["_frame"] + table.get_state()["_setting"]) < 16_000
    shown = View(table).ask("outlines", [])
    assert (shown[0]["line"], shown[-1]["line"]) == (1000, 500)
    outlines = {o["line"]: o for o in View(table).ask("outlines", list(range(-1, 1005)))}
    found = {}

    def read(line, before):
        moves = [Move(f"{source}>{target}") for source, target, *_ in outlines[line]["moves"]]
        assert len(before) == outlines[line]["start"]
        found[line] = (*before, *moves)
        for branch in outlines[line]["branches"]:
            read(branch["line"], found[line][: branch["step"]])
            assert branch["length"] == len(found[branch["best"]])

    read(1000, ())
    assert found == dict(enumerate(game.lines))


def test_a_branch_shows_its_best_line_and_not_its_newest():
    table = play_greedily(CardTable(seed=1))
    for step in (1, 0):
        table.goto(step)
        table.draw()
    [branch] = View(table).ask("outlines")[0]["branches"]
    assert (branch["line"], branch["best"], branch["score"]) == (1, 0, 104)


def test_a_card_width_is_checked():
    assert frame(CardTable(card_width=np.int64(90)))["display"]["card_width"] == 90
    with pytest.raises(RulesError, match="card_width must be a whole number from 30 to 400"):
        CardTable(card_width="90px")


def test_the_comm_opens_with_a_whole_state(monkeypatch):
    opened, create = [], comm.create_comm
    monkeypatch.setattr(comm, "create_comm", lambda **kw: opened.append(kw) or create(**kw))
    table = CardTable(seed=1)
    state = opened[-1]["data"]["state"]
    assert [json.loads(state[name]) for name in ("_frame", "_setting")] == [
        frame(table),
        setting(table),
    ]


def test_a_promoted_line_stays_the_trunk_and_is_saved():
    game = Game(seed=1)
    for line in ("draw", "3S 3C", "3S 4H"):
        game.goto(0)
        game.play(line)
    table = CardTable(game)
    edits = frame(table)["noteEdits"]
    game.promote(1)
    assert frame(table)["noteEdits"] > edits
    game.goto(1)
    game.draw()
    game.delete_line(0)
    for same in (game, Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
        trunk, current = View(CardTable(same)).ask("outlines")
        assert (trunk["line"], [branch["line"] for branch in trunk["branches"]]) == (0, [1, 2])
        assert (current["line"], current["start"]) == (2, 1)
    game.delete_line(0)
    assert View(table).ask("outlines")[0]["line"] == 1
