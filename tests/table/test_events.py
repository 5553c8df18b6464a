"""A table's traits link, its callbacks hear what happens, and programs can draw on it."""

import json
import threading

import ipywidgets
import pytest
import traitlets

from cotillion_widget import GAMES, CardTable, Game, IllegalMoveError, NoteError, RulesError, solve
from tests.table.views import View, advice, frame


def heard(table, names=traitlets.All):
    changes = []
    table.observe(changes.append, names)
    return changes


def marks_sent(table):
    return [(mark["start"], mark["end"], mark["colour"]) for mark in frame(table)["marks"]]


def moves_heard(table):
    events = []
    table.on_move(events.append)
    return events


@pytest.mark.filterwarnings("error")
def test_a_new_deal_is_observed_once_however_it_is_made():
    table = CardTable(seed=1)
    table.on_move(pytest.fail)
    changes = heard(table, ["game", "rules", "seed", "position"])
    table.seed = 2
    assert [change.name for change in changes] == ["game", "seed", "position"]
    assert table.position == Game(seed=2).position
    for deal in (table.previous_game, lambda: View(table).deal(game="klondike")):
        changes.clear()
        deal()
        assert [change.name for change in changes].count("game") == 1
    assert (changes[1].name, changes[1].new) == ("rules", GAMES["klondike"])


def test_assigning_what_a_trait_has_changes_nothing_and_a_bad_value_is_refused():
    table = CardTable(seed=1)
    table.play("3S  # Why")
    game, changes = table.game, heard(table)
    for name in ("game", "position", "rules", "seed", "comment", "step", "marks", "message"):
        setattr(table, name, getattr(table, name))
    table.rules = "Royal Cotillion"
    for name in ("game", "position", "rules", "seed"):
        with pytest.raises(RulesError):
            setattr(table, name, "banana")
    with pytest.raises(traitlets.TraitError):
        table.score = 9
    assert (table.game, table.step, changes) == (game, 1, [])


def test_links_in_both_directions_settle_and_deal_once():
    table, other, games = CardTable(), CardTable(), ipywidgets.Dropdown(options=GAMES)
    text = ipywidgets.Text()
    ipywidgets.link((games, "value"), (table, "rules"))
    ipywidgets.link((table, "game"), (other, "game"))
    ipywidgets.link((table, "comment"), (text, "value"))
    deals = heard(table, "game")
    games.label = "klondike"
    assert (other.rules.name, len(deals)) == ("Klondike", 1)
    View(other).deal(game="contradance")
    assert (games.label, table.game, len(deals)) == ("contradance", other.game, 2)
    text.value = "Typed"
    assert other.comment == "Typed"
    other.draw()
    assert text.value == ""


def test_a_linked_box_takes_a_comment_letter_by_letter():
    table, text = CardTable(), ipywidgets.Text()
    ipywidgets.link((table, "comment"), (text, "value"))
    for letter in "Two words":
        text.value += letter
    assert table.comment == text.value == "Two words"


def test_held_notifications_are_joined_and_deal_nothing_more():
    table = CardTable(seed=1)
    changes = heard(table)
    with table.hold_trait_notifications():
        table.seed = 2
        table.draw()
        table.draw()
        game = table.game
        assert changes == []
    assert [(c.old, c.new) for c in changes if c.name == "step"] == [(0, 2)]
    assert (table.game, table.seed, table.step) == (game, 2, 2)


def test_a_subclass_has_traits_observers_and_validators_of_its_own():
    class Lesson(CardTable):
        deals = traitlets.Int()

        @traitlets.observe("seed")
        def _count(self, _):
            self.deals += 1

        @traitlets.validate("seed")
        def _even(self, proposal):
            return proposal.value // 2 * 2

    lesson = Lesson(seed=0, deals=10, message="Begin.")
    assert frame(lesson)["message"] == "Begin."
    lesson.seed = 7
    assert (lesson.seed, lesson.deals) == (6, 11)


