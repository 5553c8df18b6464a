"""Cards, packs, piles and moves as people type or paste them."""

import random

import pytest

from cotillion_widget import (
    DECK,
    GAMES,
    AmbiguousMoveError,
    Card,
    CotillionError,
    Game,
    IllegalMoveError,
    InvalidMoveError,
    Move,
    Position,
    Rules,
    RulesError,
    hint,
    simulate,
)
from cotillion_widget.course import endgame
from cotillion_widget.engine.cards.naming import card_name

PACK = random.Random(0).sample(DECK, 52)
WRITINGS = {
    "suit first": lambda cards: " ".join(c[1] + c[0].replace("T", "10") for c in cards).lower(),
    "suit first, in capitals": lambda cards: ",".join(card[::-1] for card in cards),
    "a list": lambda cards: str(list(map(str, cards))),
    "reprs": lambda cards: str(tuple(cards)),
    "words": lambda cards: ", ".join(card_name(card).removeprefix("the ") for card in cards) + ".",
    "numbered": lambda cards: "\r\n".join(f"{n}. {card}" for n, card in enumerate(cards, 1)),
    "bullets": lambda cards: "\n".join(f"- \u201c{card}\u201d" for card in cards),
    "headed": lambda cards: f"## Any order\n{' '.join(cards)}  # all of them?",
}


@pytest.mark.parametrize("writing", WRITINGS)
def test_a_pack_and_a_pile_are_read_however_they_are_written(writing):
    text = WRITINGS[writing](PACK)
    assert Game.from_pack("klondike", text).position == Game.from_pack("klondike", PACK).position
    assert Position.from_piles("klondike", {"stock": text})["stock"] == tuple(PACK)


@pytest.mark.parametrize(
    "text",
    [
        "1. 3S\n2. draw",
        "1.3S 2.draw",
        "1) s3\n2) Draw.",
        "* three of spades\n* draw",
        "['t1>f1', 'draw']",
        "(Move('t1>f1'), Move('draw'))",
    ],
)
def test_a_list_of_moves_is_played_however_it_is_written(text):
    game = Game(seed=1)
    game.play(text)
    assert game.played == ("t1>f1", "draw")


def with_column(cards):
    stock = [card for card in DECK if card not in ("9S", "8H")]
    return Position.from_piles("klondike", {"c1": cards, "stock": stock})


@pytest.mark.parametrize("cards", ["9s 8H", ["9s", "8H"], "## 8H", "?? 8H", "XX,8H", "<??> 8H"])
def test_a_card_that_may_be_face_down_is_not_guessed_at(cards):
    with pytest.raises(RulesError, match=r"In c1.*<9S>"):
        with_column(cards)


@pytest.mark.parametrize(("cards", "hidden"), [("9s 8h", 0), ("9S 8H", 0), ("<9s> 8H", 1)])
def test_a_column_that_is_clear_is_read_in_any_case(cards, hidden):
    assert with_column(cards).face_down("c1") == hidden


@pytest.mark.parametrize("name", GAMES)
def test_every_refusal_of_a_card_with_a_count_has_a_reason(name):
    position = Game(name, 1).position
    for text in (f"{card}>f{number}:2" for card in DECK for number in range(1, 5)):
        with pytest.raises(IllegalMoveError) as refusal:
            position.parse_move(text)
        assert "None" not in str(refusal.value)


def test_a_card_is_made_from_its_rank_and_suit_and_has_a_colour_and_a_picture():
    assert [Card(card.rank, card.suit) for card in DECK] == list(DECK)
    assert {Card(12, "h"), Card("Q", "hearts"), Card("queen", "♥")} == {"QH"}
    assert (DECK[0], DECK[13], DECK[-1], len(set(DECK))) == ("AS", "AH", "KD", 52)
    assert {card.suit for card in DECK if card.colour == "red"} == {"H", "D"}
    assert {card.colour for card in DECK} == {"red", "black"}
    assert len({card._repr_html_() for card in DECK}) == 52
    assert Card("QH")._repr_html_().startswith('<img alt="the queen of hearts"')


