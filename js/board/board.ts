/** The felt and its piles. */

import { DRAWN } from "../deck.ts";
import { addClass, focused, h, on, set } from "../dom.ts";
import type { Layout } from "../protocol.ts";
import { CARD_HEIGHT, CARD_WIDTH } from "../protocol.ts";
import { playable, type Spot, type State, sameDeal, type Table } from "../state.ts";
import { type Flight, flights } from "./flights.ts";
import { flip, glide, mayAnimate, type Point, type Turn } from "./motion.ts";
import { PileView } from "./pile.ts";
import { stretched } from "./stretch.ts";

const MOST_TURNED_AT_ONCE = 10;

/** Where the keyboard begins: on the stock, or without one, on the first column. */
function startingPile({ piles }: State): string {
  return piles.has("stock") ? "stock" : "c1";
}

export class Board {
  readonly floor = h("div", "ct-floor");
  readonly el = h("div", "ct-felt", this.floor);
  readonly piles = new Map<string, PileView>();
  layout: Layout = { width: 1, height: 1, places: {} };
  /** The pile that the keyboard is on. */
  cursor = "";
  /** A card that is being dragged, or was dropped: how far it is from its place. */
  loose?: { pile: string; offset: Point };
  /** Which of the game's layouts to use. */
  layoutIndex = 0;
  /** That layout as it is without a long column. */
  #usual?: Layout;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    on(this.floor, "focusin", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.pile) this.#point(target.dataset.pile);
    });
  }

  focus(pile: string): void {
    const button = this.piles.get(pile)?.button;
    if (button !== focused(this.el)) {
      button?.focus({ preventScroll: true });
    }
  }

  /** Where an event happened, in card units. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.floor.getBoundingClientRect();
    const scale = this.layout.width / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  /** Where each card that shows, or each empty pile, lies at rest. Top cards come first. */
  spots(): (Spot & { point: Point })[] {
    return [...this.piles.values()].flatMap((pile) => pile.spots());
  }

  spotAt([x, y]: Point): (Spot & { point: Point }) | undefined {
    return this.spots().find(
      ({ point: [left, top] }) =>
        x >= left && x <= left + CARD_WIDTH && y >= top && y <= top + CARD_HEIGHT,
    );
  }

  update(state: State, before?: State): void {
    const rebuilt = this.#rebuild(state);
    const usual = state.setting.layouts[this.layoutIndex] ?? this.layout;
    const layout = stretched(usual, state);
    if (rebuilt || usual !== this.#usual || layout.height !== this.layout.height) this.#lay(layout);
    this.#usual = usual;
    const moved = before && mayAnimate(this.#table) ? this.#moved(state, before) : [];
    const fits = playable(state);
    const glides = moved.map(({ from, to }) => {
      const turning = from.pile === to.pile && this.piles.get(from.pile)?.cards.get(from.height);
      return turning ? turning.getAnimations() : [];
    });
    for (const [name, pile] of state.piles) {
      const arriving = moved.filter(({ to }) => to.pile === name).length;
      this.piles.get(name)?.draw(pile, state, fits.has(name), arriving);
    }
    // No move leads from one slide to the next, so its cards have no order to keep.
    const areTogether = !state.last && !before?.last && state.step !== before?.step;
    for (const [index, flight] of moved.entries()) {
      const size = before?.piles.get(flight.from.pile)?.faces.length;
      this.#fly(flight, size, { index: areTogether ? 0 : index, of: moved.length }, glides[index]);
    }
  }

  /** Adds and removes piles to match the game. Those that stay keep their elements. */
  #rebuild(state: State): boolean {
    const gone = [...this.piles.values()].filter(({ name }) => !state.piles.has(name));
    const added = [...state.piles.keys()].filter((name) => !this.piles.has(name));
    for (const pile of gone) {
      pile.el.remove();
      this.piles.delete(pile.name);
    }
    for (const name of added) {
      const pile = new PileView(name, this.#table.deck);
      this.piles.set(name, pile);
      this.floor.append(pile.el);
    }
    if (!gone.length && !added.length) return false;
    this.#point(this.piles.has(this.cursor) ? this.cursor : startingPile(state));
    return true;
  }

  #lay(layout: Layout): void {
    this.layout = layout;
    const { width, height } = layout;
    set(this.floor, { style: `--w:${width};--h:${height}` });
    for (const pile of this.piles.values()) pile.lay(this.layout);
  }

  /** Makes one pile the board's only tab stop. */
  #point(name: string): void {
    if (name !== this.cursor) this.piles.get(this.cursor)?.choose();
    this.cursor = name;
    for (const pile of this.piles.values()) {
      set(pile.button, { tabindex: pile.name === name ? 0 : -1 });
    }
  }

  #moved(state: State, before: State): Flight[] {
    const all = sameDeal(state, before)
      ? flights(state, before)
      : flights(state, { ...before, piles: new Map() });
    const drawn = all.filter(({ from, to }) => from.pile === "stock" && to.pile === "waste");
    const returned = all.filter(({ to }) => to.pile === "stock");
    const unseen = [
      ...drawn.slice(0, -MOST_TURNED_AT_ONCE),
      ...returned.slice(MOST_TURNED_AT_ONCE),
    ];
    return all.filter((flight) => !unseen.includes(flight));
  }

  /** `size` is that of the pile it leaves. A card that turns over keeps any glide it is `making`. */
  #fly({ card, from, to }: Flight, size = 0, turn: Turn, making: Animation[] = []): void {
    // Without a stock, a new deal flies from the first foundation.
    const source = this.piles.get(from.pile) ?? this.piles.get("f1");
    const target = this.piles.get(to.pile);
    if (!source || !target) return;
    const [x0, y0] = source.point(from.height, size);
    const [x1, y1] = target.point(to.height);
    const [dx, dy] = this.loose?.pile === from.pile ? this.loose.offset : [0, 0];
    const toStock = to.pile === "stock";
    const el = toStock ? this.#table.deck.card(card) : target.cards.get(to.height);
    if (!el) return;
    if (from.pile === to.pile && making.length) {
      for (const { effect } of making) (effect as KeyframeEffect).target = el;
      if (card !== DRAWN) flip(this.#table, el, true, turn);
      return;
    }
    const animation = glide(el, [x0 + dx - x1, y0 + dy - y1], [0, 0], turn);
    if (toStock) {
      addClass(el, "ct-ghost");
      target.el.append(el);
      animation.onfinish = (): void => el.remove();
    }
    if (card !== DRAWN && (toStock || from.pile === "stock" || from.pile === to.pile))
      flip(this.#table, el, !toStock, turn);
  }
}
