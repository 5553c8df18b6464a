"""Red and black suits differ under the common kinds of colour blindness."""

import re
from itertools import product
from pathlib import Path

import numpy as np
import pytest

THEME = (Path(__file__).parents[2] / "js/styles/theme.css").read_text("utf-8")
# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHT = {
    "usual": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])
LEAST_DIFFERENCE = 30  # In CIELAB, where about 2 is just noticeable.


def seen(colour, sight):
    """Return the CIELAB colour that someone sees."""
    rgb = np.array(list(bytes.fromhex(colour))) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    x, y, z = np.cbrt(TO_XYZ @ np.clip(SIGHT[sight] @ linear, 0, 1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def difference(one, other, sight):
    return np.linalg.norm(seen(one, sight) - seen(other, sight))


@pytest.mark.parametrize("sight", SIGHT)
def test_each_red_suit_differs_from_each_black_one(sight):
    inks = re.findall(r'\[data-suit(?:="(.)")?\] {\s+color: #(\w+)', THEME)
    red = [colour for suit, colour in inks if suit in ("H", "D")]
    black = [colour for suit, colour in inks if suit not in ("H", "D")]
    assert (len(red), len(black)) == (2, 2)
    assert min(difference(*pair, sight) for pair in product(red, black)) > LEAST_DIFFERENCE


def test_red_and_green_would_not_do():
    assert difference("c01f2f", "12713a", "deuteranopia") < LEAST_DIFFERENCE
