/** One pile: its cards, its badge, and the button that lies over its top card. */

import { icon } from "../buttons.ts";
import { type Deck, FACE_DOWN, isHidden } from "../deck.ts";
import { h, set } from "../dom.ts";
import {
  CARD_HEIGHT,
  CARD_WIDTH,
  type Layout,
  type PilePlace,
  type ShownMove,
} from "../protocol.ts";
import { type Pile, type Spot, type State, takes } from "../state.ts";
import { capital, cardName, count, pileLabel } from "../words.ts";
import { shared } from "./flights.ts";
import type { Point } from "./motion.ts";
import { stepsTo } from "./stretch.ts";

export class PileView {
  readonly el: HTMLElement;
  readonly button: HTMLButtonElement;
  /** The cards in the page, by height. Those buried out of sight have no element. */
  readonly cards = new Map<number, HTMLElement>();
  readonly #slot = h("div", "ct-slot");
  readonly #trace = h("div", "ct-trace");
  readonly #stack = h("div", "ct-stack");
  readonly #badge = h("div", { class: "ct-badge", "aria-hidden": "true" });
  #place: PilePlace = [0, 0, 0, 0, 1];
  #faces: string[] = [];
  #drawn = "";
  #column = false;
  #label = "";
  /** How many cards lie on the one that the keyboard is on. */
  #depth = 0;
  readonly #deck: Deck;

  constructor(
    readonly name: string,
    deck: Deck,
  ) {
    this.#deck = deck;
    this.button = h("button", { type: "button", class: "ct-hit", "data-pile": name, tabindex: -1 });
    set(this.button, { "data-repeats": name === "stock" });
    const tag = h("span", { class: "ct-name", "aria-hidden": "true" }, name);
    this.#slot.append(icon(name === "stock" ? "restart" : "plus"));
    if (name !== "stock" && name !== "waste") this.button.append(tag);
    const parts = [this.#trace, this.#slot, this.#stack, this.#badge, this.button];
    this.el = h("div", { class: "ct-pile", "data-name": name }, ...parts);
  }

  get top(): HTMLElement | undefined {
    return this.cards.get(this.#faces.length - 1);
  }

  /** The card that the keyboard is on. */
  get spot(): Spot {
    return this.#spotAt(this.#faces.length - 1 - this.#depth);
  }

  #spotAt(height: number): Spot {
    const face = this.#faces[height];
    return { pile: this.name, card: isHidden(face) ? undefined : face, height };
  }

  get #shown(): number {
    return this.#column ? this.#faces.length : this.#place[4];
  }

