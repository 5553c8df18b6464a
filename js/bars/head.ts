/** Which game this is and how it stands, and the ways to another game and to the panels. */

import { button, type Icon, iconButton } from "../buttons.ts";
import { addClass, h, on, set, write } from "../dom.ts";
import type { Panels } from "../panels/panels.ts";
import type { Part, Table } from "../state.ts";
import { count } from "../words.ts";

export function headBar(table: Table, panels: Panels, float: HTMLElement): Part {
  const { root } = table;
  const name = h("span");
  const title = panels.opener("Games", button("", undefined, "down"));
  title.prepend(name);
  set(title, { class: "ct-title", title: "Choose a game or a seed" });
  const full = iconButton(
    "Full screen",
    () => void (root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen()),
    "expand",
  );
  set(full, { hidden: !document.fullscreenEnabled, class: "ct-button ct-quiet ct-full" });
  on(root, "fullscreenchange", () => {
    set(full, { "aria-pressed": `${root.matches(":fullscreen")}` });
  });
  const [score, of, standing, seed] = [h("b"), h("span"), h("span"), h("span")];
  const facts = h("div", "ct-facts", h("span", {}, score, of), standing, seed);
  return {
    el: h("div", "ct-head", title, facts, float, full),
    update({ setting, display, status, redealsLeft, ...state }) {
      write(name, setting.game.name);
      write(score, `${state.score}`);
      write(of, ` / ${setting.fullScore}`);
      const { redeals, draw, suits } = setting.game;
      const going = [
        suits < 4 && count(suits, "suit"),
        draw > 1 && `Draw ${draw}`,
        redeals > 0 && `${count(redealsLeft ?? 0, "redeal")} left`,
      ]
        .filter(Boolean)
        .join(", ");
      write(
        standing,
        { playing: going, won: display.puzzle ? "Solved" : "Won", lost: "Lost" }[status],
      );
      write(
        seed,
        setting.seed === null ? "" : `${setting.daily ? "Daily" : "Seed"} ${setting.seed}`,
      );
      set(title, {
        disabled: display.view_only || display.one_game,
        "aria-label": `Game: ${setting.game.name}`,
      });
    },
  };
}

export function navBar(panels: Panels, deal: () => void): HTMLElement {
  const opener = (name: string, picture: Icon): HTMLElement =>
    panels.opener(name, button(name, undefined, picture));
  const again = button("New deal", deal, "deal");
  addClass(again, "ct-playing", "ct-dealing");
  const menu = panels.opener("Menu", iconButton("Menu", undefined, "more"));
  const moves = opener("Moves", "moves");
  addClass(moves, "ct-moves");
  return h("div", "ct-nav", again, moves, opener("Help", "help"), menu);
}