def test_interact_deals():
    table = CardTable(seed=1)
    box = ipywidgets.interactive(lambda seed: setattr(table, "seed", seed), seed=(0, 9))
    box.children[0].value = 7
    assert table.seed == 7


def test_a_trait_that_is_no_longer_observed_is_no_longer_read():
    class Counting(CardTable):
        def notify_change(self, change):
            names.append(change["name"])
            super().notify_change(change)

    names = []
    table = Counting(seed=1)
    table.observe(print, "score")
    table.unobserve(print, "score")
    table.play("3S")
    assert "score" not in names


def test_each_move_is_reported_once_in_order_with_who_made_it():
    table = CardTable(seed=1)
    events = moves_heard(table)
    table.draw(3)
    table.undo(2)
    table.redo()
    table.step = 0
    table.game.play("draw")
    View(table).send("play", source="t1", card="3S", target="")
    table.autoplay("greedy")
    table.scheduler.advance(0)
    table.new_game(Game.from_json(table.game.to_json()))
    assert [(event.step, event.by) for event in events] == [
        *[(step, "code") for step in (1, 2, 3, 1)],
        (2, "player"),
        (3, "coach"),
    ]
    assert [event.card for event in events[:3]] == [*Game(seed=1).position["stock"][:-4:-1]]
    assert events[4][:2] == ("t1>f1", "3S")
    assert events[4].position == table.game.positions[2]


def test_a_callback_may_play_and_remove_itself():
    table = CardTable(seed=1)

    @table.on_move
    def answer(event):
        table.on_move(answer, remove=True)
        table.play("3S")

    events = moves_heard(table)
    table.draw(2)
    assert [(event.step, event.move) for event in events] == list(enumerate(table.moves, 1))
    assert table.moves == ("draw", "draw", "t1>f1")


def test_an_exception_undoes_nothing_and_stops_no_other_callback():
    table = CardTable(seed=1)
    table.on_move(lambda event: 1 / 0)
    events = moves_heard(table)
    with pytest.raises(ZeroDivisionError):
        table.draw(2)
    assert "ZeroDivisionError" in View(table).draw()
    assert table.step == len(events) == 3


@pytest.mark.parametrize("view_only", [False, True])
def test_a_click_is_reported_even_if_it_moves_nothing(view_only):
    table, clicks = CardTable(seed=1, view_only=view_only), []
    table.on_click(clicks.append)
    view = View(table)
    refusal = view.send("play", source="r2", card="9D", target="", click=["r2", "9D"])
    view.send("turn", redeal=False, click=["stock", ""])
    view.send("play", source="t1", card="3S", target="f1")
    assert clicks == [("r2", "9D"), ("stock", None)]
    assert (table.step, refusal is None) == (0 if view_only else 2, view_only)


def test_marks_and_the_message_are_never_saved_and_a_deal_clears_them():
    table = CardTable(seed=1)
    saved, changes = table.game.to_json(), heard(table, ["marks", "message"])
    table.marks = {"4♥": " Red", "T1 -> f1": "green"}
    table.marks["r2"] = "yellow"
    table.message = "<b>Look</b>"
    assert table.marks == {"4H": "red", "t1>f1": "green", "r2": "yellow"}
    assert marks_sent(table)[:2] == [("4H", "4H", "red"), ("t1", "f1", "green")]
    assert table.game.to_json() == saved
    table.marks = ["10s", "draw"]
    assert table.marks == {"TS": "blue", "stock>waste": "blue"}
    table.new_game()
    assert [change.new for change in changes[-2:]] == [{}, ""]
    assert (frame(table)["marks"], frame(table)["message"]) == ([], "")


@pytest.mark.parametrize(
    ("marks", "cause"),
    [({"4H": "purple"}, "no colour"), (["c9"], "no pile"), ({7: "red"}, "is text"), (7, "is text")],
)
def test_a_bad_mark_is_refused_and_the_old_ones_stay(marks, cause):
    table = CardTable(marks=["t1"])
    with pytest.raises(NoteError, match=cause):
        table.marks = marks
    assert table.marks == {"t1": "blue"}


