/** Gives the table the size and arrangement that `fit` works out. */

import { set } from "./dom.ts";
import { type Fit, fit, type Size } from "./fit.ts";
import type { State } from "./state.ts";

/** The height that is kept for a comment or a message, and the space round a caption. */
const [COMMENT, MESSAGE, CAPTION_MARGIN] = [66, 28, 8];
/** Below this scale, a pile's badge has no room for its name. */
const SMALL = 0.46;

/** With no controls there is no line for messages, until a program has one. */
function captionHeight({ commented, message, display }: State): number {
  return commented ? COMMENT : message && !display.controls ? MESSAGE : 0;
}

/** What the table's size depends on, apart from its room. */
export function sizing(state: State): string {
  const { card_width, puzzle, controls } = state.display;
  return `${[state.deal, captionHeight(state), card_width, puzzle, controls]}`;
}

/** Sizes the root, and returns the index of the layout that the cards should take. */
export function arrange(root: HTMLElement, caption: HTMLElement, room: Size, state: State): number {
  const { puzzle, card_width, controls } = state.display;
  const cardWidth =
    root.matches(":fullscreen") || root.ownerDocument !== document ? null : card_width;
  const withCaption = (height: number): Fit => {
    const found = fit(room, {
      layouts: layoutsFor(state, cardWidth),
      cardWidth,
      controls,
      caption: height,
    });
    apply(root, found, !!cardWidth);
    return found;
  };
  const { layout } = withCaption(captionHeight(state));
  if (!puzzle) return layout;
  // A puzzle's cards must all be in sight, and their height is known only once the width is.
  const height = Math.max(caption.scrollHeight + CAPTION_MARGIN, COMMENT);
  return withCaption(Math.min(height, room.height / 2)).layout;
}

/** Columns have a wide layout, a narrow one, and taller ones that serve only to fill a phone. */
function layoutsFor({ setting: { layouts }, piles }: State, cardWidth: number | null): Size[] {
  const fillsAPhone = !cardWidth && screen.height > screen.width;
  return piles.has("c1") && !fillsAPhone ? layouts.slice(0, 2) : layouts;
}

function apply(root: HTMLElement, found: Fit, isChosen: boolean): void {
  set(root, {
    "data-mode": found.mode,
    "data-tight": found.tight,
    "data-rail": found.rail,
    "data-small": found.scale < SMALL,
    style:
      `--height:${found.height}px;font-size:${found.fontSize}px;--rail:${found.railWidth}px;` +
      `--most:${isChosen ? found.scale : 9}px;--says:${found.says}px;` +
      (found.width ? `width:${found.width}px` : ""),
  });
}
