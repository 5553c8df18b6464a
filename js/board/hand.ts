/** What using a pile means, whether by click, tap, drop or key. */

import { enable } from "../buttons.ts";
import { set } from "../dom.ts";
import { isFree, type State, type Table, takes, targetsOf } from "../state.ts";
import type { Board, Spot } from "./board.ts";

/** A run of quick draws must end for this long before the stock redeals. */
const REDEAL_PAUSE_MS = 500;

export class Hand {
  /** Ends any press of the pointer, and returns whether there was one. */
  onPutBack?: () => boolean;
  #held?: { pile: string; card: string };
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

  mayLift({ pile, card }: Spot): boolean {
    const { state } = this.#table;
    return isFree(state, pile, card) && !state.display.view_only;
  }

  askWhyStuck({ pile, card = "" }: Spot, click: string[] = []): void {
    this.#table.send({ kind: "why_stuck", source: pile, card, target: "", click });
  }

  /** Where the card in hand may go, if one is held. */
  targets(): string[] | undefined {
    return this.#held && targetsOf(this.#table.state, this.#held.pile, this.#held.card);
  }

  use(name: string, card = this.#board.piles.get(name)?.card): void {
    const held = this.#held;
    const pile = this.#table.state.piles.get(name);
    const click = [name, card ?? ""];
    this.putBack();
    if (held) {
      if (name === held.pile) this.askWhyStuck(held, click);
      else this.play(held.pile, held.card, name, click);
    } else if (name === "stock") {
      this.turnStock(click);
    } else if (!pile?.size || pile.kind === "foundation") {
      this.#fill(name, click);
    } else if (card) {
      this.play(name, card, "", click);
    } else {
      this.askWhyStuck({ pile: name }, click);
    }
  }

  play(source: string, card: string, target: string, click: string[] = []): void {
    this.#table.send({ kind: "play", source, card, target, click });
  }

  /** Holds a card, and marks where it may go. */
  hold(pile: string, card?: string): void {
    this.#held = card ? { pile, card } : undefined;
    this.#mark();
  }

  /** Holds a card for the keyboard, and goes to the first pile that takes it. */
  pickUp(pile: string): void {
    const card = this.#board.piles.get(pile)?.card;
    const [first = pile] = targetsOf(this.#table.state, pile, card);
    if (!this.mayLift({ pile, card })) {
      this.#table.say("There is no card here that can move.");
      return;
    }
    this.hold(pile, card);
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
    if (this.#held && !isFree(state, this.#held.pile, this.#held.card)) this.#held = undefined;
    this.#mark();
  }

  /** A click on a pile that receives cards fetches the one it takes. */
  #fill(target: string, click: string[]): void {
    const [move, other] = this.#table.state.legal.filter((move) => move[1] === target && move[2]);
    if (move && !other) this.play(move[0], move[2], target, click);
    else this.#table.send({ kind: "why_idle", source: "", card: "", target, click });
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
    for (const [name, { el }] of this.#board.piles) {
      set(el, { "data-held": name === this.#held?.pile, "data-target": targets?.includes(name) });
    }
  }
}
