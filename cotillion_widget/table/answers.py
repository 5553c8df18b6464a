"""Answer what a view asks to see, apart from the game on the table."""

from ..coach.report import graph_of
from ..coach.search.budget import completed
from ..game import history_of
from ..session.advice import landmarks
from ..session.entry import GameEntry
from ..session.session import Session
from ..session.stats import Counted, Stats, results_of
from .frames import step_view_of
from .outline import outlines
from .protocol import Answer, Ask, Past, Reviewed, StatsPage
from .puzzle_mode import prompt_of
from .replay import replay

_GAMES_A_PAGE = 30


def answer(session: Session, ask: Ask) -> Answer:
    """Return the answer."""
    game, what = session.game.copy(), ask["what"]
    if ask["place"]:
        game.switch(*ask["place"][:2])
    return {
        "view": ask["view"],
        "record": game.to_json() if what == "record" else None,
        "replay": replay(game).to_html() if what == "replay" else None,
        "stepView": step_view_of(history_of(game), bool(prompt_of(game)))
        if what == "stepView"
        else None,
        "outlines": outlines(history_of(game), ask["numbers"]) if what == "outlines" else None,
        "stats": _stats_page(session, max([1, *ask["numbers"]])) if what == "stats" else None,
        "review": _review(session) if what == "review" else None,
    }


def _review(session: Session) -> Reviewed | None:
    if not (said := session.coaching.reviewed(session.game)) or not (found := said.review):
        return None
    drawing, scale, key = graph_of(found)
    judgement = completed(found.judgement())
    return {
        "graph": drawing,
        "scale": scale,
        "caption": key,
        "steps": landmarks(found),
        "reason": judgement.reason if judgement else "",
    }


def _stats_page(session: Session, pages: int) -> StatsPage:
    listed = [entry for entry in session.games.listed() if not entry.is_blank]
    results, current = results_of(listed), session.current
    stats, counted = Stats(results), {game.summary.id: game for game in results}
    # A streak belongs to the latest win, and not to an old one that is looked at again.
    last = results[-1] if results else None
    is_latest_win = last and last.extends_streak and last.summary.id == session.game.id
    this_game = stats.by_game()[results[-1].summary.title] if is_latest_win else None
    shown = listed[::-1][: pages * _GAMES_A_PAGE]
    return {
        "rows": stats.rows(),
        "streak": this_game.streak if this_game else 0,
        "best": this_game.best_streak if this_game else 0,
        "past": [_past(entry, counted, entry is current) for entry in shown],
        "more": len(shown) < len(listed),
    }


def _past(entry: GameEntry, counted: dict[str, Counted], is_current: bool) -> Past:
    summary = entry.summary
    game = counted.get(summary.id)
    if not summary.won:
        outcome = f"Score {summary.score}"
    elif game and game.won:
        outcome = "Won with help" if game.helped else "Won"
    else:
        outcome = "Won, but not counted" if game else "Won elsewhere"
    seed = "" if summary.seed is None else f"Seed {summary.seed}"
    return {
        "key": entry.key,
        "title": summary.title,
        "deal": "Daily deal" if entry.label.daily else seed,
        "at": summary.played_at.isoformat() if summary.played_at else None,
        "outcome": outcome,
        "current": is_current,
    }
