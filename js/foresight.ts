/**
 * The table as it will be once Python has answered, so that a card can move at once.
 *
 * It holds no rule. It makes only the moves that the last frame lists, and the setting says where
 * drawn cards go and what refills a pile. Python stays the judge, and its answer replaces all this.
 */

import { DRAWN } from "./deck.ts";
import type { Intent, Play, ShownMove } from "./protocol.ts";
import { facesOf, type Pile, type State } from "./state.ts";

const MOVES_NO_CARD: Intent["kind"][] = ["comment", "arrow", "hint", "why_stuck", "why_idle"];

/** Makes the intents in order. The first whose result is unknown waits, and so do all after it. */
export function foresee(answered: State, intents: Intent[]): State {
  if (answered.display.view_only) return answered;
  let state = answered;
  for (const intent of intents) {
    if (MOVES_NO_CARD.includes(intent.kind)) continue;
    const after =
      intent.kind === "play" ? played(state, intent) : intent.kind === "turn" && drawn(state);
    if (!after) break;
    state = { ...after, answered, advice: state.advice && { ...state.advice, move: null } };
  }
  return state;
}

function played(state: State, { source, card, height, target }: Play): State | undefined {
  const isMeant = ([from, to, moved, at]: ShownMove): boolean =>
    from === source && moved === card && at === height && (!target || to === target);
  const [, to] = (target ? state.legal : state.clicks).find(isMeant) ?? [];
  const pile = state.piles.get(source);
  if (!to || !pile) return undefined;
  const after = carried(state, source, to, pile.size - height);
  const { refilled, refillsFrom } = state.setting;
  const refill =
    refilled.includes(source) && refillsFrom.find((name) => after.piles.get(name)?.size);
  return refill ? carried(after, refill, source, 1) : after;
}

function drawn(state: State): State | undefined {
  if (!state.legal.some(([from]) => from === "stock")) return undefined;
  const targets = state.setting.drawsTo.slice(0, state.piles.get("stock")?.size);
  return targets.reduce((after, target) => carried(after, "stock", target, 1), state);
}

/** Moves some top cards, and forgets the moves that this disturbs. */
function carried(state: State, source: string, target: string, count: number): State {
  const piles = new Map(state.piles);
  const [from, to] = [piles.get(source), piles.get(target)];
  if (!from || !to) return state;
  const moved = source === "stock" ? [DRAWN] : from.cards.slice(-count);
  piles.set(source, holding(from, from.cards.slice(0, -count), from.size - count));
  piles.set(target, holding(to, [...to.cards, ...moved], to.size + count));
  // A draw takes whatever lies on the stock, so only the last card's going disturbs it.
  const stillHolds = ([a, b]: ShownMove): boolean =>
    a === "stock"
      ? !!piles.get(a)?.size
      : ![a, b].some((name) => name === source || name === target);
  const [legal, clicks] = [state.legal.filter(stillHolds), state.clicks.filter(stillHolds)];
  return { ...state, piles, legal, clicks };
}

/** A pile with other cards. Any of a column's may be lifted, since only Python knows which can. */
function holding(pile: Pile, cards: string[], size: number): Pile {
  const free = pile.kind === "column" ? cards.length : pile.kind === "foundation" ? pile.free : 1;
  return { ...pile, cards, size, free, faces: facesOf(pile, cards, size) };
}
