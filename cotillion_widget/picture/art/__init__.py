"""The deck's artwork, as SVG markup for cards in a 100 x 140 box.

`DEFS` goes inside one `<defs>`. Its ids are written only as `id="name"` and referenced only as
`href="#name"`, so a caller can prefix them by string replacement. `suit-S` ... `suit-D` and
`rank-A` ... `rank-K` also stand alone: they are centred on the origin and 100 units tall.

`FACES` maps each letter of `A23456789TJQK` to a whole card. The caller replaces `href="#suit"`
with a real suit, such as `href="#suit-H"`, and sets `color` to that suit's ink.

A face is `FACE` filled with its three `PARTS`, which are less to send.

`BACK` is the back of a card, and `GLYPHS` the suits and ranks alone.
"""

from . import back, courts, faces, glyphs

__all__ = ["BACK", "DEFS", "FACE", "FACES", "GLYPHS", "PARTS"]

DEFS: str = glyphs.DEFS + faces.DEFS + courts.DEFS + back.DEFS
GLYPHS: str = glyphs.DEFS
FACE: str = faces.FACE
PARTS = {rank: faces.parts(rank) for rank in glyphs.RANKS}
FACES: dict[str, str] = {rank: FACE.format(*parts) for rank, parts in PARTS.items()}
BACK: str = back.BACK
