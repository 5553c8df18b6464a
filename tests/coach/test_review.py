"""A review tells a mistake from bad luck, and says only what it knows."""

import re
import time
from itertools import count, permutations

import pytest

from cotillion_widget import Game, Move, Position, review, solve
from cotillion_widget.coach import blame, findings, guesses
from cotillion_widget.coach.coaches import coach_for
from cotillion_widget.coach.guesses import Comparison
from cotillion_widget.coach.search.budget import completed
from tests.coach.pictures import words_in_picture
from tests.games import play_greedily

# Each is a winnable position, and a move that loses it.
WRONG_KING = (
    "klondike,seen,3CKH/QSTSKC/2S/4H/AC/-/KSQHJSTD9S8H7C6D5S/9H8C7H6C/-/2C5D.QC/"
    "JDQD.9D8S7D6S5H4C/TCAD.TH9C8D/JC4SJH3DKD7S.6H5C4D3S2D,37f06e",
    "waste>c3",
)
THREE_HIDDEN_CARDS = (
    "yukon,0,-/-/TS/7H/JC/JD/KHQS/KCQD/KDQCJHQH9H/-/-/-/KS8HTH.JS,5bbce9",
    "c2>f4",
)
LAST_CELL = (
    "freecell,0,-/-/-/-/-/-/TC/KH/5S/-/6H5C/JHAC8CJC3H/6C3C4C2HKC6DJDTS9D/TH2S7C3S7D6S5D/"
    "8S7S9H8DQDKS/QH8H4D5H4S3D2C/QCAH7HAS2D/KD4H9SQSADJSTD9C,3f1508",
    "c2>t4",
)


def lost_by(code, move):
    game = Game.from_position(Position.from_code(code))
    game.play(move)
    return game


@pytest.fixture
def hint_is(monkeypatch):
    """Make the coach of a game advise by a function of the view."""

    def set_hints(game, choose):
        def best_move(_, view):
            yield 0
            return choose(view)

        monkeypatch.setattr(type(coach_for(game.rules)), "best_move", best_move)

    return set_hints


def test_a_move_that_loses_however_the_cards_lie_is_a_mistake(hint_is):
    hint_is(game := lost_by(*WRONG_KING), lambda _: None)
    found = review(game)
    assert found.blame == "mistake"
    assert re.match(
        r"A mistake\. It was better to draw.*, then .* your move keeps 0 winnable", found.reason
    )
    assert found.reason in words_in_picture(found)


def test_a_move_that_keeps_nearly_every_guess_winnable_is_luck(hint_is):
    hint_is(game := play_greedily(Game(seed=10)), lambda _: None)
    found = review(game)
    ways, kept, other = map(int, re.findall(r"\d+", found.reason)[:3])
    assert (found.blame, found.reason[:12]) == ("luck", "Bad luck. Of")
    assert 30 <= 0.9 * ways <= min(kept, other)


def test_with_few_cards_hidden_each_way_is_counted_once(hint_is):
    hint_is(game := lost_by(*THREE_HIDDEN_CARDS), lambda _: None)
    start, kept = game.positions[0], 0
    for cards in permutations(["<KS>", "<8H>", "<TH>"]):
        guess = Position.from_piles("yukon", start.to_piles() | {"c7": f"{' '.join(cards)} JS"})
        kept += solve(guess.after(game.moves[0])).verdict == "winnable"
    assert f"Of the 6 ways that the hidden cards could lie, your move keeps {kept} " in (
        review(game).reason
    )


def test_twins_that_change_places_are_not_another_way():
    piles = {f"f{n}": "KS" for n in range(1, 8)} | {"c2": "AS 3S 4S 5S 6S 7S 8S 9S TS JS QS"}
    one_suit = Position.from_piles("spider", piles | {"c1": "<2S> KS"}, suits=1)
    assert guesses.ways_to_lie(one_suit.player_view()) == 1
    del piles["f7"]
    piles |= {"c1": "<2S> <2S> <KS> KS", "c3": piles["c2"]}
    assert guesses.ways_to_lie(Position.from_piles("spider", piles, suits=1).player_view()) == 3


def test_where_the_hint_was_clearly_worse_the_review_says_so_and_names_the_better_move(hint_is):
    hint_is(game := lost_by(*WRONG_KING), lambda _: game.moves[0])
    found = review(game)
    assert found.blame == "mistake"
    assert found.reason.startswith("A mistake, but the hint made it too. It was better to ")


def test_a_hint_in_the_middle_of_a_plan_is_known_by_a_coach_that_has_forgotten_it(hint_is):
    game = lost_by(WRONG_KING[0], "draw draw redeal draw draw draw waste>c3")
    # Asked at the losing step it would draw. Asked from the start, it gives the moves played.
    answers = iter([Move("draw"), *game.moves])
    hint_is(game, lambda _: next(answers))
    found = review(game)
    assert (found.losing_step, found.blame) == (7, "mistake")
    assert "the hint made it too" in found.reason