  /** How many cards lie on one of a column's. Elsewhere only the top card counts. */
  #depthOf(height = this.#faces.length): number {
    return this.#column ? Math.max(this.#faces.length - 1 - height, 0) : 0;
  }

  /** The elements of a card and those that lie on it. */
  run(height: number): HTMLElement[] {
    return [...this.#stack.children].slice(-1 - this.#depthOf(height)) as HTMLElement[];
  }

  /** Puts the keyboard on a card of a column, by default the top one. */
  choose(height?: number): void {
    this.#depth = this.#depthOf(height);
    const chosen = this.#depth
      ? `${capital(cardName(this.spot.card ?? ""))}, under ${count(this.#depth, "card")}. `
      : "";
    set(this.button, { "aria-label": chosen + this.#label });
    this.#fan();
  }

  /** Goes so many cards deeper in a column, and returns whether there was one. */
  climb(by: number): boolean {
    const { card, height } = this.#spotAt(this.spot.height - by);
    const found = this.#column && !!card;
    if (found) this.choose(height);
    return found;
  }

  lay(layout: Layout): void {
    this.#place = layout.places[this.name] ?? this.#place;
    const [x, y] = this.#place;
    const across = (units: number): string => `${(units * 100) / layout.width}%`;
    const down = (units: number): string => `${(units * 100) / layout.height}%`;
    const [width, height] = [across(CARD_WIDTH), down(CARD_HEIGHT)];
    Object.assign(this.el.style, { left: across(x), top: down(y), width, height });
    this.#fan();
  }

  /** Where on the board the card at this height lies, in a pile of `size` cards. */
  point(height = this.#faces.length - 1, size = this.#faces.length): Point {
    const [x, y, dx, dy, shown] = this.#place;
    const backs = this.#faces.lastIndexOf(FACE_DOWN) + 1;
    const slot = this.#column
      ? stepsTo(Math.max(height, 0), backs) *
        Math.min((shown - 1) / Math.max(stepsTo(size - 1, backs), 1), 1)
      : Math.max(height - Math.max(size - shown, 0), 0);
    return [x + slot * dx, y + slot * dy];
  }

  spots(): (Spot & { point: Point })[] {
    const faces = this.#faces;
    return Array.from({ length: Math.min(faces.length, this.#shown) || 1 }, (_, depth) => {
      const height = faces.length - 1 - depth;
      return { ...this.#spotAt(height), point: this.point(height) };
    });
  }

  /** `arriving` cards get an element even if they end up buried, so that they can be seen to fly. */
  draw(pile: Pile, state: State, fits: boolean, arriving: number): void {
    const open =
      !pile.size && pile.kind !== "waste" && pile.kind !== "cell" && takes(state, this.name);
    const hint = this.#partIn(state.advice?.move);
    const [, , , height] = state.advice?.move ?? [];
    const movable = state.legal.some(([source, , moved]) => moved && source === this.name);
    const key = [
      movable,
      pile.cards,
      pile.size,
      pile.needs,
      pile.fullSize,
      pile.kind,
      hint && height,
      hint,
      fits,
      open,
      this.#place[4],
    ].join();
    set(this.el, { "data-last": state.last?.includes(this.name) });
    if (key === this.#drawn) return;
    this.#drawn = key;
    this.#column = pile.kind === "column";
    this.#label = pileLabel(pile, state, fits);
    this.#restack(pile.faces, Math.max(this.#column ? pile.size : this.#place[4], arriving) + 1);
    this.choose(hint === "from" ? height : undefined);
    const thick = pile.size > 3 && this.#place[4] === 1;
    set(this.el, {
      "data-fits": fits,
      "data-movable": movable,
      "data-hint": hint,
      "data-open": open,
      "data-thick": thick,
      "data-kind": pile.kind,
    });
    set(this.button, { "data-card": !isHidden(pile.faces.at(-1)) && pile.faces.at(-1) });
    if (pile.kind === "foundation") this.#drawNeeds(pile);
    else if (pile.kind === "stock" || pile.kind === "waste") {
      this.#badge.replaceChildren(h("span", {}, `${capital(this.name)} `), `${pile.size}`);
    }
  }

  /** Which end of a move this pile is, if either. A draw or a redeal is made on the stock. */
  #partIn(move?: ShownMove | null): "from" | "to" | undefined {
    if (!move) return undefined;
    const [source, target, card] = move;
    if (this.name === (card ? source : "stock")) return "from";
    return card && this.name === target ? "to" : undefined;
  }

  #restack(faces: string[], depth: number): void {
    const [kept, lowest] = [shared(faces, this.#faces), Math.max(faces.length - depth, 0)];
    for (const [height, card] of this.cards) {
      if (height >= kept || height < lowest) {
        card.remove();
        this.cards.delete(height);
      }
    }
    for (let height = faces.length - 1; height >= lowest; height--) {
      if (this.cards.has(height)) continue;
      const card = this.#deck.card(faces[height] ?? FACE_DOWN);
      this.#stack.insertBefore(card, this.cards.get(height + 1) ?? null);
      this.cards.set(height, card);
    }
    this.#faces = faces;
  }

  #fan(): void {
    const offset = (height?: number): string => {
      const [x, y] = this.point(height);
      return `${x - this.#place[0]}% ${((y - this.#place[1]) * 100) / CARD_HEIGHT}%`;
    };
    for (const [height, card] of this.cards) {
      card.style.translate = offset(height);
      set(card, { "data-buried": height < this.#faces.length - this.#shown });
    }
    this.#trace.style.translate = offset();
    this.button.style.translate = offset(this.#faces.length - 1 - this.#depth);
  }

  #drawNeeds({ needs, size, fullSize }: Pile): void {
    // A foundation that takes only a whole suit needs no card, and is not complete either.
    set(this.#badge, {
      hidden: !needs && !size,
      "data-needs": needs,
      style: `--done:${(size * 100) / fullSize}%`,
    });
    this.#slot.replaceChildren(...(needs && !size ? this.#deck.card(needs).children : []));
    const next = needs ? [icon("forward"), this.#deck.index(needs)] : [icon("finish")];
    this.#badge.replaceChildren(...next);
  }
}
