/** Works out the arrangement that makes the cards largest in some room. It needs no page. */

import { CARD_WIDTH } from "./protocol.ts";

export interface Size {
  width: number;
  height: number;
}

/** What the table has to hold. */
export interface Contents {
  /** The game's layouts, in card units. The first is wide, and the rest are for a phone. */
  layouts: Size[];
  /** In pixels, if it has been chosen. */
  cardWidth: number | null;
  /** The height of the caption in pixels, or 0 if there is none. */
  caption: number;
  /** Whether there are controls round the cards. */
  controls: boolean;
}

export interface Fit {
  mode: Mode["name"];
  /** The index of the layout to use. */
  layout: number;
  /** Pixels to a card unit. */
  scale: number;
  /** Missing if the table takes all the width. */
  width?: number;
  height: number;
  fontSize: number;
  railWidth: number;
  /** Which panels the rail has room for, if any. */
  rail?: "slim" | "wide" | "tall";
  /** The bars have no room for icons. */
  tight: boolean;
  /** The height that is kept under the cards for messages and the caption. */
  says: number;
}

interface Mode {
  name: "side" | "stacked" | "upright" | "bare";
  /** The size of a usual layout. Every game is judged by it, so that they all get one mode. */
  usual: Size;
  /** What the controls and margins take, in pixels. */
  controls: Size;
  /** The height for messages, which is not among the controls. */
  says: number;
  leastWidth: number;
  /** How welcome it is, as a factor on the size of its cards. */
  favour: number;
}

const WIDE = { width: 1172, height: 680 };
const RAIL = 216;
const UPRIGHT: Mode = {
  name: "upright",
  usual: { width: 724, height: 900 },
  controls: { width: 12, height: 122 },
  says: 42,
  leastWidth: 0,
  favour: 0.7,
};
const STACKED: Mode = {
  name: "stacked",
  usual: WIDE,
  controls: { width: 24, height: 94 },
  says: 28,
  leastWidth: 480,
  favour: 1,
};
const SIDE: Mode = {
  name: "side",
  usual: WIDE,
  controls: { width: RAIL + 24, height: 18 },
  says: 0,
  leastWidth: 480,
  favour: 1.06,
};
const BARE: Mode = { ...UPRIGHT, name: "bare", controls: { width: 24, height: 18 }, says: 0 };
/** Rather than make its cards smaller than this, the table outgrows its room. */
const LEAST_SCALE = 0.32;
const MOST_SCALE = 2;
const LEAST_HEIGHT = 250;
/** A rail this tall has room for a panel. */
const PANEL_HEIGHT = 440;
const TALL_PANEL_HEIGHT = 600;
/** Below this width, a bar has no room for icons, and a hint takes a second line. */
const TIGHT = 660;
const TWO_LINES = 46;
/** Above this width, the cards can spare the room for any panel. */
const ROOMY = 1750;
const [FONT, LARGE_FONT, LARGE_FONT_HEIGHT] = [13, 16, 800];
/** In ems. */
const [WIDE_RAIL, WIDEST_RAIL] = [22, 26];

export function fit(room: Size, { layouts, cardWidth, caption, controls }: Contents): Fit {
  const chosen = (cardWidth ?? 0) / CARD_WIDTH;
  const across = (mode: Mode, cards: Size): number =>
    (room.width - mode.controls.width) / cards.width;
  const scaleOf = (mode: Mode, cards: Size, says = mode.says): number => {
    const down = (room.height - mode.controls.height - says) / cards.height;
    return Math.min(across(mode, cards), chosen || Math.min(down, MOST_SCALE));
  };

  // A rail would make a table of small cards taller than bars do.
  const isSmall = chosen && chosen * WIDE.height + STACKED.controls.height < PANEL_HEIGHT;
  const modes = isSmall ? [UPRIGHT, STACKED] : [UPRIGHT, STACKED, SIDE];
  const mode = best(controls ? modes : [BARE], (mode) =>
    room.width < mode.leastWidth ? -1 : Math.max(scaleOf(mode, mode.usual), 0) * mode.favour,
  );
  const tight = mode === STACKED && room.width < TIGHT;
  const says = mode === SIDE ? 0 : Math.max(tight ? TWO_LINES : mode.says, caption);

  // On a phone, a layout is worth the area of its cards times the share of the width that it fills.
  const cards = best(
    mode === UPRIGHT || (mode === BARE && room.width < STACKED.leastWidth)
      ? layouts
      : layouts.slice(0, 1),
    (cards) => Math.max(scaleOf(mode, cards, says), 0) ** 3 / across(mode, cards),
  );
  const least = Math.min(chosen || LEAST_SCALE, across(mode, cards));
  const scale = Math.max(scaleOf(mode, cards, says), least);

  const needed = scale * cards.height + mode.controls.height + says;
  const forPanels = mode === SIDE ? Math.min(room.height, PANEL_HEIGHT) : 0;
  const height = Math.round(Math.max(needed, forPanels, controls ? LEAST_HEIGHT : 0));
  const fontSize = mode === SIDE && height > LARGE_FONT_HEIGHT ? LARGE_FONT : FONT;
  const spare = room.width - scaleOf(mode, mode.usual) * mode.usual.width - mode.controls.width;
  const railWidth = widthOfRail(room, spare, fontSize);
  return {
    mode: mode.name,
    layout: layouts.indexOf(cards),
    scale,
    width: controls ? undefined : Math.round(scale * cards.width + mode.controls.width),
    height,
    fontSize,
    railWidth,
    rail: mode === SIDE ? kindOfRail(railWidth / fontSize, height) : undefined,
    tight,
    says,
  };
}

/** The rail takes the width that the cards cannot use. */
function widthOfRail(room: Size, spare: number, fontSize: number): number {
  const least = room.width > ROOMY ? WIDE_RAIL * fontSize : (RAIL * fontSize) / FONT;
  return Math.floor(Math.min(Math.max(RAIL + spare, least), WIDEST_RAIL * fontSize));
}

function kindOfRail(ems: number, height: number): Fit["rail"] {
  if (height < PANEL_HEIGHT) return undefined;
  if (ems < WIDE_RAIL) return "slim";
  return height < TALL_PANEL_HEIGHT ? "wide" : "tall";
}

/** The item that is worth most. Of equals, the last. */
function best<Item>(items: Item[], worth: (item: Item) => number): Item {
  return items.reduce((best, other) => (worth(other) >= worth(best) ? other : best));
}
