"""What a view may ask for, and what is refused."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import CardTable, Game
from tests.games import any_rules, play_at_random, seeds
from tests.table.views import View, frame, setting


@given(any_rules, seeds, st.randoms(use_true_random=True))
def test_the_frame_says_what_a_click_or_a_draw_will_do(rules, seed, rng):
    table = CardTable(play_at_random(Game(rules, seed), rng, rng.randrange(40)))
    before, told, view = table.position, setting(table), View(table)
    for source, target, card, height in frame(table)["clicks"][:5]:
        view.look()
        assert view.send("play", source=source, card=card, height=height, target="") is None
        assert frame(table)["last"] == [source, target, card, height]
        refill = [before[name][-1] for name in told["refillsFrom"] if before[name]]
        if source.startswith("t"):
            assert list(table.position[source]) == (
                refill[:1] if source in told["refilled"] else []
            )
        table.undo()
    if "draw" in before.legal_moves and not rules.whole_suits:
        targets, after = told["drawsTo"][: len(before["stock"])], before.after("draw")
        for name in before.piles.keys() - {"stock"}:
            assert len(after[name]) - len(before[name]) == targets.count(name)
    table.close()


def test_a_click_plays_that_very_twin():
    table = CardTable(seed=7)
    assert View(table).send("play", source="t15", card="3D", target="") is None
    assert table.moves == ("t15>f4",)


@pytest.mark.parametrize(
    ("source", "card", "target", "reason"),
    [
        ("t2", "8C", "", "The club foundations need the 3 and the 4."),
        ("t1", "3S", "f5", "That foundation needs the 4 of spades."),
        ("t1", "3S", "stock", "No card can be put on the stock."),
        ("r2", "7C", "", "The 7 of clubs is covered by the 3 of clubs."),
        ("t1", "4H", "", "That card is no longer there."),
        ("stock", "KD", "", "The stock is face down, so draw its card first."),
    ],
)
def test_an_illegal_try_gets_a_short_reason(source, card, target, reason):
    table = CardTable(seed=1)
    assert View(table).send("play", source=source, card=card, target=target) == reason
    assert table.moves == ()


def test_a_view_may_run_ahead_of_its_own_changes_but_not_past_the_stock():
    table = CardTable("contradance", seed=1)
    view = View(table)
    refusals = [view.draw() for _ in range(90)]
    assert (
        refusals
        == [None] * 88 + ["The stock is empty. Pause a moment, then turn the waste over."] * 2
    )
    assert table.moves == ("draw",) * 88


@pytest.mark.parametrize(
    "interfere", [CardTable.draw, CardTable.new_game, lambda t: View(t, "other").draw()]
)
def test_an_intent_is_refused_after_a_change_that_the_player_has_not_seen(interfere):
    table = CardTable(seed=1)
    view = View(table)
    view.draw()
    interfere(table)
    step = table.step
    assert "The game changed" in view.draw()
    assert "The game changed" in view.send("autoplay", strategy="greedy")
    view.look()
    assert view.draw() is None
    assert table.step == step + 1


def test_an_intent_that_was_overtaken_is_refused():
    table = CardTable(seed=1)
    view = View(table)
    view.sent = 1
    view.draw()
    view.sent = 0
    assert view.send("undo")
    assert (table.step, frame(table)["replies"]["view"]["answered"]) == (1, 2)


def test_an_observers_exception_shows_on_the_table():
    table = CardTable(seed=1)
    table.observe(lambda _: 1 / 0, "step")
    assert View(table).draw() == "Python raised ZeroDivisionError: division by zero"


def test_view_only_is_enforced_in_python():
    table = CardTable(seed=1, view_only=True)
    view = View(table)
    assert view.draw() == "This table is view-only."
    view.send("display", name="view_only", value=False)
    table.draw()
    assert (table.step, table.view_only) == (1, True)


@pytest.mark.parametrize("typed", ["12345", " 12,345 ", "12 345", "Seed: 12345", "\uff11\uff12345"])
def test_seeds_as_people_type_them(typed):
    table = CardTable()
    View(table).deal(seed=typed)
    assert table.seed == 12345


@pytest.mark.parametrize("typed", ["", "1.5", "-3", "ten", "9" * 17, "1" * 5000])
def test_a_bad_seed_keeps_the_game(typed):
    table = CardTable(seed=1)
    assert "whole number" in View(table).deal(seed=typed)
    assert table.seed == 1


junk = st.recursive(
    st.none() | st.floats() | st.text(max_size=5) | st.integers(2, 10**30),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


@given(junk, st.sampled_from(["play", "goto", "switch", "display", "close", "prune"]))
def test_malformed_messages_change_nothing(value, kind):
    table = CardTable(seed=1)
    view = View(table)
    view.post(value)
    view.post(
        {"kind": "sent", "view": value, "intentNumber": value, "seen": value, "intent": value}
    )
    fields = dict.fromkeys(["source", "card", "target", "step", "line", "name", "value"], value)
    assert "Python raised" not in (view.send(kind, **fields) or "")
    view.send(value)
    assert (table.seed, table.game.lines) == (1, ((),))
    table.close()


def test_the_browser_cannot_write_traits():
    table = CardTable(seed=1)
    before = frame(table)
    table.set_state({"_frame": "{}", "_esm": "", "step": 1, "view_only": True})
    assert (frame(table), table.step, table.view_only) == (before, 0, False)
    assert table.get_state()["_esm"]


def test_an_intent_that_never_came_is_reported_and_play_goes_on():
    table = CardTable(seed=1)
    view = View(table)
    assert view.check() is None
    view.sent += 1
    assert "connection dropped" in view.check()
    assert (view.check(), view.draw(), table.step) == (None, None, 1)


@pytest.mark.parametrize("winnable", [False, True])
@pytest.mark.parametrize(
    "game", [Game("contradance", 7), Game("contradance", 7).position.after("draw")]
)
def test_other_redeals_deal_the_same_cards(game, winnable):
    table = CardTable(game)
    table.winnable, before, seed = winnable, table.position, table.seed
    View(table).deal(redeals=3, cards="same")
    assert (table.position.piles, table.position.redeals_left) == (before.piles, 3)
    assert setting(table)["seed"] == seed


def test_only_a_restart_offers_the_way_back():
    table = CardTable(seed=1)
    view = View(table)
    as_they_are = {"redeals": None, "draw": None, "suits": None}
    for kind, fields, offer in [
        ("restart", {}, 5),
        ("goto", {"step": 0, "line": None}, 0),
        ("deal", {"seed": "1", "game": "", "cards": "seed", **as_they_are}, 0),
    ]:
        table.draw(5)
        view.look()
        view.send(kind, **fields)
        assert (table.step, frame(table)["backTo"]) == (0, offer)


def test_drawing_until_a_card_fits_from_an_empty_stock_mentions_the_redeal():
    table = CardTable("contradance", seed=1)
    table.draw(88)
    assert View(table).send("draw_until_fit") == "The stock is empty, so redeal first."
