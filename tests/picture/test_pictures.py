"""Pictures and text boards."""

import base64
import re
from itertools import combinations
from xml.etree import ElementTree

from hypothesis import given
from IPython.core.formatters import DisplayFormatter

from cotillion_widget import Game
from cotillion_widget.engine.laws.families import family_for
from tests.games import any_rules


def test_the_text_board_names_each_pile():
    game = Game(seed=1)
    game.draw(2)
    board = str(game)
    assert board.startswith("Royal Cotillion: seed 1, step 2, score 8 of 104, playing\nstock 66\n")
    for part in ("waste 2  KD 8H", "f1 AS needs 3S", "r2 9D 7C 3C", "t16 7S"):
        assert part in board
    assert str(game.position).splitlines()[1:] == board.splitlines()[1:]


def test_a_notebook_gets_an_image_and_a_board():
    game = Game(seed=1)
    for thing in (game, game.position):
        data, _ = DisplayFormatter().format(thing)
        encoded = re.fullmatch(
            r'<img alt=".*" src="data:image/svg\+xml;base64,(.*)">', data["text/html"]
        )
        assert base64.b64decode(encoded[1]).decode() == thing.to_svg()
        assert data["text/plain"] == str(thing)
    assert DisplayFormatter().format([game])[0]["text/plain"] == f"[{game!r}]"


def test_a_name_stays_text():
    name = '"><script>alert(1)</script>&'
    game = Game(seed=1, name=name)
    assert name in "".join(ElementTree.fromstring(game.to_svg()).itertext())
    assert "<script" not in game._repr_html_()


@given(any_rules)
def test_every_pile_has_room_of_its_own(rules):
    for layout in (
        family_for(rules).wide_layout,
        *family_for(rules).narrow_layouts,
    ):
        assert set(layout.places) == set(Game(rules).position.piles)
        boxes = [
            (x, y, x + 100 + dx * (shown - 1), y + 140 + dy * (shown - 1))
            for x, y, dx, dy, shown in layout.places.values()
        ]
        for left, top, right, bottom in boxes:
            assert 0 <= left < right <= layout.width
            assert 0 <= top < bottom <= layout.height
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
