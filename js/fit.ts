/**
 * Arranges the table in its room so that the cards are largest. Every built-in game gets the same
 * arrangement, so that choosing another moves no control.
 */

import { set } from "./dom.ts";
import { CARD_WIDTH } from "./protocol.ts";
import type { Room } from "./room.ts";
import type { State } from "./state.ts";

interface Mode {
  name: "side" | "stacked" | "upright";
  layout: "wide" | "narrow";
  /** The largest built-in layout, in card units. */
  cards: Room;
  /** What the controls and margins take, in pixels. */
  controls: Room;
  leastWidth: number;
  /** How welcome it is, as a factor on the size of its cards. */
  favour: number;
}

const WIDE = { width: 1172, height: 680 };
const NARROW = { width: 672, height: 1150 };
const RAIL = 216;
const MODES: [Mode, ...Mode[]] = [
  {
    name: "upright",
    layout: "narrow",
    cards: NARROW,
    controls: { width: 12, height: 228 },
    leastWidth: 0,
    favour: 0.8,
  },
  {
    name: "stacked",
    layout: "wide",
    cards: WIDE,
    controls: { width: 24, height: 122 },
    leastWidth: 480,
    favour: 1,
  },
  {
    name: "side",
    layout: "wide",
    cards: WIDE,
    controls: { width: RAIL + 24, height: 18 },
    leastWidth: 480,
    favour: 1.06,
  },
];
/** In pixels to a card unit. Rather than go below the least, the table outgrows its room. */
const LEAST_SCALE = 0.32;
const MOST_SCALE = 2;
const LEAST_HEIGHT = 250;
/** A rail this tall has room for a panel. */
const PANEL_HEIGHT = 440;
const TALL_PANEL_HEIGHT = 600;
/** Below this width, a bar has no room for icons, and a hint takes a second line. */
const TIGHT = 660;
const SECOND_LINE = 18;
/** The height that is kept for the caption. */
const [COMMENT, PUZZLE] = [66, 104];
/** Above this width, the cards can spare the room for any panel. */
const ROOMY = 1750;

/** Sizes the root, and returns the layout that the cards should take. */
export function fit(
  root: HTMLElement,
  room: Room,
  { setting, commented, display: { card_width: cardWidth, puzzle } }: State,
): Mode["layout"] {
  const caption = puzzle ? PUZZLE : commented ? COMMENT : 0;
  const chosen = cardWidth && !root.matches(":fullscreen") ? cardWidth / CARD_WIDTH : 0;
  const across = ({ controls }: Mode, cards: Room): number =>
    (room.width - controls.width) / cards.width;
  const scaleOf = (mode: Mode): number =>
    Math.min(
      across(mode, mode.cards),
      chosen || Math.min((room.height - mode.controls.height) / mode.cards.height, MOST_SCALE),
    );
  const worth = (mode: Mode): number =>
    room.width < mode.leastWidth ? -1 : Math.max(scaleOf(mode), 0) * mode.favour;
  const mode = MODES.reduce((best, other) => (worth(other) >= worth(best) ? other : best));
  const [scale, layout] = [scaleOf(mode), setting[mode.layout]];
  const least = Math.min(chosen || LEAST_SCALE, across(mode, layout)) * layout.height;
  const bare = Math.max(scale * mode.cards.height, least) + mode.controls.height;
  const needed = Math.max(bare, Math.min(bare + (mode.name === "side" ? 0 : caption), room.height));
  const forPanels = mode.name === "side" ? Math.min(room.height, PANEL_HEIGHT) : 0;
  const tight = mode.name === "stacked" && room.width < TIGHT;
  const forWords = tight ? Math.min(needed + SECOND_LINE, room.height) : 0;
  const height = Math.max(needed, forWords, forPanels, LEAST_HEIGHT);
  const font = mode.name === "side" && height > 800 ? 16 : 13;
  const spare = room.width - scale * mode.cards.width - mode.controls.width;
  const leastRail = room.width > ROOMY ? 22 * font : (RAIL * font) / 13;
  const rail = Math.min(Math.max(RAIL + spare, leastRail), 26 * font);
  const inRail = mode.name === "side" && height >= PANEL_HEIGHT;
  set(root, {
    "data-mode": mode.name,
    "data-tight": tight,
    "data-rail":
      inRail && (rail < 22 * font ? "slim" : height < TALL_PANEL_HEIGHT ? "wide" : "tall"),
    style:
      `height:${Math.floor(height)}px;font-size:${font}px;` +
      `--rail:${Math.floor(rail)}px;--most:${chosen || 9}px;` +
      (caption ? `--says:${caption}px` : ""),
  });
  return mode.layout;
}
