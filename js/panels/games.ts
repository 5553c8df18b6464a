/** The chooser: which game, under how many redeals, and with which cards. Only Deal acts. */

import { button, enable, repeating } from "../buttons.ts";
import { choice } from "../choice.ts";
import { drawing, h, set, uniqueId, write } from "../dom.ts";
import type { Deal, Listing } from "../protocol.ts";
import { dealing, type Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

export function gamesPanel(table: Table, panels: Panels): Panel & { deal(): void } {
  const { games, mostRedeals } = table.state.setting;
  const counts = Array.from({ length: mostRedeals + 1 }, (_, n) => h("option", {}, `${n}`));
  const redeals = h("select", {}, ...counts);
  const seed = h("input", { type: "text", inputmode: "numeric", enterkeyhint: "go" });
  const daily = h("input", { type: "checkbox" });
  const winnable = choice(table, "winnable", "Winnable");
  const group = uniqueId();
  /** The chosen game's key. House rules have none. */
  let game = "";

  const tile = ({ key, name, picture, winRate, redeals: usual }: Listing): HTMLElement => {
    const radio = h("input", { type: "radio", name: group, value: key, class: "ct-unseen" });
    radio.addEventListener("change", () => {
      const { setting } = table.state;
      game = key;
      redeals.value = `${key === setting.game ? setting.redeals : usual}`;
    });
    const rate = h("small", {}, winRate ? `${Math.round(winRate * 100)}% won` : "");
    return h("label", {}, radio, drawing(...picture), h("b", {}, name), rate);
  };
  const tiles = h(
    "div",
    { class: "ct-tiles", role: "radiogroup", "aria-label": "Game" },
    ...games.map(tile),
  );

  let house: HTMLElement | undefined;

  const wanted = (): Deal => {
    const { setting } = table.state;
    const same = game === setting.game && +redeals.value !== setting.redeals;
    const cards = daily.checked ? "daily" : seed.value.trim() ? "seed" : same ? "same" : "fresh";
    return dealing({ game, redeals: +redeals.value, seed: seed.value, cards });
  };
  /** The deal that was on the table when this one was asked for. The panel stays if it is refused. */
  let leaving = 0;
  const deal = (): void => {
    leaving = table.state.deal;
    table.send(panels.open === "Games" ? wanted() : dealing());
  };
  const go = button("Deal", deal);
  go.classList.add("ct-primary");
  const previous = repeating(button("Previous", () => table.send({ kind: "previous_game" })));
  const next = repeating(button("Next", () => table.send({ kind: "next_game" })));
  for (const el of [previous, next]) set(el, { "aria-label": `${el.textContent} game` });
  const fields = h(
    "div",
    { class: "ct-row" },
    h("label", {}, "Redeals", redeals),
    h("label", {}, "Seed", seed),
    winnable.el,
    h("label", {}, daily, "Daily deal"),
  );
  const about = h("small");
  const foot = h("div", { class: "ct-row ct-foot" }, go, previous, next);
  const el = h("div", { class: "ct-games" }, tiles, fields, about, foot);

  const explain = (): void => {
    const same = wanted().cards === "same";
    set(seed, { placeholder: daily.checked ? "Today’s" : same ? "Same cards" : "Random" });
  };
  seed.addEventListener("input", () => {
    daily.checked = false;
  });
  daily.addEventListener("change", () => {
    seed.value = "";
  });
  for (const type of ["input", "change"]) el.addEventListener(type, explain);
  el.addEventListener("keydown", ({ key, target, shiftKey }) => {
    if (key === "Enter" && !shiftKey && target instanceof HTMLInputElement) deal();
  });

  return {
    el,
    deal,
    needs: "tall",
    update(state, before) {
      const { setting } = state;
      if (before && state.deal !== before.deal && before.deal === leaving) panels.close();
      if (state.deal !== before?.deal) {
        [game, redeals.value, seed.value, daily.checked] = [
          setting.game,
          `${setting.redeals}`,
          "",
          false,
        ];
        house?.remove();
        const own = { key: "", name: setting.title, redeals: 0, winRate: null };
        house = setting.game
          ? undefined
          : tiles.appendChild(tile({ ...own, picture: ["0 0 1 1", ""] }));
        for (const radio of tiles.querySelectorAll("input")) radio.checked = radio.value === game;
        explain();
        const dealt = setting.seed === null ? "" : ` This deal is seed ${setting.seed}.`;
        write(about, `Rates are for good play.${dealt}`);
      }
      if (!table.pending() && !state.advice?.busy) leaving = 0;
      winnable.update(state);
      enable(previous, state.hasPrevious);
      enable(next, state.hasNext);
    },
  };
}
