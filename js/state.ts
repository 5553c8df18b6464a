/** A frame unpacked for drawing, and what the parts of the view share. */

import { type Deck, FACE_DOWN } from "./deck.ts";
import { h } from "./dom.ts";
import type {
  Answer,
  Ask,
  Deal,
  Frame,
  Go,
  Intent,
  Note,
  PileSetting,
  Setting,
} from "./protocol.ts";

export interface Pile extends PileSetting {
  /** The face-up cards, bottom first. */
  cards: string[];
  size: number;
  needs: string;
  /** How many of the top cards may be lifted together. */
  free: number;
  /** What is drawn, bottom first: the cards, and any backs. */
  faces: string[];
}

/** A pile, and one of its face-up cards if it has any. */
export interface Spot {
  pile: string;
  card?: string;
  /** How many cards lie under that card. A column may hold several copies of one. */
  height: number;
}

export interface State extends Omit<Frame, "piles"> {
  setting: Setting;
  piles: Map<string, Pile>;
  /** The state that Python last sent, if cards have moved ahead of it. */
  answered?: State;
}

export interface Table {
  readonly root: HTMLElement;
  readonly deck: Deck;
  /** Aborted when the view is removed. */
  readonly signal: AbortSignal;
  state: State;
  /** Called with Python's answers to this view. */
  readonly answers: Set<(answer: Answer) => void>;
  /** Called with each intent that this view is about to send. */
  readonly watchers: Set<(intent: Intent) => void>;
  send(intent: Intent, file?: ArrayBuffer): void;
  /** Asks to see something, which comes to `answers`. */
  ask(what: Ask["what"], numbers?: number[]): void;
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
    el: h("div", className, ...parts.map(({ el }) => el)),
    update(state, before) {
      for (const part of parts) part.update(state, before);
    },
  };
}

export function facesOf({ kind }: PileSetting, cards: string[], size: number): string[] {
  const backs = kind === "stock" ? Math.min(size, 1) : size - cards.length;
  return [...Array(backs).fill(FACE_DOWN), ...cards];
}

export function unpack(setting: Setting, frame: Frame): State {
  const piles = new Map<string, Pile>();
  for (const [index, pile] of setting.piles.entries()) {
    const [text = "", size = 0, needs = "", free = 0] = frame.piles[index] ?? [];
    const cards = text ? text.split(" ") : [];
    piles.set(pile.name, { ...pile, cards, size, needs, free, faces: facesOf(pile, cards, size) });
  }
  return { ...frame, setting, piles };
}

export function topCard(state: State, pile: string): string | undefined {
  return state.piles.get(pile)?.cards.at(-1);
}

/** Where a card may be carried, with any that lie on it. */
export function targetsOf(state: State, { pile, height }: Spot): string[] {
  return state.legal.flatMap(([from, to, card, at]) =>
    card && from === pile && at === height ? [to] : [],
  );
}

/** Whether the card is still there, and may be lifted. */
export function isFree(state: State, { pile: name, card, height }: Spot): boolean {
  const pile = state.piles.get(name);
  return !!pile && !!card && pile.faces[height] === card && pile.size - height <= pile.free;
}

/** The piles whose top card fits a foundation. */
export function playable(state: State): Set<string> {
  const plays = state.legal.filter(([, target]) => state.piles.get(target)?.kind === "foundation");
  return new Set(plays.map(([source]) => source));
}

/** Whether a legal move leads to this pile: for the stock, that is a redeal. */
export function takes(state: State, pile: string): boolean {
  return state.legal.some(([, target]) => target === pile);
}

export function sameDeal(state: State, before: State): boolean {
  return state.deal === before.deal;
}

export function dealing(details: Partial<Deal> = {}): Deal {
  return {
    kind: "deal",
    game: "",
    redeals: null,
    draw: null,
    suits: null,
    cards: "fresh",
    seed: "",
    ...details,
  };
}

export function going(step: number, line: number | null = null): Go {
  return { kind: "goto", line, step };
}

export function noting(state: State, kind: Note["kind"], text: string, was = ""): Note {
  const { deal, frameNumber, script, step } = state;
  return { kind, deal, frameNumber, moves: script.split(" ", step).join(" "), text, was };
}

export function isNote({ kind }: Intent): boolean {
  return kind === "comment" || kind === "arrow";
}

export function revisiting(step: number): Go {
  return { ...going(step), kind: "revisit" };
}
