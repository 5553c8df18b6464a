"""Build what the view is sent. Only a puzzle's frame holds the order of the stock."""

from datetime import date

from ..coach.odds import WIN_RATES
from ..coach.strategies import BUILT_IN
from ..coach.winnable import is_daily
from ..engine.catalogue import GAMES, departures, is_altered
from ..engine.history import History
from ..engine.moves import DRAW, REDEAL, Move
from ..engine.notes import MOST_TEXT, ends_of
from ..engine.plan import plan_for
from ..engine.position import Position
from ..engine.rules import LIMITS
from ..engine.shortcuts import finishing_moves
from ..files import MAX_BYTES
from ..game import Game
from ..picture.art import BACK, DEFS, FACE, PARTS
from ..picture.blocks import Block
from ..picture.layout import narrow_layout, wide_layout
from ..picture.thumbnail import draw_thumbnail
from ..session.dealing import true_seed
from ..session.session import Session
from .protocol import Advice, Art, Display, Frame, Layout, Listing, Setting, Sight, Stamp, Step
from .recipe import recipe

ART: Art = {"defs": DEFS, "face": FACE, "parts": PARTS, "back": BACK}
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


def setting_of(game: Game, deal: int) -> Setting:
    """Return what stays the same while one game is on the table."""
    rules, plan = game.rules, plan_for(game.rules)
    key, _ = departures(rules) or ("", {})
    altered = is_altered(rules)
    return {
        "deal": deal,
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
        "mostText": MOST_TEXT,
        "rules": plan.described.splitlines(),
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


def sight_of(history: History, puzzle: bool = False) -> Sight:
    """Return the current step as a player sees it."""
    position, step, played = history.position, history.step, history.played
    scene = position.scene(open_stock=puzzle)
    return {
        "line": history.line,
        "step": step,
        "status": position.status,
        "score": position.score,
        "redealsLeft": position.redeals_left,
        "piles": [(" ".join(p.cards), p.size, p.needs or "") for p in scene.piles.values()],
        "legal": [step_of(position, move) for move in position.legal_moves],
        "canFinish": bool(finishing_moves(position)),
        "length": len(history.moves),
        "script": " ".join(history.moves),
        "last": step_of(history.known[step - 1], played[-1], True) if step else None,
        "comment": history.notes.comment(played),
        "arrows": ends_of(history.notes.arrows(played)),
        "laidOut": [
            (f"{name}, from the top:", [*pile[::-1]]) for name, pile in scene.laid_out(puzzle)
        ],
    }


def frame_of(session: Session, stamp: Stamp, display: Display) -> Frame:
    """Return the table."""
    history, (_, earlier, later) = session.game.history, session.games.shelf.value
    return {
        **stamp,
        **sight_of(history, bool(display["puzzle"])),
        "deal": session.deal,
        "edits": session.edits,
        "commented": any(kind == "comment" for kind, _ in history.notes.texts),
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
