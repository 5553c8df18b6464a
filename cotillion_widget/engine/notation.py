"""Work out which legal move a person's text means."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, listed, quoted
from . import laws
from .board import Board
from .moves import DRAW, PILE_NAME, REDEAL, Move
from .plan import STOCK
from .text.naming import card_name, sentence
from .text.spelling import commented_words

_FORM = re.compile(rf"(?:({PILE_NAME})|([a2-9tjqk][shcd]))(?:>({PILE_NAME}))?")
_SHORT = {"draw": "stock>waste", "redeal": "waste>stock", "stock": "stock>waste"}


class Request(NamedTuple):
    """A move as it was asked for: by pile or by card, with or without a target."""

    text: str
    source: str | None
    card: str | None
    target: str | None


def split(moves: Iterable[object]) -> Iterator[tuple[str, str]]:
    """Yield a word and its comment for each move in a mix of `Move`s, text and lists of either."""
    for item in moves:
        if type(item) is Move:
            yield item, ""
        elif isinstance(item, str):
            yield from commented_words(item)
        elif isinstance(item, Iterable) and not isinstance(item, bytes):
            yield from split(item)
        else:
            raise InvalidMoveError(f"A move is a Move or text such as '3S', not {quoted(item)}.")


def read_one(move: object) -> Request:
    """Read text that should hold exactly one move."""
    return _request(" ".join([word for word, _ in split([move])]))


@lru_cache(maxsize=4096)
def _request(word: str) -> Request:
    form = _FORM.fullmatch(_SHORT.get(word, word))
    if not form:
        raise InvalidMoveError(
            f"Cannot read {quoted(word)} as a move. Name a card (3S), a pile (t1), "
            "either with a target (t1>f1), draw or redeal."
        )
    source, card, target = form.groups()
    if card:
        card = card.upper()
        word = card + word[2:]
    return Request(word, source, card, target)


def resolve(board: Board, request: Request) -> Move:
    """Return the one legal move that fits the request, or raise the reason why none does."""
    by_source: dict[str, list[Move]] = {}
    for move in board.legal_moves:
        if _fits(board, move, request):
            by_source.setdefault(move.source, []).append(move)
    if not by_source:
        reason = _why_not(board, request)
        asked = request.text if request.text in _SHORT else f"play {request.text}"
        raise IllegalMoveError(f"Cannot {asked}: {reason}. {_offer(board)}", sentence(reason))
    choices = [move for moves in by_source.values() for move in _targets(board, moves)]
    if len(choices) > 1 and len({_outcome(board, move) for move in choices}) > 1:
        raise AmbiguousMoveError(
            f"{request.text} could be {listed(choices, 'or')}, and the choice matters. "
            "Play one of those.",
            "That card fits more than one foundation: choose one.",
        )
    return choices[0]


def _card(board: Board, move: Move) -> str | None:
    return None if move in (DRAW, REDEAL) else board._piles[board._plan.routes[move][0]][-1]


def _fits(board: Board, move: Move, request: Request) -> bool:
    plan = board._plan
    source, target = plan.routes[move]
    if not (plan.names[target] == request.target if request.target else move in plan.building):
        return False
    if request.source:
        return plan.names[source] == request.source
    return _card(board, move) == request.card


def _targets(board: Board, moves: list[Move]) -> list[Move]:
    """Of one card's moves, keep the default and those whose foundations go another way."""
    if len(moves) == 1:
        return moves
    kept: dict[Move, str] = {}
    for move in moves:  # Longest first, as `legal_moves` lists them.
        _, target = board._plan.routes[move]
        to_come = "".join(board._plan.runs[target][len(board._piles[target]) :])
        if not any(longer.startswith(to_come) for longer in kept.values()):
            kept[move] = to_come
    return list(kept)


def _outcome(board: Board, move: Move) -> tuple[object, ...]:
    """The piles after a move, with the order of the spaces left out."""
    piles, _ = laws.after(board._plan, board._piles, board.redeals_left, move)
    first_space = board._plan.spaces.start
    return (*piles[:first_space], *sorted(piles[first_space:]))


def _offer(board: Board) -> str:
    moves = [f"{m} ({card})" if (card := _card(board, m)) else m for m in board.legal_moves]
    return f"You can play {listed(moves, 'or')}." if moves else "You can undo, or start a new game."


def _why_not(board: Board, request: Request) -> str:
    """Find the piles that a request means, and ask the laws what is against it."""
    plan, piles, (_, source, card, target) = board._plan, board._piles, request
    for name in (source, target):
        if name and name not in plan.numbers:
            return f"this game has no pile {name}"
    if board.status != "playing":
        return f"the game is {board.status}"
    start = plan.numbers[source] if source else _whereabouts(board, card)
    if source and target:
        return str(laws.against(plan, piles, board.redeals_left, start, plan.numbers[target]))
    if not card:
        return laws.against_lifting(plan, piles, start) or str(
            laws.against_any_foundation(plan, piles, piles[start][-1])
        )
    unwanted = (
        laws.against_placing(plan, piles, start, card, plan.numbers[target])
        if target
        else laws.against_any_foundation(plan, piles, card)
    )
    hidden = start == STOCK and f"{card_name(card)} is still in the stock"
    return str(unwanted or hidden or laws.against_lifting(plan, piles, start, card))


def _whereabouts(board: Board, card: str | None) -> int:
    """Return the pile that holds the easiest copy of a card to reach."""
    plan, piles = board._plan, board._piles
    holders = [pile for pile in (*plan.sources, STOCK, *plan.foundations) if card in piles[pile]]
    return min(holders, key=lambda pile: pile not in plan.sources or piles[pile][-1] != card)
