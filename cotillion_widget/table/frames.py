"""Build what the view is sent. Only a puzzle's frame holds the order of the stock."""

from functools import lru_cache
from typing import cast

from ..coach.odds import WIN_RATES
from ..coach.strategies import BUILT_IN
from ..engine.cards.move import DRAW, Move
from ..engine.cards.piles import ENDLESS
from ..engine.history.history import History
from ..engine.history.notes import MOST_TEXT, arrows_at, comment_at
from ..engine.laws.families import family_for
from ..engine.laws.family import Family
from ..engine.positions.board import every_pile
from ..engine.positions.clicks import clicked_moves
from ..engine.positions.position import Position, parts_of
from ..engine.positions.shortcuts import finishing_moves, safe_moves
from ..engine.reading.arrows import arrows_in_words, ends_of
from ..engine.reading.marks import Marks, for_a_scene, marks_in_words
from ..engine.rules.catalogue import GAMES, departures, is_altered
from ..engine.rules.rules import LIMITS, Rules
from ..game import Game, history_of
from ..picture import scene_of
from ..picture.art import BACK, DEFS, FACE, PARTS
from ..picture.blocks import Block
from ..picture.shapes import ink_of
from ..picture.thumbnail import draw_thumbnail
from ..session.dealing import true_seed
from ..session.session import Session
from ..support.files import MAX_BYTES
from .protocol import (
    Art,
    Display,
    Frame,
    FrameOrder,
    GameChoice,
    Layout,
    ProgramsWords,
    Setting,
    ShownAdvice,
    ShownMark,
    ShownMove,
    StepView,
)
from .recipe import recipe

ART: Art = {"defs": DEFS, "face": FACE, "parts": PARTS, "back": BACK}


@lru_cache(maxsize=64)
def _game_choice(rules: Rules) -> GameChoice:
    family, (key, _) = family_for(rules), departures(rules) or ("", {})
    altered = is_altered(rules)
    return {
        "key": "" if altered else key,
        "name": f"{rules.name} (house rules)" if altered else rules.name,
        "group": family.group,
        "redeals": family.redeals,
        "redealChoices": _redeal_choices(family),
        "draw": rules.draw,
        "drawChoices": list(family.draw_choices),
        "suits": rules.suits,
        "suitChoices": list(family.suit_choices),
        "winRates": [] if altered else [*WIN_RATES.get(key, ())],
        "picture": draw_thumbnail(family.thumbnail_layout, family.names_of(family.foundations)),
    }


def _redeal_choices(family: Family) -> list[int]:
    if not family.has_waste:
        return [0]
    _, most = LIMITS["redeals"]
    limited = list(range(most + 1))
    return [ENDLESS, *limited] if family.can_go_round else limited


def setting_of(game: Game, deal: int, daily: bool = False) -> Setting:
    """Return what stays the same while one game is on the table."""
    rules, family = game.rules, family_for(game.rules)
    return {
        "deal": deal,
        "seed": true_seed(game),
        "daily": daily,
        "recipe": recipe(game),
        "game": _game_choice(rules),
        "strategies": list(BUILT_IN),
        "games": list(map(_game_choice, GAMES.values())),
        "fullScore": rules.pack_size,
        "couples": _couples(family),
        "sendsHome": not family.has_stock and not family.scores_without_a_move,
        "drawsTo": _draw_targets(family),
        "refilled": _refilled(family),
        "refillsFrom": ["waste", "stock"],
        "mostBytes": MAX_BYTES,
        "mostText": MOST_TEXT,
        "rules": family.description.splitlines(),
        "manner": _handling_help(family),
        "piles": [
            {
                "name": name,
                "kind": family.kinds[pile],
                "label": family.labels[pile],
                "fullSize": len(family.runs.get(pile, ())),
            }
            for pile, name in enumerate(family.names)
            if family.has_pile(pile)
        ],
        "layouts": list(map(as_layout, layouts_of(rules))),
    }


def _draw_targets(family: Family) -> list[str]:
    if family.has_waste:
        return ["waste"] * family.cards_a_draw
    return list(family.names_of(family.piles_of["column"]))


def _refilled(family: Family) -> list[str]:
    spaces = family.piles_of.get("space")
    return list(family.names_of(spaces)) if spaces and family.rules.refill else []


def _couples(family: Family) -> list[tuple[str, str]]:
    """Return the two highest cards of each suit, for up to two decks."""
    ranks, pack = family.rules.ranks, list(map(str, family.pack))
    return [(pack[end - 1], pack[end - 2]) for end in range(ranks, len(pack) + 1, ranks)][:8]


