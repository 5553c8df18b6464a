/** What using a pile means, whether by click, tap, drop or key. */

import { enable } from "../buttons.ts";
import { DRAWN } from "../deck.ts";
import { set } from "../dom.ts";
import { isFree, type Spot, type State, type Table, takes, targetsOf } from "../state.ts";
import type { Board } from "./board.ts";

/** A run of quick draws must end for this long before the stock redeals. */
const REDEAL_PAUSE_MS = 500;

export class Hand {
  /** Ends any press of the pointer, and returns whether there was one. */
  onPutBack?: () => boolean;
  #held?: Spot;
  #drawing?: number;
  #marked = false;
  readonly #table: Table;
  readonly #board: Board;

  constructor(table: Table, board: Board) {
    this.#table = table;
    this.#board = board;
    table.watchers.add(({ kind }) => {
      if (kind !== "turn") this.#endDrawing();
    });
  }

  mayLift(spot: Spot): boolean {
    const { state } = this.#table;
    return isFree(state, spot) && !state.display.view_only;
  }

  askWhyStuck({ pile, card = "", height }: Spot, click: string[] = []): void {
    this.#table.send({ kind: "why_stuck", source: pile, card, height, target: "", click });
  }

  /** Where the card in hand may go, if one is held. */
  targets(): string[] | undefined {
    return this.#held && targetsOf(this.#table.state, this.#held);
  }

  /** Uses the card of a pile that the keyboard is on. */
  usePile(name: string): void {
    const spot = this.#board.piles.get(name)?.spot;
    if (spot) this.use(spot);
  }

  use(spot: Spot): void {
    const { pile: name, card } = spot;
    const held = this.#held;
    const pile = this.#table.state.piles.get(name);
    const click = [name, card ?? ""];
    const isMarked = this.#table.state.advice?.move?.[0] === name;
    this.putBack();
    if (held) {
      if (name === held.pile) this.askWhyStuck(held, click);
      else this.play(held, name, click);
    } else if (name === "stock") {
      this.turnStock(click);
    } else if (!pile?.size || (pile.kind === "foundation" && !isMarked)) {
      this.#fill(name, click);
    } else if (card) {
      this.play(spot, "", click);
    } else {
      this.askWhyStuck(spot, click);
      if (pile.faces[spot.height] === DRAWN) this.#table.say("That card has yet to be turned up.");
    }
  }

  play({ pile, card = "", height }: Spot, target: string, click: string[] = []): void {
    this.#table.send({ kind: "play", source: pile, card, height, target, click });
  }

  /** Holds a card, and marks where it may go. */
  hold(spot: Spot): void {
    this.#held = spot.card ? spot : undefined;
    this.#mark();
  }

  /** Holds a card for the keyboard, and goes to the first pile that takes it. */
  pickUp(pile: string): void {
    const spot = this.#board.piles.get(pile)?.spot;
    if (!spot || !this.mayLift(spot)) {
      this.#table.say("There is no card here that can move.");
      return;
    }
    const [first = pile] = targetsOf(this.#table.state, spot);
    this.hold(spot);
    this.#board.focus(first);
    this.#table.say("Choose a pile with N or the arrows, then press Enter.");
  }

  /** Returns whether a card was held. */
  putBack(): boolean {
    if (!this.#held) return false;
    this.#held = undefined;
    this.#mark();
    this.onPutBack?.();
    this.#table.say("");
    return true;
  }

  update(state: State): void {
    if (this.#held && !isFree(state, this.#held)) this.#held = undefined;
    this.#mark();
  }

  /** A click on a pile that receives cards fetches the one it takes. */
  #fill(target: string, click: string[]): void {
    const [move, other] = this.#table.state.legal.filter((move) => move[1] === target && move[2]);
    if (move && !other) this.play({ pile: move[0], card: move[2], height: move[3] }, target, click);
    else this.#table.send({ kind: "why_idle", source: "", card: "", height: 0, target, click });
  }

  turnStock(click: string[] = []): void {
    const isEmpty = !this.#table.state.piles.get("stock")?.size;
    this.#table.send({ kind: "turn", redeal: isEmpty && !this.#drawing, click });
    clearTimeout(this.#drawing);
    this.#drawing = setTimeout(() => this.#endDrawing(), REDEAL_PAUSE_MS);
  }

  #endDrawing(): void {
    clearTimeout(this.#drawing);
    this.#drawing = undefined;
    this.#mark();
  }

  #mark(): void {
    const targets = this.targets();
    const stock = this.#board.piles.get("stock")?.button;
    const { state } = this.#table;
    if (stock) enable(stock, !(this.#drawing && state.redealsLeft && takes(state, "stock")));
    if (!targets && !this.#marked) return;
    this.#marked = !!targets;
    for (const [name, { el, cards }] of this.#board.piles) {
      const lowestHeld = name === this.#held?.pile ? this.#held.height : Number.POSITIVE_INFINITY;
      set(el, { "data-target": targets?.includes(name) });
      for (const [height, card] of cards) set(card, { "data-held": height >= lowestHeld });
    }
  }
}
