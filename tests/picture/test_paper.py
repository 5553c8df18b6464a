"""Pictures for handouts, through the renderers that make PDFs."""

import io
import re

import numpy as np
import pytest
import resvg_py
from PIL import Image

from cotillion_widget import Game, RulesError


@pytest.fixture
def game():
    game = Game(seed=1)
    game.draw(40)
    return game


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGB").reduce(4), int)


def faces(svg):
    return len(re.findall('href="#rank-', svg))


@pytest.mark.parametrize("style", ["felt", "print"])
def test_cairosvg_and_resvg_draw_the_same_picture(game, style):
    try:
        import cairosvg
    except OSError:
        pytest.skip("CairoSVG needs the Cairo library, which this system lacks.")
    svg = game.to_svg(["t1>f1", "r2"], spread=True, open_stock=True, style=style)
    one, other = pixels(cairosvg.svg2png(svg.encode())), pixels(resvg_py.svg_to_bytes(svg))
    assert (abs(one - other).max(axis=2) > 60).mean() < 0.01
    assert one.std() > 20
    assert (np.ptp(one, axis=2).max() < 3) == (style == "print")


def test_paper_holds_the_whole_waste_and_the_rules_and_the_stock_only_if_asked(game):
    on_the_table = 8 + 12 + 16 + 8
    assert faces(game.to_svg(style="print")) == on_the_table + 40
    assert faces(game.to_svg(style="print", open_stock=True)) == on_the_table + 40 + 28
    assert faces(game.to_svg(spread=True)) == faces(game.to_svg()) + 2 * 40
    assert "There is no redeal" in game.to_svg(style="print")
    assert " ".join(game.position["waste"]) in " ".join(str(game).split())
    with pytest.raises(RulesError, match="hidden"):
        game.position.player_view().to_svg(open_stock=True)
    with pytest.raises(RulesError, match="Did you mean 'print'"):
        game.to_svg(style="prnt")


def test_a_games_picture_has_its_notes_as_text(game, tmp_path):
    drawn = game.to_svg(arrows="t1>f1 r2")
    game.arrows = ["t1>f1", "r2"]
    assert game.to_svg() == drawn != game.position.to_svg()
    game.comment = "<script>&"
    game.save_svg(tmp_path / "a.svg", style="print")
    assert "&lt;script&gt;&amp;" in (tmp_path / "a.svg").read_text("utf-8")
