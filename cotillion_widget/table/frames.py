"""Build what the view is sent. A frame never holds the order of the stock."""

from math import ceil

from ..coach.strategies import BUILT_IN
from ..engine.catalogue import GAMES, departures
from ..engine.history import History
from ..engine.lines import shared
from ..engine.moves import DRAW, REDEAL, Move
from ..engine.plan import plan_for
from ..engine.position import Position
from ..engine.rules import LIMITS
from ..engine.shortcuts import finishing_moves
from ..files import MAX_BYTES
from ..picture.art import BACK, DEFS, FACES
from ..picture.blocks import Block
from ..picture.layout import narrow_layout, wide_layout
from ..session.dealing import true_seed
from ..session.session import Session
from .protocol import Advice, Art, Branch, Branches, Display, Frame, Layout, Setting, Stamp, Step
from .recipe import recipe

ART: Art = {"defs": DEFS, "faces": FACES, "back": BACK}
BRANCHES_PER_PAGE = 10


def setting_of(session: Session) -> Setting:
    """Return what stays the same while one game is on the table."""
    game = session.game
    rules, plan = game.rules, plan_for(game.rules)
    key, changes = departures(rules) or ("", {})
    altered = bool(changes.keys() - {"redeals"})
    return {
        "deal": session.deal,
        "seed": true_seed(game),
        "recipe": recipe(game),
        "title": f"{rules.name} (house rules)" if altered else rules.name,
        "game": "" if altered else key,
        "strategies": list(BUILT_IN),
        "games": {key: game.name for key, game in GAMES.items()},
        "decks": rules.decks,
        "redeals": rules.redeals,
        "mostRedeals": LIMITS["redeals"][1],
        "mostBytes": MAX_BYTES,
        "rules": rules.describe().splitlines(),
        "piles": [
            {
                "name": name,
                "kind": plan.kinds[pile],
                "label": plan.labels[pile],
                "gives": pile in plan.sources,
                "fullSize": len(plan.runs.get(pile, ())),
            }
            for pile, name in enumerate(plan.names)
        ],
        "wide": _layout(wide_layout(plan.shape)),
        "narrow": _layout(narrow_layout(plan.shape)),
    }


def _layout(block: Block) -> Layout:
    return {"width": block.width, "height": block.height, "places": dict(block.places)}


def frame_of(session: Session, stamp: Stamp, display: Display) -> Frame:
    """Return the game as a player sees it."""
    game, earlier, later = session.shelf
    history = game.history
    position, view = history.position, history.position.player_view()
    positions = history.positions(len(history.moves))
    return {
        **stamp,
        "deal": session.deal,
        "step": history.step,
        "status": view.status,
        "score": view.score,
        "redealsLeft": view.redeals_left,
        "piles": [(" ".join(p.cards), p.size, p.needs or "") for p in view.scene().piles.values()],
        "legal": [_step(position, move) for move in view.legal_moves],
        "canFinish": bool(finishing_moves(position)),
        "line": history.line,
        "script": " ".join(history.moves),
        "moves": [_step(positions[n], m, n < history.step) for n, m in enumerate(history.moves)],
        "branches": _branches(history, session.page),
        "backTo": session.back_to,
        "hasPrevious": bool(earlier),
        "hasNext": bool(later),
        "saveProblem": session.problem,
        "advice": _advice(session),
        "display": display,
    }


def _step(before: Position, move: Move, made: bool = False) -> Step:
    """The card of a draw not yet made is part of the stock's order."""
    source, target = move.source, move.target
    unseen = move == REDEAL or (move == DRAW and not made)
    return source, target, "" if unseen else before[source][-1]


def _advice(session: Session) -> Advice | None:
    if not (advice := session.coaching.advice):
        return None
    return {
        "text": advice.text,
        "busy": advice.busy,
        "move": _step(session.game.position, advice.move) if advice.move else None,
        "solved": bool(advice.solution),
        "step": advice.step,
        "autoplay": advice.autoplay,
    }


def _branches(history: History, page: int) -> Branches:
    """List every other line, newest first, by the move at which it leaves the current one."""
    size = history.filed.root.size
    pages = ceil((size - 1) / BRANCHES_PER_PAGE)
    page = max(min(page, pages - 1), 0)
    others = [line for line in reversed(range(size)) if line != history.line]
    items: list[Branch] = []
    for line in others[page * BRANCHES_PER_PAGE :][:BRANCHES_PER_PAGE]:
        moves = history.filed.moves(line)
        step = shared(moves, history.moves)
        move = _step(history.positions(step)[step], moves[step])
        items.append({"step": step, "move": move, "line": line, "length": len(moves)})
    return {"page": page, "pages": pages, "lines": size, "items": items}
