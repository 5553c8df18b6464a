/** The strip that holds all that is said. It takes its room from the cards, and covers none. */

import { group, type Part, type Table } from "../state.ts";

export interface Messages extends Part {
  /** Gives back the room that earlier words took. */
  shrink(): void;
}

/** Once it has held a few lines it keeps their room, or the cards would jump at each hint. */
export function messageStrip({ signal }: Table, parts: Part[]): Messages {
  const strip = group("ct-messages", parts);
  const { style } = strip.el;
  const growth = new ResizeObserver(([entry]) =>
    style.setProperty("--tallest", `${entry?.contentRect.height}px`),
  );
  growth.observe(strip.el);
  signal.addEventListener("abort", () => growth.disconnect());
  return { ...strip, shrink: () => style.removeProperty("--tallest") };
}
