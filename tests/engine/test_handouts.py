"""Position codes, stacked packs and puzzles."""

import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import GAMES, Game, Position, RulesError, puzzles, solve
from tests.games import DECK, any_rules, play_at_random, seeds

CODE = Game(seed=1).position.code


@given(any_rules, seeds, st.randoms(use_true_random=True), st.sampled_from([None, "Café, *_1_*"]))
def test_a_code_holds_the_position_and_its_rules(rules, seed, rng, name):
    game = Game(rules.replace(name=name or rules.name), seed)
    position = play_at_random(game, rng, rng.randrange(200)).position
    assert Position.from_code(position.code) == position
    assert position.code.isascii()
    assert len(position.code.split()) == 1


@pytest.mark.parametrize(
    "sent",
    [
        "\r\n> ".join(["", *textwrap.wrap(CODE, 40)]),
        f"Code: `{CODE}`.\n",
        f"\u201c{CODE.upper()}\u201d",
        "\u200b\u00a0".join(CODE).replace("-", "\u2013"),
    ],
)
def test_a_code_survives_chat_and_mail(sent):
    assert Position.from_code(sent) == Game(seed=1).position


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (CODE[:100], "cut short"),
        (CODE[:-2], "cut short"),
        (CODE[20:], "cut short"),
        (CODE.replace("KD8H", "8HKD").replace("8HKD/", "KD8H/"), "damaged"),
        (CODE[:50] + CODE[52:], "damaged"),
        (f"{CODE} thanks", "something added"),
        ("hello", "not a code"),
        (None, "is text"),
        (CODE * 100, "at most 10,000"),
    ],
)
def test_a_damaged_code_is_refused_with_the_cause(sent, cause):
    with pytest.raises(RulesError, match=cause):
        Position.from_code(sent)


@pytest.mark.parametrize("name", GAMES)
def test_a_pack_is_dealt_as_the_shuffle_deals_it(name):
    dealt, value = Game(name, 1).position, random.Random(1).random
    starters = [pile[0] for key, pile in dealt.piles.items() if key[0] == "f" and pile]
    pack = DECK * GAMES[name].decks
    for card in starters:
        pack.remove(card)
    pack.sort(key=lambda _: value())
    for cards in (pack, starters + pack, " ".join(starters[:3] + pack).lower()):
        assert Game.from_pack(name, cards).position == dealt
    with pytest.raises(RulesError, match=f"Missing: {pack[0]}. Surplus: KD"):
        Game.from_pack(name, ["KD", *pack[1:]])


@pytest.mark.parametrize("name", GAMES)
def test_each_puzzle_has_one_winning_move_among_several(name):
    found = puzzles(name, 2, seed=5, cards_left=25)
    assert found == puzzles(name, 2, seed=5, cards_left=25)
    assert len(set(found)) == 2
    for position in found:
        assert Position.from_code(position.code) == position
        assert 52 * position.rules.decks - position.score <= 25
        *others, best = sorted(solve(position.after(m)).verdict for m in position.legal_moves)
        assert (set(others), best) == ({"unwinnable"}, "winnable")


def test_rules_without_puzzles_are_refused():
    with pytest.raises(RulesError, match="Only 0 puzzles"):
        puzzles("odd-and-even", 1, cards_left=3)
