"""Answer what a view asks to see, apart from the game on the table."""

from ..coach.calibration import fitted
from ..session.advice import landmarks
from ..session.session import Session
from .frames import sight_of
from .outline import outlines
from .protocol import Answer, Ask, Past, Reviewed, Standing
from .replay import replay

_GAMES_A_PAGE = 30


def answer(session: Session, ask: Ask, puzzle: bool) -> Answer:
    """Return the answer."""
    game, what = session.game, ask["what"]
    if ask["place"]:
        game = game.copy()
        game.switch(*ask["place"][:2])
    return {
        "view": ask["view"],
        "record": game.to_json() if what == "record" else None,
        "replay": replay(game).to_html() if what == "replay" else None,
        "sight": sight_of(game.history, puzzle) if what == "sight" else None,
        "outlines": outlines(game.history, ask["numbers"]) if what == "outlines" else None,
        "standing": _standing(session, max([1, *ask["numbers"]])) if what == "standing" else None,
        "review": _review(session) if what == "review" else None,
    }


def _review(session: Session) -> Reviewed | None:
    if not (said := session.coaching.reviewed(session.game)) or not (found := said.review):
        return None
    caption = "Your chance" if fitted(session.game.rules) else "A rough outlook"
    return {"graph": found.graph(), "caption": f"{caption} at each step", "steps": landmarks(found)}


def _standing(session: Session, pages: int) -> Standing:
    listed = session.games.listed()
    stats, played = session.games.stats(listed), [kept for kept in listed if kept.is_played]
    this_game = stats.by_game().get(session.current.summary.title)
    past: list[Past] = [
        {
            "order": kept.slot.order,
            "title": summary.title,
            "seed": summary.seed,
            "at": summary.played_at.isoformat() if summary.played_at else None,
            "score": summary.score,
            "won": summary.won,
            "helped": summary.helped,
            "current": kept is session.current,
        }
        for kept in reversed(played[-pages * _GAMES_A_PAGE :])
        for summary in [kept.summary]
    ]
    return {
        "rows": stats.rows(),
        "streak": this_game.streak if this_game else 0,
        "best": this_game.best_streak if this_game else 0,
        "past": past,
        "more": len(past) < len(played),
    }
