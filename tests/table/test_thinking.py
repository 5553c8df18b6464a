"""A program shows its thinking: by labelled marks, by slides and by comments on its moves."""

import html
import json
import math
import re
from itertools import combinations
from time import process_time
from xml.etree import ElementTree

import numpy as np
import pytest
import traitlets
from ipywidgets import Layout

from cotillion_widget import (
    CardTable,
    CotillionError,
    Game,
    Mark,
    NoteError,
    RulesError,
    compare,
    replay,
    simulate,
)
from cotillion_widget.picture.geometry import MARK_INKS
from tests.table.views import advice, frame

SVG = "{http://www.w3.org/2000/svg}"


def test_a_mark_keeps_its_label_and_weight_and_is_spoken():
    table = CardTable("klondike", 1)
    table.marks = {"c3>c5:2": Mark("#E69F00", " 61% ", np.float32(0.5)), "c1": Mark("Red", 7)}
    assert table.marks == {"c3>c5:2": Mark("#e69f00", "61%", 0.5), "c1": Mark("red", "7")}
    sent = frame(table)
    assert [(mark["depth"], mark["weight"]) for mark in sent["marks"]] == [(1, 0.5), (0, 1)]
    assert sent["markWords"] == (
        "Arrow from column 3 to column 5, labelled 61%. Red ring on column 1, labelled 7."
    )


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"colour": '#123456" onload="'}, "no colour"),
        ({"colour": "61%"}, r"Mark\(label"),
        ({"label": "thirteen long"}, "12 characters"),
        ({"weight": 61}, "from 0 to 1"),
        ({"weight": math.nan}, "from 0 to 1"),
    ],
)
def test_a_bad_part_of_a_mark_is_refused(parts, cause):
    with pytest.raises(NoteError, match=cause):
        Mark(**parts)


def test_the_named_colours_differ_in_their_edges_or_stripes():
    assert len({(edge, stripes) for _, edge, stripes in MARK_INKS.values()}) == 4


def test_twenty_labels_in_a_picture_are_text_and_cover_no_other():
    routes = [f"c{column}>t{cell}" for column in range(1, 6) for cell in range(1, 5)]
    marks = {route: Mark(label=f"<{n}%&") for n, route in enumerate(routes)}
    picture = ElementTree.fromstring(Game("freecell", 1).to_svg(marks=marks))
    plates = {
        group[1].text: [
            *map(float, re.findall(r"[\d.]+", f"{group.get('transform')} {group[0].get('width')}"))
        ]
        for group in picture.iter(f"{SVG}g")
        if len(group) == 2 and (group[1].text or "").startswith("<")
    }
    assert plates.keys() == {mark.label for mark in marks.values()}
    for (x, y, width), (other_x, other_y, other_width) in combinations(plates.values(), 2):
        assert abs(x - other_x) >= (width + other_width) / 2 - 1 or abs(y - other_y) >= 33


def recording(shown):
    return json.loads(html.unescape(re.search("data-recording='(.*?)'", shown.to_html())[1]))


def test_slides_show_no_hidden_card_and_leave_no_room_for_cards_that_never_come():
    game = Game("spider", 1)
    slides = [game.position, (game.player_view(), "A view"), (game.position, "", ["c1"])]
    made = recording(replay(iter(slides), step=-1, card_width=40))
    assert made["showing"] == {"step": 2, "cardWidth": 40, "autoplay": False}
    [[to_the_view, to_the_mark]] = made["changes"]
    assert (to_the_view, len(to_the_mark["marks"])) == ({"message": "A view", "piles": []}, 1)
    assert sum(len(cards.split()) for cards, *_ in made["start"]["piles"]) == 10
    assert made["setting"]["layouts"][0]["height"] < 500
    assert recording(replay(game.position))["changes"] == [[]]