@pytest.mark.parametrize("parts", [(0, "H"), (14, "H"), (1.5, "H"), (1, "X"), ("QH", "S"), (12,)])
def test_what_is_no_card_is_refused(parts):
    with pytest.raises(InvalidMoveError):
        Card(*parts)


def test_a_moves_count_is_a_number_and_still_counts_in_its_text():
    assert [(type(m.count), m.count) for m in map(Move, ["c3>c5:3", "draw"])] == [
        (int, 3),
        (int, 1),
    ]


def test_svg_is_not_saved_as_another_kind_of_picture(tmp_path):
    with pytest.raises(CotillionError, match=r"\.svg and not \.png"):
        Game().save_svg(tmp_path / "deal.PNG")
    assert list(tmp_path.iterdir()) == []


def test_an_endgame_needs_no_redeals_where_they_have_no_limit():
    assert endgame("klondike", F1="QS", c1="KS").legal_moves[0] == "c1>f1"


@pytest.mark.parametrize("cards", ["[9S] 8H", "(9S) 8H", "(9S) (8H)", "<9S 8H>"])
def test_a_bracket_that_may_mean_face_down_is_never_dropped(cards):
    with pytest.raises(RulesError, match="In c1"):
        with_column(cards)


@pytest.mark.parametrize(
    ("mistake", "remedy"),
    [
        (lambda: Game.from_pack(DECK, "klondike"), "first argument"),
        (lambda: Game("game.json"), r"Game\.load"),
        (lambda: Game(seed="ada"), "seed_for"),
        (lambda: Game().play(hint(Game())), r"\.move,"),
        (lambda: Rules(build=lambda card, onto: True), "a game with columns"),
        (lambda: Game().play("draw 3"), r"call draw\(3\)"),
        (lambda: simulate(print, "klondike"), "The game comes first"),
        (lambda: simulate("greedy", "klondike"), "The game comes first"),
        (lambda: setattr(Game(), "arrows", {"t1>f1": "red"}), "marks"),
    ],
)
def test_a_likely_slip_is_told_the_remedy(mistake, remedy):
    with pytest.raises(CotillionError, match=remedy):
        mistake()


def two_ways():
    """The 5 of clubs and column 5's card can go home, and column 3's can go to column 6."""
    piles = {"c1": "5C", "c3": "QH", "c5": "JD", "c6": "KS", "f2": "JH", "f3": "4C", "f4": "TD"}
    rest = "KH QD KD 6C 7C 8C 9C TC JC QC KC"
    return Game(endgame("klondike", f1="QS", stock=rest, **piles))


@pytest.mark.parametrize(
    ("text", "remedies"),
    [
        ("c3 c6", ["c3>c6", "c3, c6"]),
        ("JD f4", ["JD>f4"]),
        ("C5", ["c5", "5C"]),
    ],
)
def test_text_that_can_be_read_in_two_ways_is_refused_with_both(text, remedies):
    for read in (two_ways().play, two_ways().position.after):
        with pytest.raises(AmbiguousMoveError) as refusal:
            read(text)
        assert all(f"'{remedy}'" in str(refusal.value) for remedy in remedies)
    ends = [two_ways().position.after(remedy) for remedy in remedies]
    assert len(set(ends)) == len(remedies)


@pytest.mark.parametrize("text", ["#1 c1>c3", "draw\n#2. c1>c3"])
def test_a_move_that_is_numbered_with_a_hash_is_not_skipped_in_silence(text):
    with pytest.raises(InvalidMoveError, match="a comment or a numbered move"):
        Game("klondike", 4).play(text)
    Game("klondike", 4).play(text.replace("c1>c3", "rule is to draw"))


def test_an_endgame_takes_options():
    assert endgame("klondike", F1="QS", c1="KS", draw=3).rules.draw == 3
