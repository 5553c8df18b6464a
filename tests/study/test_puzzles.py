"""Each puzzle has one answer, and guessing does not find it."""

import pytest

from cotillion_widget import GAMES, RulesError, puzzles
from cotillion_widget.study import puzzles as module
from tests.marks import only_for_a_release
from tests.study.guesses import answer_to, tally

WITH_PUZZLES = [name for name in GAMES if not GAMES[name].whole_suits]


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", only_for_a_release(WITH_PUZZLES, but=["royal-cotillion", "klondike", "freecell"])
)
def test_a_puzzle_of_each_game_has_one_answer(name):
    [position] = puzzles(name, 1, progress=False)
    assert answer_to(position) in position.legal_moves


@pytest.mark.slow
@pytest.mark.release
def test_no_fixed_guess_does_much_better_than_chance_unless_greedy_play_is_perfect():
    assert not tally(puzzles("sixes-and-sevens", 30, progress=False)).can_be_guessed
    perfect = tally(puzzles("captive-queens", 30, progress=False))
    assert (perfect.hits["First"], perfect.can_be_guessed) == (30, True)


@pytest.mark.parametrize(
    ("name", "options"), [("contradance", {}), ("klondike", {"draw": 3, "redeals": 1})]
)
def test_a_seed_gives_the_same_puzzles_within_the_limit_of_cards(name, options, monkeypatch):
    monkeypatch.setattr(module, "_EFFORT_FOR_THE_BEST", 0.2)
    found = puzzles(name, 2, seed=5, cards_left=14, **options)
    assert found == puzzles(name, 2, seed=5, cards_left=14, **options)
    assert len({(position, answer_to(position, 14)) for position in found}) == 2


def test_puzzles_are_a_list_that_displays_as_pictures():
    found = puzzles("captive-queens", 32)
    assert isinstance(found, list)
    assert found._repr_html_().count("<img") == 30
    assert found[0].to_image(open_stock=True, spread=True) in found._repr_html_()
    assert "And 2 more" in found._repr_html_()


def test_rules_without_puzzles_are_refused(monkeypatch):
    with pytest.raises(RulesError, match="cleared by whole suits"):
        puzzles("spider", 1)
    monkeypatch.setattr(module, "_EFFORT_FOR_THE_BEST", 0.2)
    monkeypatch.setattr(module, "_EFFORT_FOR_ANY", 0.2)
    with pytest.raises(RulesError, match="Only 0 puzzles"):
        puzzles("odd-and-even", 1, cards_left=3)
