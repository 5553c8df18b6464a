"""The text board."""

import textwrap

from .scene import Scene, ShownPile

_WIDTH = 80
_PER_ROW = 4


def draw_text(scene: Scene) -> str:
    """Return a board that names each pile as moves do."""
    piles = scene.piles
    lines = [scene.caption]
    if stock := piles.get("stock"):
        lines.append(f"stock {stock.size}")
    if waste := piles.get("waste"):
        cards = f"waste {waste.size}  {' '.join(waste.cards)}"
        lines.append(textwrap.fill(cards, _WIDTH, subsequent_indent="  "))
    for kind, heading in (
        ("foundation", "foundations"),
        ("reserve", "reserve (top card last)"),
        ("space", "spaces"),
        ("cell", "cells"),
        ("column", "columns (top card last)"),
    ):
        cells = [f"{name:>3} {_pile(pile)}" for name, pile in piles.items() if pile.kind == kind]
        if cells:
            lines.append(heading)
            width = max(map(len, cells))
            across = 1 if kind == "column" else _PER_ROW
            for start in range(0, len(cells), across):
                row = (cell.ljust(width) for cell in cells[start : start + across])
                lines.append(f" {'   '.join(row)}".rstrip())
    return "\n".join([*lines, *(f"# {line}" for line in scene.comment.splitlines())])


def _pile(pile: ShownPile) -> str:
    if not pile.full_size:
        return " ".join([*["##"] * (pile.size - len(pile.cards)), *pile.cards]) or "--"
    top = pile.cards[-1] if pile.cards else "--"
    if pile.needs:
        return f"{top} needs {pile.needs}"
    return f"{top} full" if pile.cards else top
