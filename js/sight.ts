/** Follows whether the table is in view, and keeps it there for whoever is playing at it. */

import { closest, focused, on } from "./dom.ts";

/** A frame's host does its own scrolling, and `interact` makes a table while its slider is held. */
function reveal(root: HTMLElement): void {
  if (window === top && !root.closest(".widget-interact"))
    root.scrollIntoView({ block: "nearest" });
}

/** Scrolls a new table into view, if part of it is there. `pane` is the box that scrolls it. */
export function revealIfPartlySeen(root: HTMLElement, pane?: Element): void {
  const box = root.getBoundingClientRect();
  const sight = pane?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
  if (box.top < sight.bottom && box.bottom > sight.top) reveal(root);
}

/** Scrolls when Tab comes to the table, and when it grows while it has the keys. */
export function keepInSight(root: HTMLElement, signal: AbortSignal): void {
  let height = Number.POSITIVE_INFINITY;
  const growth = new ResizeObserver(() => {
    if (root.offsetHeight > height && root.contains(focused(root))) reveal(root);
    height = root.offsetHeight;
  });
  growth.observe(root);
  signal.addEventListener("abort", () => growth.disconnect());
  on(root, "keyup", (event) => event.key === "Tab" && closest(event, ":focus") && reveal(root));
}

export function whenFirstSeen(root: HTMLElement, signal: AbortSignal, act: () => void): void {
  const seen = ([entry]: IntersectionObserverEntry[]): void => {
    if (!entry?.isIntersecting) return;
    sight.disconnect();
    act();
  };
  const sight = new IntersectionObserver(seen, { threshold: 0.5 });
  sight.observe(root);
  signal.addEventListener("abort", () => sight.disconnect());
}
