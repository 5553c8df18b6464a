/** The top bar: which game and deal this is. */

import { button, enable, iconButton, repeating } from "../buttons.ts";
import { choice } from "../choice.ts";
import { focused, h, set } from "../dom.ts";
import type { Setting } from "../protocol.ts";
import { dealing, type Part, sameDeal, type Table } from "../state.ts";

function option(value: string | number, label: string): HTMLOptionElement {
  return h("option", { value }, label);
}

function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "ct-field" }, label, control);
}

export function dealBar(table: Table): Part {
  const game = h("select", { class: "ct-title", "aria-label": "Game" });
  const redeals = h("select");
  const seed = h("input", { type: "text", inputmode: "numeric", enterkeyhint: "go" });
  const previous = iconButton("Previous game", () => table.send({ kind: "previous_game" }), "back");
  const next = iconButton("Next game", () => table.send({ kind: "next_game" }), "forward");
  /** Whether the seed was typed, and not yet dealt. */
  let typed = false;
  const dealTyped = (): void => {
    table.send(dealing({ seed: typed ? seed.value : null }));
    typed = false;
  };
  const deal = button("New deal", dealTyped, "deal");
  [previous, next].forEach(repeating);
  const winnable = choice(table, "winnable", "Winnable");
  winnable.el.title = "Deal only games that are proved winnable";
  const showSeed = (): void => {
    seed.value = String(table.state.setting.seed ?? "");
  };

  game.addEventListener("change", () => table.send(dealing({ game: game.value })));
  redeals.addEventListener("change", () => table.send(dealing({ redeals: +redeals.value })));
  seed.title = "Type a seed and press Enter";
  seed.addEventListener("input", () => {
    typed = !!seed.value.trim();
  });
  // Firefox and WebKit would undo the selection as the click ends.
  seed.addEventListener("mousedown", (event) => {
    if (focused(seed) === seed) return;
    event.preventDefault();
    seed.focus();
  });
  seed.addEventListener("focus", () => seed.select());
  // On a closed list, a key would choose at once.
  for (const list of [game, redeals]) {
    list.addEventListener("keydown", (event) => {
      if (!/^(.|Arrow.*|Page.*|Home|End)$/.test(event.key) || event.ctrlKey || event.metaKey)
        return;
      event.preventDefault();
      list.showPicker();
    });
  }
  seed.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    typed = true;
    dealTyped();
  });

  const list = (setting: Setting): void => {
    const games = Object.entries(setting.games).map(([key, name]) => option(key, name));
    game.replaceChildren(...(setting.game ? [] : [option("", setting.title)]), ...games);
    const counts = Array.from({ length: setting.mostRedeals + 1 }, (_, n) => option(n, `${n}`));
    redeals.replaceChildren(...counts);
  };

  const choices = h("div", { class: "ct-row" }, field("Redeals", redeals), field("Seed", seed));
  const buttons = h("div", { class: "ct-row ct-playing" }, previous, deal, next, winnable.el);
  return {
    el: h("div", { class: "ct-bar ct-head" }, game, choices, buttons),
    update(state, before) {
      const { setting, display } = state;
      if (setting !== before?.setting) list(setting);
      if (!table.pending()) {
        if (game.value !== setting.game) game.value = setting.game;
        if (+redeals.value !== setting.redeals) redeals.value = `${setting.redeals}`;
      }
      if (before && !sameDeal(state, before)) typed = false;
      if (!before || !sameDeal(state, before) || (!typed && focused(seed) !== seed)) showSeed();
      for (const control of [game, redeals, seed]) set(control, { disabled: display.view_only });
      winnable.update(state);
      enable(previous, state.hasPrevious);
      enable(next, state.hasNext);
    },
  };
}
