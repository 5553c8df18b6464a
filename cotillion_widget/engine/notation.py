"""Work out which legal move a person's text means."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..errors import AmbiguousMoveError, IllegalMoveError, InvalidMoveError, listed, quoted
from . import laws
from .board import Board
from .moves import COUNT, DRAW, PILE_NAME, Move
from .plan import STOCK, WASTE
from .text.naming import card_name, sentence
from .text.spelling import commented_words

_CARD = "[a2-9tjqk][shcd]"
_FORM = re.compile(rf"(?:({PILE_NAME})|({_CARD}))(?:>({PILE_NAME}|{_CARD})(?::({COUNT}))?)?")
_SHORT = {"draw": "stock>waste", "redeal": "waste>stock", "stock": "stock>waste"}


class Request(NamedTuple):
    """A move as it was asked for: by pile or by card, with or without a target."""

    text: str
    source: str | None
    card: str | None
    target: str | None
    """A pile, or the top card of a column."""
    number: int | None
    """How many cards, if that was said."""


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
            f"Cannot read {quoted(word)} as a move. Name a card (3S), a pile (t1 or c1), "
            "either with a target (t1>f1), draw or redeal."
        )
    source, card, target, count = form.groups()
    if card:
        card = card.upper()
        word = card + word[2:]
    return Request(word, source, card, target, int(count) if count else None)


def resolve(board: Board, request: Request) -> Move:
    """Return the one legal move that fits the request, or raise the reason why none does."""
    if board._plan.columns:
        request = _with_target(board, request)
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


def _with_target(board: Board, request: Request) -> Request:
    """Name the column that was given by its top card, or the only one that takes a lone card."""
    plan, target = board._plan, request.target
    if target:
        tops = {board._piles[c][-1].lower(): plan.names[c] for c in plan.columns if board._piles[c]}
        return request._replace(target=tops.get(target, target))
    if any(_fits(board, move, request) for move in board.legal_moves):
        return request
    moves = [m for m in board.legal_moves if _fits(board, m, request._replace(target=m.target))]
    moves = [move for move in moves if plan.routes[move][1] in plan.columns]
    moves = [move for move in moves if board._piles[plan.routes[move][1]]] or moves[:1]
    if len(moves) > 1:
        raise AmbiguousMoveError(
            f"{request.text} could be {listed(moves, 'or')}. Play one of those."
        )
    return request._replace(target=moves[0].target) if moves else request


def _card(board: Board, move: Move) -> str | None:
    return None if move == DRAW else laws.carried(board._plan, board._piles, move)


def _fits(board: Board, move: Move, request: Request) -> bool:
    plan = board._plan
    source, target = plan.routes[move]
    if not (plan.names[target] == request.target if request.target else move in plan.building):
        return False
    if request.source:
        return plan.names[source] == request.source and plan.counts[move] == (request.number or 1)
    return _card(board, move) == request.card and request.number in (None, plan.counts[move])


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
    piles, _ = laws.after(board._plan, board._piles, board._redeals_left, move)
    first_space = board._plan.spaces.start
    return (*piles[:first_space], *sorted(piles[first_space:]))


def _offer(board: Board) -> str:
    moves = [f"{m} ({card})" if (card := _card(board, m)) else m for m in board.legal_moves]
    return f"You can play {listed(moves, 'or')}." if moves else "You can undo, or start a new game."


def _why_not(board: Board, request: Request) -> str:
    """Find the piles that a request means, and ask the laws what is against it."""
    plan, piles, (_, source, card, target, count) = board._plan, board._piles, request
    for name in (source, target) if request.text not in _SHORT else ():
        if name and (name not in plan.numbers or (name == "waste" and not plan.shape.draw)):
            if re.fullmatch(_CARD, name):
                return f"{card_name(name.upper())} is not the top card of a column"
            return f"this game has no pile {name}"
    if board.status != "playing":
        return f"the game is {board.status}"
    start = plan.numbers[source] if source else STOCK if plan.columns else _whereabouts(board, card)
    if source and target:
        for move in board.legal_moves:
            if (move.source, move.target) == (source, target) and not count:
                return f"its top card does not fit there, but a run does, as {move}"
        end = plan.numbers[target]
        return str(laws.against(plan, piles, board._redeals_left, start, end, count or 1))
    if card and plan.columns:
        return _why_not_card(board, card, target, count)
    if not card:
        return laws.against_lifting(plan, piles, start) or _homeless(board, piles[start][-1])
    unwanted = (
        laws.against_placing(plan, piles, start, card, plan.numbers[target])
        if target
        else laws.against_any_foundation(plan, piles, card)
    )
    hidden = start == STOCK and f"{card_name(card)} is still in the stock"
    return str(unwanted or hidden or laws.against_lifting(plan, piles, start, card))


def _homeless(board: Board, card: str) -> str:
    reason = laws.against_any_foundation(board._plan, board._piles, card)
    return f"no column takes it, and {reason}" if board._plan.columns else str(reason)


def _why_not_card(board: Board, card: str, target: str | None, count: int | None) -> str:
    """With columns, a refusal must not tell whether a card is in the stock or face down."""
    plan, piles = board._plan, board._piles
    source = next((pile for pile in range(WASTE, len(piles)) if card in piles[pile]), None)
    if source is None:
        return f"{card_name(card)} is not face up"
    if reason := laws.against_lifting(plan, piles, source, card):
        return reason
    run = len(piles[source]) - piles[source].index(card)
    if count and count != run:
        return f"{card_name(card)} heads a run of {run}"
    if target:
        return str(laws.against(plan, piles, 0, source, plan.numbers[target], run))
    return f"no column takes {card_name(card)}" if run > 1 else _homeless(board, card)


def _whereabouts(board: Board, card: str | None) -> int:
    """Return the pile that holds the easiest copy of a card to reach."""
    plan, piles = board._plan, board._piles
    holders = [pile for pile in (*plan.sources, STOCK, *plan.foundations) if card in piles[pile]]
    return min(holders, key=lambda pile: pile not in plan.sources or piles[pile][-1] != card)
