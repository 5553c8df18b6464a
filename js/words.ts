/** Cards, piles and moves in words. */

import { DRAWN } from "./deck.ts";
import type { ShownMove } from "./protocol.ts";
import { type Pile, type State, takes } from "./state.ts";

const RANKS: Record<string, string> = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUITS: Record<string, string> = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function cardName(card: string): string {
  if (card === DRAWN) return "face-down card";
  const [rank = "", suit = ""] = card;
  return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}

export function pileName(state: State, pile: string): string {
  return state.piles.get(pile)?.label ?? pile;
}

export function moveName(state: State, [source, target, card]: ShownMove): string {
  if (target === "stock") return "Redeal";
  if (source === "stock") return card ? `Draw the ${cardName(card)}` : "Draw";
  return capital(`${cardName(card)} from ${pileName(state, source)} to ${pileName(state, target)}`);
}

export function progress(state: State): string {
  return `${state.score} of ${state.setting.fullScore}`;
}

/** What a screen reader says of a pile. */
export function pileLabel(pile: Pile, state: State, fits: boolean): string {
  const [top, ...under] = pile.cards.map(cardName).reverse();
  const facts = [top ?? (pile.size ? count(pile.size, "card") : "empty")];
  if (fits) facts.push("playable");
  if (pile.kind === "foundation") {
    const otherwise = pile.size ? "complete" : "takes a whole suit";
    facts.push(pile.needs ? `needs the ${cardName(pile.needs)}` : otherwise);
    facts.push(`${pile.size} of ${pile.fullSize}`);
  } else if (pile.kind === "stock") {
    if (takes(state, pile.name)) facts.push("turn the waste over");
  } else if (pile.kind === "waste") {
    if (top) facts.push(count(pile.size, "card"));
  } else if (pile.kind === "space" && takes(state, pile.name)) {
    facts.push("takes the waste's card");
  } else if (under.length) {
    facts.push(`on ${under.join(", on ")}`);
  }
  if (top && pile.size > pile.cards.length)
    facts.push(`${pile.size - pile.cards.length} face down`);
  return `${capital(pile.label)}: ${facts.join(", ")}`;
}
