"""The picture: a scene as SVG."""

from html import escape

from .art import BACK, DEFS, FACES
from .blocks import CARD_HEIGHT, CARD_WIDTH, Place
from .layout import wide_layout
from .scene import Scene, ShownPile

_INKS = {"S": "#1b1d27", "H": "#c01f2f", "C": "#1b1d27", "D": "#c01f2f"}
_FELT, _CREAM, _GOLD = "#17593e", "#f6f1e1", "#f0cd78"
_MARGIN, _HEADING = 32, 84
_PIXELS_PER_UNIT = 0.62
_LEAST_WIDTH = 900  # Room for the caption.


def draw_svg(scene: Scene) -> str:
    """Return a self-contained SVG document. Piles carry the names that moves use."""
    layout = wide_layout(scene.shape)
    width = max(layout.width + 2 * _MARGIN, _LEAST_WIDTH)
    height = layout.height + _HEADING + _MARGIN // 2
    places = layout.moved((width - layout.width) // 2, _HEADING)
    piles = "".join(_pile(name, pile, places[name]) for name, pile in scene.piles.items())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * _PIXELS_PER_UNIT:.0f}" height="{height * _PIXELS_PER_UNIT:.0f}" '
        f'font-family="system-ui, sans-serif" role="img"><title>{escape(scene.caption)}</title>'
        f'<defs>{DEFS}</defs><rect width="{width}" height="{height}" rx="20" fill="{_FELT}"/>'
        f'<text x="{_MARGIN}" y="52" fill="{_CREAM}" font-size="21">'
        f'<tspan fill="{_GOLD}" font-size="30" font-family="Georgia, serif">{escape(scene.title)}'
        f'</tspan><tspan dx="20">{escape(" · ".join(scene.facts))}</tspan></text>{piles}</svg>'
    )


def _pile(name: str, pile: ShownPile, place: Place) -> str:
    faces = [BACK] if pile.size > len(pile.cards) else list(map(_face, pile.cards[-place.shown :]))
    cards = "".join(
        f'<g transform="translate({n * place.dx} {n * place.dy})">{face}</g>'
        for n, face in enumerate(faces)
    )
    slot = f'<rect width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="8" fill="#0002" stroke="#fff4"/>'
    foot = CARD_HEIGHT + 20 + max(len(faces) - 1, 0) * place.dy
    label = f'<text x="50" y="{foot}" text-anchor="middle" font-size="17" fill="{_CREAM}">'
    return (
        f'<g transform="translate({place.x} {place.y})">{cards or slot}'
        f"{label}{_label(name, pile)}</text></g>"
    )


def _face(card: str) -> str:
    rank, suit = card[0], card[1]
    face = FACES[rank].replace('href="#suit"', f'href="#suit-{suit}"')
    return f'<g color="{_INKS[suit]}">{face}</g>'


def _label(name: str, pile: ShownPile) -> str:
    if pile.kind in ("stock", "waste"):
        return f"{name} {pile.size}"
    if pile.needs:
        return f'{name} <tspan fill="{_GOLD}">→ {pile.needs}</tspan>'
    return name
