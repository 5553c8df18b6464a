"""Each puzzle has one answer, and guessing does not find it."""

import math

import pytest

from cotillion_widget import GAMES, Position, RulesError, puzzles, solve
from cotillion_widget.study import puzzles as module

# Each guess is the moves that it picks from, at random.
GUESSES = {
    "first": lambda moves: moves[:1],
    "second": lambda moves: moves[1:2],
    "last": lambda moves: moves[-1:],
    "draw": lambda moves: [move for move in moves if move == "draw"] or moves,
    "anything but greedy": lambda moves: moves[1:],
}
WITH_THREE_MOVES = {"royal-cotillion": 16, "odd-and-even": 16, "double-dot": 21, "klondike": 21}


def answer_to(position, cards_left):
    assert Position.from_code(position.code) == position
    assert 52 * position.rules.decks - position.score <= cards_left
    verdicts = [solve(position.after(move)).verdict for move in position.legal_moves]
    *others, best = sorted(verdicts)
    assert (set(others), best) == ({"unwinnable"}, "winnable")
    return position.legal_moves[verdicts.index(best)]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_no_fixed_guess_does_much_better_than_chance(name):
    found = puzzles(name, 30, progress=False)
    answers = {position: answer_to(position, 30) for position in found}
    assert len(answers) == 30
    chances = [1 / len(position.legal_moves) for position in found]
    spread = math.sqrt(sum(chance * (1 - chance) for chance in chances))
    hits = {
        guess: sum(
            (answer in picks) / len(picks)
            for position, answer in answers.items()
            for picks in [choose(position.legal_moves)]
        )
        for guess, choose in GUESSES.items()
    }
    with_three = sum(len(position.legal_moves) >= 3 for position in found)
    print(name, f"chance {sum(chances):.1f}", hits, f"three moves: {with_three}")
    if name == "captive-queens":  # Greedy play is perfect there, so nothing else can be the answer.
        assert hits["first"] == 30
    else:
        assert max(hits.values()) < sum(chances) + 2.5 * spread
    assert with_three >= WITH_THREE_MOVES.get(name, 0)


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
    monkeypatch.setattr(module, "_EFFORT_FOR_THE_BEST", 0.2)
    monkeypatch.setattr(module, "_EFFORT_FOR_ANY", 0.2)
    with pytest.raises(RulesError, match="Only 0 puzzles"):
        puzzles("odd-and-even", 1, cards_left=3)
