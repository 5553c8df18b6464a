/** The chooser: which game, under how many redeals, and with which cards. Only Deal acts. */

import { button, enable, repeating } from "../buttons.ts";
import { choice } from "../choice.ts";
import { addClass, drawing, h, on, set, uniqueId, write } from "../dom.ts";
import type { Deal, GameChoice } from "../protocol.ts";
import { dealing, type Table } from "../state.ts";
import type { Panel, Panels } from "./panels.ts";

export function gamesPanel(table: Table, panels: Panels): Panel & { deal(): void } {
  const [redeals, draw, suits] = [h("select"), h("select"), h("select")];
  const selects = [
    h("label", {}, "Suits", suits),
    h("label", {}, "Draw", draw),
    h("label", {}, "Redeals", redeals),
  ];
  const seed = h("input", { type: "text", inputmode: "numeric", enterkeyhint: "go" });
  const daily = h("input", { type: "checkbox" });
  const winnable = choice(table, "winnable", "Winnable");
  const group = uniqueId();
  /** The chosen game's key. House rules have none. */
  let game = "";
  const rates = new Map<GameChoice, HTMLElement>();

  const offer = (select: HTMLSelectElement, choices: number[], chosen: number): void => {
    select.replaceChildren(
      ...choices.map((value) => h("option", { value }, value < 0 ? "Any" : `${value}`)),
    );
    select.value = `${chosen}`;
    set(select.parentNode as Element, { hidden: choices.length < 2 });
  };
  const choose = (listed: GameChoice): void => {
    const own = table.state.setting.game;
    const choice = listed.key === own.key ? own : listed;
    game = choice.key;
    offer(redeals, choice.redealChoices, choice.redeals);
    offer(suits, choice.suitChoices, choice.suits);
    offer(draw, choice.drawChoices, choice.draw);
  };
  const tile = (choice: GameChoice): HTMLElement => {
    const { key, name, picture } = choice;
    const radio = h("input", { type: "radio", name: group, value: key, class: "ct-unseen" });
    on(radio, "change", () => choose(choice));
    const rate = h("small");
    if (key) rates.set(choice, rate);
    return h("label", {}, radio, drawing(...picture), h("b", {}, name), rate);
  };
  const tiles = h(
    "div",
    { class: "ct-tiles", role: "radiogroup", "aria-label": "Game" },
    ...table.state.setting.games.flatMap((choice, index, games) =>
      choice.group === games[index - 1]?.group
        ? [tile(choice)]
        : [h("i", {}, choice.group), tile(choice)],
    ),
  );

  let house: HTMLElement | undefined;

  const wanted = (): Deal => {
    const own = table.state.setting.game;
    const hasSamePack = game === own.key && +suits.value === own.suits;
    const isChanged = +redeals.value !== own.redeals || +draw.value !== own.draw;
    const same = hasSamePack && isChanged && !winnable.el.querySelector(":checked");
    const cards = daily.checked ? "daily" : seed.value.trim() ? "seed" : same ? "same" : "fresh";
    return dealing({
      game,
      redeals: +redeals.value,
      draw: +draw.value,
      suits: +suits.value,
      seed: seed.value,
      cards,
    });
  };
  /** The deal that was on the table when this one was asked for. The panel stays if it is refused. */
  let leaving = 0;
  const deal = (): void => {
    leaving = table.state.deal;
    table.send(panels.open === "Games" ? wanted() : dealing());
  };
  const go = button("Deal", deal);
  addClass(go, "ct-primary");
  const previous = repeating(button("Previous", () => table.send({ kind: "previous_game" })));
  const next = repeating(button("Next", () => table.send({ kind: "next_game" })));
  for (const el of [previous, next]) set(el, { "aria-label": `${el.textContent} game` });
  const fields = h(
    "div",
    "ct-row",
    ...selects,
    h("label", {}, "Seed", seed),
    winnable.el,
    h("label", {}, daily, "Daily deal"),
  );
  const dealt = h("span");
  const about = h("small", {}, "Rates are for good play. ", dealt);
  const foot = h("div", "ct-row ct-foot", go, previous, next);
  const el = h("div", "ct-games", tiles, fields, about, foot);

  const explain = (): void => {
    for (const [choice, el] of rates) {
      const picked = { draw: +draw.value, redeals: +redeals.value, suits: +suits.value };
      const chosen = choice.key === game ? picked : choice;
      const [rate] =
        choice.winRates.find(([, draw, suits]) => draw === chosen.draw && suits === chosen.suits) ??
        [];
      const isMeasured = rate && chosen.redeals === choice.redeals;
      write(el, isMeasured ? `${Math.round(rate * 100)}% won` : "");
    }
    const same = wanted().cards === "same";
    set(seed, { placeholder: daily.checked ? "Today’s" : same ? "Same cards" : "Random" });
  };
  on(seed, "input", () => {
    daily.checked = false;
  });
  on(daily, "change", () => {
    seed.value = "";
  });
  for (const type of ["input", "change"] as const) on(el, type, explain);
  on(el, "keydown", ({ key, target, shiftKey }) => {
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
        [seed.value, daily.checked] = ["", false];
        choose(setting.game);
        house?.remove();
        house = game ? undefined : tiles.appendChild(tile(setting.game));
        for (const radio of tiles.querySelectorAll("input")) radio.checked = radio.value === game;
        explain();
        write(dealt, setting.seed === null ? "" : `This deal is seed ${setting.seed}.`);
      }
      winnable.update(state);
      enable(previous, state.hasPrevious);
      enable(next, state.hasNext);
    },
  };
}
