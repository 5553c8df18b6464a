"""Build what the view is sent. A frame never holds the order of the stock."""

from datetime import date

from ..coach.odds import WIN_RATES
from ..coach.strategies import BUILT_IN
from ..coach.winnable import is_daily
from ..engine.catalogue import GAMES, departures, is_altered
from ..engine.moves import DRAW, REDEAL, Move
from ..engine.plan import plan_for
from ..engine.position import Position
from ..engine.rules import LIMITS
from ..engine.shortcuts import finishing_moves
from ..files import MAX_BYTES
from ..picture.art import BACK, DEFS, FACES
from ..picture.blocks import Block
from ..picture.layout import narrow_layout, wide_layout
from ..picture.thumbnail import draw_thumbnail
from ..session.dealing import true_seed
from ..session.session import Session
from .protocol import Advice, Art, Display, Frame, Layout, Listing, Setting, Stamp, Step
from .recipe import recipe

ART: Art = {"defs": DEFS, "faces": FACES, "back": BACK}
_GAMES: list[Listing] = [
    {
        "key": key,
        "name": rules.name,
        "redeals": rules.redeals,
        "winRate": WIN_RATES.get(key),
        "picture": draw_thumbnail(plan_for(rules).shape),
    }
    for key, rules in GAMES.items()
]


def setting_of(session: Session) -> Setting:
    """Return what stays the same while one game is on the table."""
    game = session.game
    rules, plan = game.rules, plan_for(game.rules)
    key, _ = departures(rules) or ("", {})
    altered = is_altered(rules)
    return {
        "deal": session.deal,
        "seed": true_seed(game),
        "daily": is_daily(game, date.today()),
        "recipe": recipe(game),
        "title": f"{rules.name} (house rules)" if altered else rules.name,
        "game": "" if altered else key,
        "strategies": list(BUILT_IN),
        "games": _GAMES,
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
    history, (_, earlier, later) = session.game.history, session.games.shelf.value
    position, view = history.position, history.position.player_view()
    step = history.step
    return {
        **stamp,
        "deal": session.deal,
        "step": step,
        "status": view.status,
        "score": view.score,
        "redealsLeft": view.redeals_left,
        "piles": [(" ".join(p.cards), p.size, p.needs or "") for p in view.scene().piles.values()],
        "legal": [step_of(position, move) for move in view.legal_moves],
        "canFinish": bool(finishing_moves(position)),
        "length": len(history.moves),
        "script": " ".join(history.moves),
        "last": step_of(history.known[step - 1], history.moves[step - 1], True) if step else None,
        "reviewed": bool(session.coaching.reviewed(session.game)),
        "backTo": session.back_to,
        "hasPrevious": bool(earlier) or session.games.has_unread,
        "hasNext": bool(later) or session.games.has_unread,
        "saveProblem": session.problem,
        "advice": _advice(session),
        "display": display,
    }


def step_of(before: Position, move: Move, made: bool = False) -> Step:
    """Return a move as data. The card of a draw not yet made is part of the stock's order."""
    source, target = move.source, move.target
    unseen = move == REDEAL or (move == DRAW and not made)
    return source, target, "" if unseen else before[source][-1]


def _advice(session: Session) -> Advice | None:
    if not (advice := session.coaching.advice):
        return None
    return {
        "text": advice.text,
        "busy": advice.busy,
        "move": step_of(session.game.position, advice.move) if advice.move else None,
        "solved": bool(advice.solution),
        "unsettled": advice.unsettled,
        "step": advice.step,
        "autoplay": advice.autoplay,
    }