def test_putting_off_a_blind_choice_is_not_a_better_move(monkeypatch, hint_is):
    tried = []

    def compare(view, move, rivals):
        tried.extend(rivals)
        return guesses.compare(view, move, rivals)

    monkeypatch.setattr(blame, "compare", compare)
    game = lost_by(*WRONG_KING)
    hint_is(game, lambda view: Move("draw" if view.stock_size else "redeal"))
    assert review(game).blame
    [line] = tried
    played = Game.from_position(game.positions[0])
    played.play(line)
    *same, last = [len(position.player_view().unseen) for position in played.positions]
    assert (set(same), last) == ({12}, 11)


@pytest.mark.parametrize("is_hint", [False, True])
def test_with_no_card_hidden_it_is_a_mistake_and_its_cost_is_named(is_hint, hint_is):
    game = lost_by(*LAST_CELL)
    hint_is(game, lambda _: game.moves[0] if is_hint else None)
    found = review(game)
    assert found.blame == "mistake"
    assert ". Your move filled the last empty cell. Every card was known" in found.reason
    assert ("hint" in found.reason) == is_hint


def test_an_undecided_guess_counts_for_neither_move(monkeypatch, hint_is):
    def verdict(guess, line):
        yield 0
        return "unknown" if line == game.moves else "winnable"

    monkeypatch.setattr(guesses, "_verdict", verdict)
    hint_is(game := lost_by(*WRONG_KING), lambda _: None)
    found = review(game)
    assert (found.blame, found.reason) == (
        "luck",
        "Bad luck, as far as the solver can tell. "
        "The solver tried 40 ways that the hidden cards could lie, and could decide none.",
    )


@pytest.mark.parametrize(
    ("both", "only_move", "only_rival", "is_exact", "is_clear"),
    [
        (36, 0, 4, False, True),
        (37, 0, 3, False, False),
        (20, 8, 12, False, False),
        (1, 0, 1, False, False),
        (1, 0, 1, True, True),
        (23, 0, 1, True, False),
        (0, 0, 0, False, False),
    ],
)
def test_a_lead_is_clear_if_it_is_large_and_not_by_chance(
    both, only_move, only_rival, is_exact, is_clear
):
    found = Comparison((), both, only_move, only_rival, 0, 0, is_exact)
    assert found.is_rival_clearly_better == is_clear


def test_the_guesses_stop_at_a_fixed_effort_however_time_passes(monkeypatch):
    def compared():
        view = Position.from_code(WRONG_KING[0]).player_view()
        return completed(guesses.compare(view, Move("waste>c3"), [(Move("draw"),)]))[0]

    monkeypatch.setattr(guesses, "_EFFORT", 0.003)
    first = compared()
    monkeypatch.setattr(time, "monotonic", count(step=100).__next__)
    assert compared() == first
    assert 0 < first.decided + first.undecided < 40


def test_blame_is_worked_out_once_and_only_when_it_is_read(monkeypatch):
    calls = []
    monkeypatch.setattr(findings, "judge", lambda *given: calls.append(1) or blame.judge(*given))
    found = review(lost_by(*WRONG_KING))
    assert (found.losing_step, "lost the game" in repr(found), calls) == (1, True, [])
    assert (bool(found.blame), bool(found.reason), calls) == (True, True, [1])


def test_with_no_losing_move_there_is_no_blame():
    found = review(play_greedily(Game("contradance", 0)))
    assert (found.blame, found.reason) == (None, "This deal could never be won.")


def test_before_any_move_there_is_nothing_to_review():
    found = review(Game(seed=1))
    assert found.reason.startswith("There is nothing to review yet")
    assert found._repr_html_() == f"<p>{found.reason}</p>"


@pytest.mark.parametrize(
    ("game", "effort", "words"),
    [
        (Game("sixes-and-sevens", 5, spaces=8), 0.1, r"Move 27 \S+ lost the game\. Better"),
        (Game("odd-and-even", 3, spaces=8), 0, r"Move 134 \S+ lost any chance of a win\. Better"),
    ],
)
def test_under_house_rules_a_proved_loss_is_called_lost(game, effort, words):
    assert re.search(words, words_in_picture(review(play_greedily(game), effort=effort)))


def test_a_review_shows_only_the_names_of_the_manual():
    names = {name for name in dir(review(Game(seed=1), effort=0)) if not name.startswith("_")}
    assert names == {
        *("moves", "verdicts", "last_winnable_step", "winning_line", "losing_step"),
        *("better_move", "blame", "reason", "chances", "mistakes"),
    }