def test_a_picture_marks_each_copy_in_sight_and_no_hidden_card():
    game = Game("klondike", 1)
    hidden, shown = (
        [game.position["stock"][-1], game.position["c7"][0][:2]],
        game.position["c7"][-1],
    )
    assert game.to_svg(marks=[card.upper() for card in hidden]) == game.to_svg()
    assert game.to_svg(marks={shown: "red", "c1>f1": "red"}).count('stroke="#ff3b30"') == 2
    twins = Game(seed=1)
    copies = sum(pile.count("AS") for name, pile in twins.position.piles.items() if name != "stock")
    assert twins.to_svg(marks={"AS": "red"}).count('stroke="#ff3b30"') == copies


def test_a_note_may_ring_a_card_and_is_saved():
    game = Game(seed=1)
    game.arrows = ["4h", "3S>f1"]
    assert Game.from_json(game.to_json()).arrows == ["4H", "3S>f1"]
    assert json.dumps(View(CardTable(game)).ask("outlines")).count("Ring on the 4 of hearts") == 1


def test_a_list_of_moves_is_played_in_time_and_is_no_help():
    table = CardTable("klondike", 4, coach=False)
    events, line = moves_heard(table), solve(table.position).moves[:30]
    with pytest.raises(IllegalMoveError):
        table.autoplay([*line, "f1>f2"])
    table.autoplay(line, seconds=1)
    advice(table, 2.5)
    view = View(table)
    assert (table.step, view.send("pause"), advice(table, 9)["text"]) == (3, None, "Paused.")
    assert view.send("resume") is None
    assert advice(table, 99) is None
    assert (table.moves, table.game.helped) == (line, False)
    assert {event.by for event in events} == {"code"}


@pytest.mark.parametrize(("length", "step"), [(4, 1), (9, 8), (9, 2), (0, 0)])
def test_a_linked_slider_leaves_an_arriving_game_at_its_step(length, step):
    table, game, slider = CardTable(seed=1), Game(seed=2), ipywidgets.IntSlider(max=0)
    ipywidgets.dlink((table, "moves"), (slider, "max"), len)
    ipywidgets.link((table, "step"), (slider, "value"))
    table.draw(6)
    game.draw(length)
    game.goto(step)
    table.game = game
    assert (game.step, slider.value, slider.max) == (step, step, length)
    table.previous_game()
    assert (table.step, slider.value) == (6, 6)


def test_a_subclass_may_draw_from_its_defaults_and_its_first_observers():
    class Themed(CardTable):
        @traitlets.default("marks")
        def _first_marks(self):
            return ["t1"]

        @traitlets.observe("theme")
        def _say(self, change):
            self.message = change.new

    table = Themed(theme="dark")
    assert (frame(table)["message"], marks_sent(table)) == ("dark", [("t1", "t1", "blue")])


def test_an_error_while_notifications_are_held_leaves_observers_with_the_truth():
    table = CardTable(seed=1)
    table.draw(3)
    changes = heard(table, "step")

    def change():
        with table.hold_trait_notifications():
            table.seed = 5
            table.card_width = -1

    with pytest.raises(traitlets.TraitError, match="card_width"):
        change()
    assert (table.seed, [change.new for change in changes]) == (5, [0])


def test_events_that_wait_are_kept_when_another_thread_holds_notifications():
    table, steps = CardTable(seed=1), []
    holding, finished = threading.Event(), threading.Event()

    def hold():
        with table.hold_trait_notifications():
            holding.set()
            finished.wait(30)

    def listen(event):
        steps.append(event.step)
        if event.step == 1:
            other.start()
            holding.wait(30)

    other = threading.Thread(target=hold)
    table.on_move(listen)
    table.play("draw draw draw")
    finished.set()
    other.join()
    assert steps == [1, 2, 3]
