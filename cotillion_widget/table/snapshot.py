"""What the view is sent. js/types.ts describes the same shapes.

The order of the stock is never in a snapshot.
"""

from functools import lru_cache
from math import ceil

from ..coach.strategies import BUILT_IN
from ..engine.catalogue import GAMES, departures
from ..engine.document import Json
from ..engine.files import MAX_BYTES
from ..engine.game import Game
from ..engine.lines import shared
from ..engine.moves import DRAW, REDEAL, Move
from ..engine.position import Position
from ..engine.rules import LIMITS, Rules
from ..engine.scene import shape_of, shown_piles
from ..engine.shortcuts import finishing_moves
from ..picture.art import BACK, DEFS, FACES
from ..picture.blocks import Block
from ..picture.layout import narrow_layout, wide_layout
from ..session.advice import Advice
from .opening import opening, true_seed

ART = {"defs": DEFS, "faces": FACES, "back": BACK}
BRANCHES_PER_PAGE = 10


def setting_of(game: Game) -> Json:
    """Return what stays the same while one game is on the table."""
    return _setting_of(game.rules) | {"seed": true_seed(game), "opening": opening(game)}


def advice_of(advice: Advice | None) -> Json | None:
    """Return what the coach says, without any solution."""
    if not advice:
        return None
    move = advice.move and str(advice.move)
    return advice._asdict() | {"move": move, "solution": bool(advice.solution)}


@lru_cache(maxsize=16)
def _setting_of(rules: Rules) -> Json:
    shape = shape_of(rules)
    key, changes = departures(rules) or ("", {})
    altered = bool(changes.keys() - {"redeals"})
    return {
        "title": f"{rules.name} (house rules)" if altered else rules.name,
        "game": "" if altered else key,
        "strategies": list(BUILT_IN),
        "games": {key: game.name for key, game in GAMES.items()},
        "decks": rules.decks,
        "redeals": rules.redeals,
        "mostRedeals": LIMITS["redeals"][1],
        "mostBytes": MAX_BYTES,
        "rules": rules.describe().splitlines(),
        "wide": _layout(wide_layout(shape)),
        "narrow": _layout(narrow_layout(shape)),
    }


def _layout(block: Block) -> Json:
    places = {name: list(place) for name, place in block.places.items()}
    return {"width": block.width, "height": block.height, "places": places}


def snapshot_of(game: Game, page: int) -> Json:
    """Return the game as a player sees it, with one page of the other lines."""
    position, moves, positions = game.position, game.moves, game.positions
    cards = (
        _card(positions[step], move, drawn=step < game.step) for step, move in enumerate(moves)
    )
    return {
        "step": game.step,
        "status": position.status,
        "score": position.score,
        "redealsLeft": position.redeals_left,
        "piles": {
            name: [" ".join(pile.cards), pile.size, pile.needs and str(pile.needs), pile.full_size]
            for name, pile in shown_piles(position).items()
        },
        "legal": [str(move) for move in position.legal_moves],
        "canFinish": bool(finishing_moves(position)),
        "line": game.line,
        "moves": " ".join(moves),
        "cards": " ".join(cards),
        "branches": _branches(game, page),
    }


def _card(before: Position, move: Move, drawn: bool = False) -> str:
    """The card that a move carries. That of a draw not yet made is part of the stock's order."""
    if move == REDEAL or (move == DRAW and not drawn):
        return "-"
    return before[move.source][-1]


def _branches(game: Game, page: int) -> Json:
    """List every other line, newest first, by the move at which it leaves the current one."""
    history = game.history
    size = history.filed.root.size
    pages = ceil((size - 1) / BRANCHES_PER_PAGE)
    page = max(min(page, pages - 1), 0)
    others = [line for line in reversed(range(size)) if line != history.line]
    items = []
    for line in others[page * BRANCHES_PER_PAGE :][:BRANCHES_PER_PAGE]:
        moves = history.filed.moves(line)
        step = shared(moves, history.moves)
        card = str(_card(history.positions(step)[step], moves[step]))
        items.append(
            {
                "step": step,
                "move": str(moves[step]),
                "card": card,
                "line": line,
                "length": len(moves),
            }
        )
    return {"page": page, "pages": pages, "lines": size, "items": items}
