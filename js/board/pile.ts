/** One pile: its cards, its badge, and the button that lies over its top card. */

import { icon } from "../buttons.ts";
import { CARD_HEIGHT, CARD_WIDTH, type Deck, FACE_DOWN } from "../deck.ts";
import { h, set, write } from "../dom.ts";
import type { Layout, Place } from "../protocol.ts";
import { type Pile, type State, takes } from "../state.ts";
import { capital, pileLabel } from "../words.ts";
import { shared } from "./flights.ts";
import type { Point } from "./motion.ts";

export class PileView {
  readonly el: HTMLElement;
  readonly button: HTMLButtonElement;
  /** The cards in the page, by height. Those buried out of sight have no element. */
  readonly cards = new Map<number, HTMLElement>();
  private readonly slot = h("div", { class: "ct-slot" });
  private readonly trace = h("div", { class: "ct-trace" });
  private readonly stack = h("div", { class: "ct-stack" });
  private readonly badge = h("div", { class: "ct-badge", "aria-hidden": "true" });
  private place: Place = [0, 0, 0, 0, 1];
  private faces: string[] = [];
  private drawn = "";

  constructor(
    readonly name: string,
    private readonly deck: Deck,
  ) {
    this.button = h("button", { type: "button", class: "ct-hit", "data-pile": name, tabindex: -1 });
    set(this.button, { "data-repeats": name === "stock" });
    const tag = h("span", { class: "ct-name", "aria-hidden": "true" }, name);
    this.slot.append(icon(name === "stock" ? "restart" : "plus"));
    if (name !== "stock" && name !== "waste") this.button.append(tag);
    const parts = [this.trace, this.slot, this.stack, this.badge, this.button];
    this.el = h("div", { class: "ct-pile", "data-name": name }, ...parts);
  }

  get top(): HTMLElement | undefined {
    return this.cards.get(this.faces.length - 1);
  }

  lay(layout: Layout): void {
    this.place = layout.places[this.name] ?? this.place;
    const [x, y] = this.place;
    const across = (units: number): string => `${(units * 100) / layout.width}%`;
    const down = (units: number): string => `${(units * 100) / layout.height}%`;
    const [width, height] = [across(CARD_WIDTH), down(CARD_HEIGHT)];
    Object.assign(this.el.style, { left: across(x), top: down(y), width, height });
    this.fan();
  }

  /** Where on the board the card at this height lies, in a pile of `size` cards. */
  point(height = this.faces.length - 1, size = this.faces.length): Point {
    const [x, y, dx, dy, shown] = this.place;
    const slot = Math.max(height - Math.max(size - shown, 0), 0);
    return [x + slot * dx, y + slot * dy];
  }

  spots(): { pile: string; card?: string; point: Point }[] {
    const { faces } = this;
    return Array.from({ length: Math.min(faces.length, this.place[4]) || 1 }, (_, depth) => {
      const height = faces.length - 1 - depth;
      const card = faces[height] === FACE_DOWN ? undefined : faces[height];
      return { pile: this.name, card, point: this.point(height) };
    });
  }

  /** `arriving` cards get an element even if they end up buried, so that they can be seen to fly. */
  draw(pile: Pile, state: State, fits: boolean, arriving: number): void {
    const open = !pile.size && pile.kind !== "waste" && takes(state, this.name);
    const [from, to, card] = state.advice?.move ?? [];
    const hint =
      (card ? from : from && "stock") === this.name ? "from" : !!card && to === this.name && "to";
    const key = [
      pile.cards,
      pile.size,
      pile.needs,
      pile.fullSize,
      hint,
      fits,
      open,
      this.place[4],
    ].join();
    set(this.el, { "data-last": state.last?.includes(this.name) });
    if (key === this.drawn) return;
    this.drawn = key;
    const faces = pile.size > pile.cards.length ? [FACE_DOWN] : pile.cards;
    this.restack(faces, Math.max(this.place[4], arriving) + 1);
    const thick = pile.size > 3 && this.place[4] === 1;
    set(this.el, {
      "data-fits": fits,
      "data-hint": hint,
      "data-open": open,
      "data-thick": thick,
    });
    set(this.button, {
      "data-card": pile.cards.at(-1),
      "aria-label": pileLabel(pile, state, fits),
    });
    if (pile.kind === "foundation") this.drawNeeds(pile);
    else if (pile.kind === "stock" || pile.kind === "waste") {
      write(this.badge, `${capital(this.name)} ${pile.size}`);
    }
  }

  private restack(faces: string[], depth: number): void {
    const [kept, lowest] = [shared(faces, this.faces), Math.max(faces.length - depth, 0)];
    for (const [height, card] of this.cards) {
      if (height >= kept || height < lowest) {
        card.remove();
        this.cards.delete(height);
      }
    }
    for (let height = faces.length - 1; height >= lowest; height--) {
      if (this.cards.has(height)) continue;
      const card = this.deck.card(faces[height] ?? FACE_DOWN);
      this.stack.insertBefore(card, this.cards.get(height + 1) ?? null);
      this.cards.set(height, card);
    }
    this.faces = faces;
    this.fan();
  }

  private fan(): void {
    const offset = (height?: number): string => {
      const [x, y] = this.point(height);
      return `${x - this.place[0]}% ${((y - this.place[1]) * 100) / CARD_HEIGHT}%`;
    };
    for (const [height, card] of this.cards) {
      card.style.translate = offset(height);
      set(card, { "data-buried": height < this.faces.length - this.place[4] });
    }
    this.button.style.translate = this.trace.style.translate = offset();
  }

  private drawNeeds({ needs, size, fullSize }: Pile): void {
    set(this.badge, { "data-needs": needs, style: `--done:${(size * 100) / fullSize}%` });
    this.slot.replaceChildren(...(needs && !size ? this.deck.card(needs).children : []));
    const next = needs ? [icon("forward"), this.deck.index(needs)] : [icon("finish")];
    this.badge.replaceChildren(...next);
  }
}
