"""The text board."""

from .scene import Scene, ShownPile

_WASTE_SHOWN = 10
_PER_ROW = 4


def draw_text(scene: Scene) -> str:
    """Return a board in plain ASCII that names each pile as moves do."""
    piles = scene.piles
    waste = piles["waste"]
    more = ["..."] if waste.size > _WASTE_SHOWN else []
    lines = [
        scene.caption,
        f"stock {piles['stock'].size}",
        f"waste {waste.size}  {' '.join([*more, *waste.cards[-_WASTE_SHOWN:]])}".rstrip(),
    ]
    for kind, heading in (
        ("foundation", "foundations"),
        ("reserve", "reserve (top card last)"),
        ("space", "spaces"),
    ):
        cells = [f"{name:>3} {_pile(pile)}" for name, pile in piles.items() if pile.kind == kind]
        if cells:
            lines.append(heading)
            width = max(map(len, cells))
            for start in range(0, len(cells), _PER_ROW):
                row = (cell.ljust(width) for cell in cells[start : start + _PER_ROW])
                lines.append(f" {'   '.join(row)}".rstrip())
    return "\n".join(lines)


def _pile(pile: ShownPile) -> str:
    if not pile.full_size:
        return " ".join(pile.cards) or "--"
    top = pile.cards[-1] if pile.cards else "--"
    return f"{top} needs {pile.needs}" if pile.needs else f"{top} full"
