"""Royal Cotillion, Contradance, Klondike, FreeCell and more: a card table for notebooks.

>>> from cotillion_widget import CardTable
>>> table = CardTable("royal-cotillion", seed=1)
>>> table.play("3S")
"""

from .coach import strategies
from .coach.hint import hint
from .coach.interface import Hint, Mistake
from .coach.review import Review, review
from .coach.solver import Solution, solve
from .coach.winnable import seed_for
from .engine.cards.card import DECK, Card
from .engine.cards.move import Move
from .engine.positions.position import PlayerView, Position
from .engine.reading.marks import Mark
from .engine.rules.catalogue import GAMES
from .engine.rules.rules import Rules
from .errors import (
    AmbiguousMoveError,
    CotillionError,
    HistoryError,
    IllegalMoveError,
    InvalidMoveError,
    NoteError,
    RecordError,
    RulesError,
)
from .game import Game
from .session.stats import Stats
from .study.comparison import compare
from .study.leaderboard import Leaderboard
from .study.puzzles import puzzles
from .study.results import Results
from .study.simulation import StrategyError, simulate
from .study.survey import Survey, survey
from .table.events import ClickEvent, MoveEvent
from .table.replay import Replay, replay
from .table.widget import CardTable

__all__ = [
    "DECK",
    "GAMES",
    "AmbiguousMoveError",
    "Card",
    "CardTable",
    "ClickEvent",
    "CotillionError",
    "Game",
    "Hint",
    "HistoryError",
    "IllegalMoveError",
    "InvalidMoveError",
    "Leaderboard",
    "Mark",
    "Mistake",
    "Move",
    "MoveEvent",
    "NoteError",
    "PlayerView",
    "Position",
    "RecordError",
    "Replay",
    "Results",
    "Review",
    "Rules",
    "RulesError",
    "Solution",
    "Stats",
    "StrategyError",
    "Survey",
    "compare",
    "hint",
    "puzzles",
    "replay",
    "review",
    "seed_for",
    "simulate",
    "solve",
    "strategies",
    "survey",
]