@pytest.mark.parametrize(
    ("shown", "options", "cause"),
    [
        ([], {}, "empty"),
        ("klondike", {}, "a list of positions"),
        ([Game(seed=1).position, Game("klondike").position], {}, "slide 1. It has other rules"),
        ([("why", Game().position)], {}, r"slide 0. Give a Position"),
        ([(Game().position, "", ["c9"])], {}, "slide 0. Cannot mark"),
        (Game(), {"step": 1}, "from -1 to 0"),
        (Game(), {"card_width": 5}, "card_width"),
    ],
)
def test_a_bad_replay_is_refused(shown, options, cause):
    with pytest.raises(CotillionError, match=cause):
        replay(shown, **options)


def talker(view):
    return f"{view.legal_moves[0]}  # Score {view.score}" if view.score % 2 else view.legal_moves[0]


def test_a_strategys_comments_are_kept_by_autoplay_and_by_simulate():
    table = CardTable(seed=1)
    table.autoplay(talker, seconds=0.1)
    advice(table, 99)
    results = simulate("royal-cotillion", talker, [2, 1], keep_moves=True)
    said = [f"Score {at.score}" if at.score % 2 else "" for at in table.game.positions[:-1]]
    moves = results.moves_frame()
    for found in (table.game.to_frame(), results.game(1).to_frame(), moves[moves.seed == 1]):
        assert list(found.comment) == said


@pytest.mark.parametrize("moves", ["3S  # Why\ndraw", ["3S # Why", "draw"]])
def test_autoplay_takes_what_play_takes(moves):
    table = CardTable(seed=1)
    table.autoplay(moves)
    advice(table, 9)
    table.autoplay("draw")
    advice(table, 9)
    assert (list(table.game.to_frame().comment), table.game.helped) == (["Why", "", ""], False)
    with pytest.raises(RulesError, match="Did you mean 'expert'"):
        table.autoplay("exprt")


def spends_time(view):
    if view.stock_size == 68:
        end = process_time() + 0.05
        while process_time() < end:
            pass
    return view.legal_moves[0]


def test_a_strategys_processor_time_is_counted_for_each_game():
    board = compare({"slow": spends_time, "broken": lambda view: 1 / 0}, seeds=[1, 2])
    for results in (board["slow"], simulate(strategy=spends_time, seeds=[1, 2])):
        assert [seconds >= 0.05 for seconds in results.to_frame().seconds] == [True, True]
    means = board.to_frame().seconds
    assert means["slow"] == pytest.approx(sum(board["slow"].seconds) / 2)
    assert math.isnan(means["broken"])
    assert f"{means['slow']:.4f}" in str(board)


def test_an_async_callback_is_refused():
    async def listen(event): ...

    for register in (CardTable().on_move, CardTable().on_click):
        with pytest.raises(TypeError, match="async def"):
            register(listen)


def test_a_puzzles_table_leaves_an_old_game_unchanged():
    table = CardTable(seed=1)
    table.draw()
    old, saved = table.game, table.game.to_json()
    table.new_game(seed=2)
    table.puzzle = "Win."
    table.new_game(old)
    assert (old.to_json(), table.puzzle) == (saved, "")


def test_a_subclass_has_synced_traits_and_plain_defaults_as_any_widget_does():
    class Lesson(CardTable):
        message = "hi"
        answer = traitlets.Int().tag(sync=True)

    lesson = Lesson()
    lesson.set_state({"answer": 3, "_frame": "{}"})
    assert (lesson.answer, frame(lesson)["message"]) == (3, "hi")
    lesson.message = "bye"
    assert (frame(lesson)["message"], Lesson(message="own").message) == ("bye", "own")


def test_closing_frees_the_tables_own_layout_and_leaves_a_picture():
    shared = Layout()
    tables = CardTable(), CardTable(layout=shared)
    for table in tables:
        table.close()
    assert [table.layout.comm is None for table in tables] == [True, False]
    # ipywidgets 7 leaves that method on a closed widget.
    assert set(CardTable._repr_mimebundle_(tables[0])[0]) == {"text/plain", "text/html"}