def _handling_help(family: Family) -> str:
    sentences = ["Click or tap a card to play it, or drag it to the pile you choose."]
    if family.has_stock:
        sentences.append("Click the stock to draw.")
    if not family.scores_without_a_move:
        sentences.append(
            "The tab under a foundation shows the card it needs next, and fills as the "
            "foundation does."
        )
    return " ".join(sentences) + family.handling_help


def layouts_of(rules: Rules) -> list[Block]:
    """Return a game's wide layout, and then those for a phone."""
    family = family_for(rules)
    return [family.wide_layout, *family.narrow_layouts]


def as_layout(block: Block) -> Layout:
    """Return a block as plain data."""
    return {"width": block.width, "height": block.height, "places": dict(block.places)}


def step_view_of(history: History, puzzle: bool = False) -> StepView:
    """Return the current step as a player sees it."""
    position, here = history.position, history.here
    family, arrows = family_for(position.rules), arrows_at(history.notes, here)
    return lone_step_view(position, puzzle) | {
        "line": history.line,
        "step": here.number,
        "canFinish": bool(finishing_moves(position)),
        "hasSafeCard": any(safe_moves(position)),
        "length": history.length,
        "script": " ".join(history.moves),
        "last": shown_move(here.before.position, here.move, True) if here.number else None,
        "comment": comment_at(history.notes, here),
        "arrows": ends_of(arrows),
        "arrowWords": arrows_in_words(family, arrows),
    }


def lone_step_view(position: Position, puzzle: bool = False) -> StepView:
    """Return a position that has no history, and offers no shortcut."""
    family, scene = family_for(position.rules), scene_of(position, open_stock=puzzle)
    return {
        "status": position.status,
        "score": position.score,
        "redealsLeft": position.redeals_left,
        "piles": [(" ".join(p.cards), p.size, p.needs or "", p.free) for p in scene.piles.values()],
        "legal": [
            shown_move(position, move)
            for move in position.legal_moves
            if not family.is_pointless(every_pile(position), move)
        ],
        "laidOut": [(name, [*pile[::-1]]) for name, pile in scene.laid_out(puzzle)],
        "line": 0,
        "step": 0,
        "length": 0,
        "canFinish": False,
        "hasSafeCard": False,
        "script": "",
        "last": None,
        "comment": "",
        "arrows": [],
        "arrowWords": "",
    }


def programs_words(rules: Rules, message: str, marks: Marks) -> ProgramsWords:
    """Return a message and marks as a view draws and speaks them."""
    plain = for_a_scene(marks)
    return {
        "message": message,
        "marks": [cast(ShownMark, mark._asdict() | {"ink": ink_of(mark.colour)}) for mark in plain],
        "markWords": marks_in_words(family_for(rules), plain) if plain else "",
    }


def frame_of(session: Session, order: FrameOrder, display: Display) -> Frame:
    """Return the table."""
    history, (_, earlier, later) = history_of(session.game), session.games.shelf.value
    return {
        **order,
        **step_view_of(history, bool(display["puzzle"])),
        **programs_words(history.start.rules, session.message, session.marks),
        "deal": session.deal,
        "noteEdits": session.note_edits,
        "clicks": [
            shown_move(history.position, move)
            for move in clicked_moves(history.position, session.coaching.marked_move)
        ],
        "stuck": history.position.ending == "stuck",
        "commented": any(kind == "comment" for kind, _ in history.notes),
        "reviewed": bool(session.coaching.reviewed(session.game)),
        "backTo": session.back_to,
        "hasPrevious": bool(earlier) or session.games.has_unread,
        "hasNext": bool(later),
        "saveProblem": session.problem,
        "advice": _advice(session),
        "display": display,
    }


def shown_move(before: Position, move: Move, made: bool = False) -> ShownMove:
    """Return a move as data. The card of a draw not yet made is part of the stock's order."""
    source, target, card, height = parts_of(before, move)
    return source, target, card if card and (made or move != DRAW) else "", height


def _advice(session: Session) -> ShownAdvice | None:
    if not (advice := session.coaching.advice):
        return None
    return {
        "text": advice.text,
        "busy": advice.busy,
        "move": shown_move(session.game.position, advice.move) if advice.move else None,
        "solved": bool(advice.solution),
        "unsettled": advice.unsettled,
        "step": advice.step,
        "autoplay": advice.autoplay,
    }
