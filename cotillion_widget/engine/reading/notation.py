"""Work out which legal move a person's text means."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from ...errors import (
    AmbiguousMoveError,
    CotillionError,
    IllegalMoveError,
    InvalidMoveError,
    listed,
    quoted,
)
from ..cards.move import Move, Moves
from ..cards.naming import card_name, sentence
from ..cards.piles import Piles
from ..laws.family import Family
from ..laws.requests import MoveRequest, fits, known_card
from .typed import CARD, FORM, SHORT, TypedMove, only_move


class Situation(NamedTuple):
    """The position in which a move is read."""

    family: Family
    piles: Piles
    redeals: int
    legal_moves: Moves


def move_meant(situation: Situation, typed: TypedMove) -> Move:
    """Return the legal move that a word means. It is refused if it may well mean another."""
    word, _, pile, club = typed
    request = _request(word)
    if pile and _if_legal(situation, f"{word}>{pile}"):
        raise AmbiguousMoveError(
            f"'{request.text} {pile}' could be one move or two. Write '{request.text}>{pile}' for "
            f"one, or '{request.text}, {pile}' for two."
        )
    if club and _if_legal(situation, club) not in (None, _if_legal(situation, word)):
        raise AmbiguousMoveError(
            f"{word.upper()} could be column {word[1:]} or the {word[1:]} of clubs. Write "
            f"'{word}' for the column, or '{club}' for the card."
        )
    return _resolve(situation, request)


def _if_legal(situation: Situation, text: str) -> Move | None:
    try:
        return _resolve(situation, _request(only_move(text).word))
    except CotillionError:
        return None


@lru_cache(maxsize=4096)
def _request(word: str) -> MoveRequest:
    form = FORM.fullmatch(SHORT.get(word, word))
    if word.removeprefix("draw ").isdigit():
        raise InvalidMoveError(
            f"Cannot read {quoted(word)} as a move. To draw three times, write 'draw draw draw' or "
            "call draw(3). For three cards at each draw, make the game with draw=3."
        )
    if not form:
        raise InvalidMoveError(
            f"Cannot read {quoted(word)} as a move. Name a card (3S), a pile (t1 or c1), "
            "either with a target (t1>f1), draw or redeal."
        )
    source, card, target, count = form.groups()
    card = card and card.upper()
    word = re.sub(rf"\b{CARD}\b", lambda found: found[0].upper(), word)
    return MoveRequest(word, source, card, target, int(count) if count else None)


def _resolve(situation: Situation, request: MoveRequest) -> Move:
    """Return the one legal move that fits the request, or raise the reason why none does."""
    family = situation.family
    if "c10" in request.text and "c10" not in family.numbers:  # Then it is the ten of clubs.
        request = _request(request.text.lower().replace("c10", "tc"))
    request = family.with_target(situation.piles, situation.legal_moves, request)
    by_source: dict[str, list[Move]] = {}
    for move in situation.legal_moves:
        if fits(family, situation.piles, move, request):
            by_source.setdefault(move.source, []).append(move)
    if not by_source:
        reason = str(_why_not(situation, request))
        asked = request.text if request.text in SHORT else f"play {request.text}"
        raise IllegalMoveError(f"Cannot {asked}: {reason}. {_offer(situation)}", sentence(reason))
    choices = [move for moves in by_source.values() for move in _targets(situation, moves)]
    if len(choices) > 1 and len({_outcome(situation, move) for move in choices}) > 1:
        raise AmbiguousMoveError(
            f"{request.text} could be {listed(choices, 'or')}, and the choice matters. "
            "Play one of those.",
            "That could be more than one move: choose one.",
        )
    return choices[0]


def _targets(situation: Situation, moves: list[Move]) -> list[Move]:
    """Of one card's moves, keep the default and those whose foundations go another way."""
    if len(moves) == 1 or not situation.family.builds(moves[0]):
        return moves
    kept: dict[Move, str] = {}
    for move in moves:  # Longest first, as `legal_moves` lists them.
        _, target = situation.family.routes[move]
        to_come = "".join(situation.family.runs[target][len(situation.piles[target]) :])
        if not any(longer.startswith(to_come) for longer in kept.values()):
            kept[move] = to_come
    return list(kept)


def _outcome(situation: Situation, move: Move) -> tuple[object, ...]:
    """The piles after a move, with the order of interchangeable piles left out."""
    piles, _ = situation.family.after(situation.piles, situation.redeals, move)
    outcome = list(piles)
    for group in situation.family.interchangeable:
        outcome[group.start : group.stop] = sorted(piles[group.start : group.stop], key=" ".join)
    return tuple(outcome)


def _offer(situation: Situation) -> str:
    """List the legal moves. Of the empty cells, only the first is named."""
    family, piles = situation.family, situation.piles
    empty = [pile for pile, kind in enumerate(family.kinds) if kind == "cell" and not piles[pile]]
    cards = {
        move: known_card(family, piles, move)
        for move in situation.legal_moves
        if family.routes[move][1] not in empty[1:]
    }
    moves = [f"{move} ({card})" if card else move for move, card in cards.items()]
    return f"You can play {listed(moves, 'or')}." if moves else "You can undo, or start a new game."


def _why_not(situation: Situation, request: MoveRequest) -> str | None:
    """Find the piles that a request means, and ask the laws what is against it."""
    family, piles, (_, source, _, target, count) = situation.family, situation.piles, request
    for name in (source, target) if request.text not in SHORT else ():
        if name and (name not in family.numbers or not family.has_pile(family.numbers[name])):
            if re.fullmatch(CARD, name):
                return f"{card_name(name.upper())} is not the top card of a column"
            return f"this game has no pile {name}"
    if not situation.legal_moves:
        return f"the game is {'won' if family.score(piles) == len(family.pack) else 'lost'}"
    if not source:
        return family.against_card(piles, request)
    start = family.numbers[source]
    if not target:
        reason = family.against_lifting(piles, start)
        return reason or family.against_any_place(piles, start)
    for move in situation.legal_moves:
        if (move.source, move.target) == (source, target) and not count:
            return f"its top card does not fit there, but a run does, as {move}"
    return family.against(piles, situation.redeals, start, family.numbers[target], count or 1)
