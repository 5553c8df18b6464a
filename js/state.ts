/** A snapshot unpacked for drawing, and what the parts of the view share. */

import type { Deck } from "./deck.ts";
import { h } from "./dom.ts";
import type { Intent, Message, Setting, Snapshot } from "./types.ts";

export interface Pile {
  /** The face-up cards, bottom first. */
  cards: string[];
  size: number;
  needs: string | null;
  /** The length of a foundation's run, and 0 for any other pile. */
  fullSize: number;
}

export interface State extends Omit<Snapshot, "piles" | "moves" | "cards"> {
  setting: Setting;
  piles: Map<string, Pile>;
  moves: string[];
  cards: string[];
}

export interface Table {
  readonly root: HTMLElement;
  readonly deck: Deck;
  /** Aborted when the view is removed. */
  readonly signal: AbortSignal;
  state: State;
  /** Called with Python's answers to this view. */
  readonly answers: Set<(answer: Message) => void>;
  /** Called with each intent that this view sends. */
  readonly watchers: Set<(intent: Intent) => void>;
  send(intent: Intent, file?: ArrayBuffer): void;
  /** Whether Python has yet to answer an intent of this view. */
  pending(): boolean;
  /** Shows a short message, which a screen reader also speaks. */
  say(text: string): void;
}

/** A piece of the page that follows the state. */
export interface Part {
  el: HTMLElement;
  update(state: State, before?: State): void;
}

export function group(className: string, parts: Part[]): Part {
  return {
    el: h("div", { class: className }, ...parts.map(({ el }) => el)),
    update(state, before) {
      for (const part of parts) part.update(state, before);
    },
  };
}

function list(text: string): string[] {
  return text ? text.split(" ") : [];
}

export function unpack(setting: Setting, snapshot: Snapshot): State {
  const piles = new Map<string, Pile>();
  for (const [name, [cards, size, needs, fullSize]] of Object.entries(snapshot.piles)) {
    piles.set(name, { cards: list(cards), size, needs, fullSize });
  }
  return { ...snapshot, setting, piles, moves: list(snapshot.moves), cards: list(snapshot.cards) };
}

export function topCard(state: State, pile: string): string | undefined {
  return state.piles.get(pile)?.cards.at(-1);
}

/** The legal moves that carry a card from one pile to another. */
export function routes(state: State): { source: string; target: string }[] {
  return state.legal.flatMap((move) => {
    const [source, target] = move.split(">");
    return source && target ? [{ source, target }] : [];
  });
}

export function targetsOf(state: State, pile: string): string[] {
  return routes(state).flatMap(({ source, target }) => (source === pile ? [target] : []));
}

/** The piles whose top card fits a foundation. */
export function playable(state: State): Set<string> {
  const plays = routes(state).filter(({ target }) => state.piles.get(target)?.fullSize);
  return new Set(plays.map(({ source }) => source));
}

export function sameDeal(state: State, before: State): boolean {
  return state.deal === before.deal;
}
