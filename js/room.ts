/** Finds how much room the host gives the table, which CSS cannot tell. */

import { h, on } from "./dom.ts";
import type { Size } from "./fit.ts";
import type { Table } from "./state.ts";

const MARGIN = 8;
const STRETCH = 20_000;
/** A frame is this tall only where its parent clips it, as in VS Code. */
const TALL_FRAME = 4000;
const BROWSER_CHROME = 250;
const FINE = Array.from({ length: 5001 }, (_, step) => step / 5000);

/**
 * The lowest box that scrolls the table, and does not grow with it. A box that only clips is no
 * pane: VS Code gives such a box the table's height, a moment after each change.
 */
function paneOf(root: HTMLElement): [height: number, pane?: Element] {
  let found: [number, Element?] = [STRETCH / 2];
  root.style.marginBottom = `${STRETCH}px`;
  for (let el: Node | null = root.parentNode; el && el !== document.body; ) {
    const scrolls = el instanceof Element && /auto|scroll/.test(getComputedStyle(el).overflowY);
    if (el instanceof Element && scrolls && el.clientHeight && el.clientHeight < found[0]) {
      found = [el.clientHeight, el];
    }
    el = el instanceof ShadowRoot ? el.host : el.parentNode;
  }
  root.style.marginBottom = "";
  return found;
}

/**
 * Reports each change of room, with the box that scrolls the table if there is one. Returns a
 * function that measures it at once.
 */
export function watchRoom(
  { root, signal }: Table,
  host: HTMLElement,
  mostHeight: number,
  changed: (room: Size, pane?: Element) => void,
): () => void {
  const ruler = host.appendChild(h("div"));
  // How much of this can be seen is the only measure of the window inside VS Code's frame.
  const style = "position:fixed;inset:0;max-height:100svh;visibility:hidden";
  const probe = document.body.appendChild(h("div", { style }));
  let visible = innerHeight;
  let watched: Element | undefined;
  let frame = 0;

  const measure = (): void => {
    const own = root.ownerDocument.defaultView;
    if (own !== window || root.matches(":fullscreen")) {
      if (own) changed({ width: own.innerWidth, height: own.innerHeight });
      return;
    }
    const width = ruler.clientWidth;
    if (!width) return;
    const [height, pane] = paneOf(root);
    if (pane !== watched) {
      if (watched) sizes.unobserve(watched);
      if (pane) sizes.observe(pane);
      watched = pane;
    }
    // A small frame of the output's own takes its height from the table.
    const snug = !pane && window !== top && innerHeight < TALL_FRAME;
    const most = snug ? screen.availHeight - BROWSER_CHROME : Math.min(height, visible) - MARGIN;
    changed({ width, height: Math.min(most, mostHeight) }, pane);
  };
  // Changing the height from inside an observer would be reported as a loop.
  const later = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  };
  const sizes = new ResizeObserver(later);
  const sight = new IntersectionObserver(
    (entries) => {
      const height = entries.at(-1)?.intersectionRect.height;
      if (!height || Math.abs(height - visible) < 3) return;
      visible = height;
      later();
    },
    { threshold: FINE },
  );
  // The share that is seen stays whole when an ordinary window is resized.
  const resized = (): void => {
    sight.unobserve(probe);
    sight.observe(probe);
    if (root.matches(":fullscreen")) later();
  };
  sizes.observe(ruler);
  sight.observe(probe);
  window.addEventListener("resize", resized, { signal });
  on(root, "fullscreenchange", later);
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    sight.disconnect();
    cancelAnimationFrame(frame);
    probe.remove();
    ruler.remove();
  });
  return measure;
}
