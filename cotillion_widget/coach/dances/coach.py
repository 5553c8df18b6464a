"""The dances' `Coach`. It translates between positions and the compact states of this folder."""

from collections.abc import Iterable, Iterator

from ...engine.cards.move import Move
from ...engine.positions.position import PlayerView, Position
from ...engine.rules.rules import Rules
from ..interface import LEAST_LOSS, Coach, Hint, Mistake, Played, Prove, ReviewedMove
from ..search.budget import Search
from ..search.proof import Proof
from .beam import beam
from .calibration import fitted
from .greedy import greedy_finish
from .judge import Judge
from .prover import EASY_WIDTH, Prover
from .pruning import sensible
from .reasons import reason_for
from .state import compact_rules_for
from .tree import GameTree


class DancesCoach(Coach):
    """A coach that weighs every sensible move, by a network or by rollouts."""

    explains_every_hint = False

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._compact = compact_rules_for(rules)
        self._judge = Judge(self._compact)
        self.is_measured = bool(fitted(rules))

    def prover(self) -> Prove:
        prover = Prover(self._compact)

        def prove(position: Position) -> Search[Proof[Move]]:
            routes, flaw = yield from prover.prove(self._compact.state_of(position))
            if routes is None:
                return Proof(flaw=flaw)
            return Proof(_finished(position, map(self._compact.move, routes)))

        return prove

    def is_easily_won(self, start: Position) -> Search[bool]:
        state = self._compact.state_of(start)
        cards_left, _ = yield from beam(GameTree(self._compact), state, EASY_WIDTH)
        return not cards_left

    def hint(self, view: PlayerView) -> Search[Hint | None]:
        compact, judge, state = self._compact, self._judge, self._compact.state_of(view)
        best = yield from self.chance(view)
        route = yield from judge.choose(state)
        move = compact.move(route)
        found = {move: best}
        for other, after in sensible(compact, state):
            if other == route:
                continue
            if judge.shows_a_card(state, after):
                chance = yield from judge.chance_of_a_bet(state, other, best or 0)
            else:
                chance = yield from judge.chance_after_another(after)
            # No move is rated above the advised one, but only a move's own proof gives it a 0.
            found[compact.move(other)] = min(chance, best) if chance and best else chance
        chances = {m: chance for m in view.legal_moves if (chance := found.get(m)) is not None}
        return Hint(move, chances, reason_for(view, move), self.is_measured)

    def best_move(self, view: PlayerView) -> Search[Move | None]:
        return self._compact.move((yield from self._judge.choose(self._compact.state_of(view))))

    def chance(self, view: PlayerView) -> Search[float | None]:
        return self._judge.chance((yield from self._judge.evidence(self._compact.state_of(view))))

    def mistake(self, played: ReviewedMove) -> Search[Mistake | None]:
        judge, (step, move, before, after, chance, kept) = self._judge, played
        shows_a_card = len(before.unseen) > max(len(after.unseen), 1)
        if chance < LEAST_LOSS or (not shows_a_card and chance - kept < LEAST_LOSS):
            return None
        state = self._compact.state_of(before)
        if (better := self._compact.move((yield from judge.choose(state)))) == move:
            return None
        if not shows_a_card:
            return Mistake(step, move, better, chance - kept)
        # The card that turned up was luck, and no part of the bet.
        bet = yield from judge.chance_of_a_bet(state, self._compact.family.routes[move], chance)
        return None if bet is None else Mistake(step, move, better, chance - bet)

    def play_greedily(self, starts: Iterable[Position], keep_moves: bool) -> Iterator[Played]:
        compact, full_score = self._compact, len(self._compact.family.pack)
        for start in starts:
            log: list[int] | None = [] if keep_moves else None
            left = greedy_finish(compact, compact.state_of(start), (), log)
            yield full_score - left, "lost" if left else "won", bytes(log or ())


def _finished(position: Position, opening: Iterable[Move]) -> list[Move]:
    """Return some moves, followed by greedy play to the end."""
    moves = list(opening)
    for move in moves:
        position = position.after(move)
    while legal := position.legal_moves:
        moves.append(legal[0])
        position = position.after(legal[0])
    return moves
