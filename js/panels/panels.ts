/** The holder of the panels. One is open at a time, and CSS puts it where there is room. */

import { iconButton } from "../buttons.ts";
import { addClass, focused, h, on, set, write } from "../dom.ts";
import type { Part, State, Table } from "../state.ts";

export interface Panel extends Part {
  /** The rail that it needs, if a slim one will not do. A tall one is wide too. */
  needs?: "wide" | "tall";
  /** Whether the player needs to see the cards while it is open. */
  isUsedWithCards?: boolean;
  /** A control to put beside its title. */
  tool?: HTMLElement;
}

export class Panels {
  readonly el = h("div", { class: "ct-panel", role: "group", tabindex: -1, hidden: true });
  /** The name of the open panel, if any. */
  open = "";
  readonly #title = h("strong");
  readonly #closer = iconButton("Close", () => this.close(), "close");
  readonly #panels = new Map<string, Panel>();
  readonly #openers = new Map<string, HTMLElement>();
  #returnTo?: Element | null;
  readonly #table: Table;
  readonly #toggled: () => void;

  constructor(table: Table, toggled: () => void) {
    this.#table = table;
    this.#toggled = toggled;
  }

  /** Whether the open panel is one for which the cards make way. */
  get isUsedWithCards(): boolean {
    return !!this.#panels.get(this.open)?.isUsedWithCards;
  }

  add(name: string, panel: Panel): void {
    addClass(panel.el, "ct-body");
    this.#panels.set(name, panel);
  }

  /** Makes a button open and close a panel. */
  opener(name: string, el: HTMLElement): HTMLElement {
    on(el, "click", () => this.toggle(name));
    set(el, { "aria-expanded": "false" });
    this.#openers.set(name, el);
    return el;
  }

  toggle(name: string): void {
    const { el } = this;
    const inside = el.contains(focused(el));
    if (!inside) this.#returnTo = focused(el);
    this.open = name === this.open ? "" : name;
    for (const [other, opener] of this.#openers) {
      set(opener, { "aria-expanded": `${other === this.open}` });
    }
    const panel = this.#panels.get(this.open);
    const named = panel && this.open;
    set(el, {
      hidden: !panel,
      "aria-label": named,
      "data-panel": named,
      "data-wants": panel?.needs,
      "data-with-cards": panel?.isUsedWithCards,
    });
    write(this.#title, this.open);
    const header = h("div", "ct-row", this.#title, panel?.tool ?? "", this.#closer);
    el.replaceChildren(...(panel ? [header, panel.el] : []));
    panel?.update(this.#table.state);
    this.#toggled();
    if (panel) this.#enter();
    else if (inside && this.#returnTo instanceof HTMLElement) {
      this.#returnTo.focus({ preventScroll: true });
    }
  }

  /** Opens a panel, or gives it the focus if it is open already. */
  show(name: string): void {
    if (name === this.open) this.#enter();
    else this.toggle(name);
  }

  #enter(): void {
    const first = this.el.querySelector<HTMLElement>("[data-first], :checked[type=radio]");
    (first ?? this.el).focus({ preventScroll: true });
  }

  close(): void {
    this.toggle(this.open);
  }

  /** Closes the panel if it takes room from the cards, which are about to move. */
  uncover(): void {
    if (this.open && getComputedStyle(this.el).gridRowStart !== "room") this.close();
  }

  update(state: State, before?: State): void {
    const move = state.advice?.move;
    const namesACard = move && `${move}` !== `${before?.advice?.move}`;
    if (namesACard && this.open !== "Notes") this.uncover();
    this.#panels.get(this.open)?.update(state, before);
  }
}
