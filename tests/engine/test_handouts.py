"""Position codes, stacked packs and seeds for names."""

import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import GAMES, Game, Position, RulesError, seed_for, solve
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
    seed = 2**31  # FreeCell's smaller seeds have another shuffle.
    dealt, value = Game(name, seed).position, random.Random(seed).random
    starters = [pile[0] for key, pile in dealt.piles.items() if key[0] == "f" and pile]
    pack = DECK * GAMES[name].decks
    if GAMES[name].suits == 2:
        pack = [card.replace("C", "S").replace("D", "H") for card in pack]
    for card in starters:
        pack.remove(card)
    pack.sort(key=lambda _: value())
    for cards in (pack, starters + pack, " ".join(starters[:3] + pack).lower()):
        assert Game.from_pack(name, cards).position == dealt
    other = next(card for card in pack if card != pack[0])
    with pytest.raises(RulesError, match=f"Missing: {pack[0]}. Surplus: {other}"):
        Game.from_pack(name, [other, *pack[1:]])


def test_a_name_has_the_same_seed_in_every_release_however_it_is_typed():
    names = ["lab 3, zo\u00eb", " LAB 3,\u00a0 Zoe\u0308\n"]
    assert [seed_for(name, winnable=False) for name in names] == [119722191] * 2
    assert seed_for(17) == seed_for("17") != seed_for("18")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {"suits": 1} if name == "spider" else {}) for name in GAMES),
        ("klondike", {"draw": 3}),
    ],
)
def test_each_student_gets_a_winnable_deal_of_their_own(name, options):
    found = {seed_for(f"lab 3, student {number}", name, **options) for number in range(4)}
    assert [solve(Game(name, seed, **options)).verdict for seed in found] == ["winnable"] * 4


@pytest.mark.parametrize("name", [None, " ", 1.5])
def test_what_is_no_name_has_no_seed(name):
    with pytest.raises(RulesError, match="takes a name"):
        seed_for(name)
