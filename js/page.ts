/** Puts the parts of the table together. */

import { arrange, sizing } from "./arrange.ts";
import { actionBar, resumeOffer } from "./bars/actions.ts";
import { adviceLine } from "./bars/advice.ts";
import { caption, messageLine } from "./bars/caption.ts";
import { headBar, navBar } from "./bars/head.ts";
import { messageStrip } from "./bars/messages.ts";
import { Board } from "./board/board.ts";
import { Hand } from "./board/hand.ts";
import { outcome } from "./board/outcome.ts";
import { Overlay } from "./board/overlay.ts";
import { listenToPointer } from "./board/pointer.ts";
import { markTwins } from "./board/twins.ts";
import { focused, set } from "./dom.ts";
import { floatButton } from "./float.ts";
import { listenForKeys } from "./keys.ts";
import { lastGame } from "./memory.ts";
import { coachPanel } from "./panels/coach.ts";
import { gamesPanel } from "./panels/games.ts";
import { helpPanel } from "./panels/help.ts";
import { menuPanel } from "./panels/menu.ts";
import { movesPanel } from "./panels/moves.ts";
import { notesPanel } from "./panels/notes.ts";
import { optionsPanel } from "./panels/options.ts";
import { Panels } from "./panels/panels.ts";
import { playbackButton } from "./panels/playback.ts";
import { reviewPanel } from "./panels/review.ts";
import { sharePanel } from "./panels/share.ts";
import { statisticsPanel } from "./panels/statistics.ts";
import { wastePanel } from "./panels/waste.ts";
import { Presses } from "./presses.ts";
import { watchRoom } from "./room.ts";
import { shortcuts } from "./shortcuts.ts";
import { keepInSight, revealIfPartlySeen, whenFirstSeen } from "./sight.ts";
import type { Source } from "./sources/source.ts";
import { speech } from "./speech.ts";
import type { Part, State, Table } from "./state.ts";
import { followTheme } from "./theme.ts";

const LOWEST_NARROW_LAYOUT = 1;

/** Fills the root, and returns the function that draws `table.state` into it. */
export function buildPage(
  table: Table,
  status: Part,
  host: HTMLElement,
  { css, isLive, mostHeight, playsByItself }: Source,
): (before?: State) => void {
  const { root } = table;
  const panels = new Panels(table, () => makeWay());
  const board = new Board(table);
  const hand = new Hand(table, board);
  const overlay = new Overlay(table, board);
  const ending = outcome(table, board, () => panels.show("Review"));
  const keys = shortcuts(table, board, hand, overlay, panels, ending);
  const games = gamesPanel(table, panels);
  const playback = playbackButton(table, panels, isLive ? "Replay" : "Play");
  panels.add("Games", games);
  panels.add("Moves", movesPanel(table, isLive ? playback.el : undefined));
  panels.add("Help", helpPanel(keys));
  panels.add("Menu", menuPanel(table, panels));
  const takePen = (): void => {
    panels.uncover();
    overlay.takePen();
  };
  panels.add("Notes", notesPanel(table, takePen));
  panels.add("Waste", wastePanel(table));
  panels.add("Statistics", statisticsPanel(table, panels));
  panels.add("Coach", coachPanel(table, panels));
  panels.add("Review", reviewPanel(table, panels));
  panels.add("Save", sharePanel(table));
  panels.add("Options", optionsPanel(table));

  const float = floatButton(table, css, () => measureRoom());
  const head = headBar(table, panels, float);
  const actions = actionBar(table, isLive ? undefined : playback.el);
  const spoken = speech();
  const words = caption(table);
  const messages = messageStrip(table, [
    messageLine(),
    status,
    adviceLine(table),
    resumeOffer(table),
    lastGame(table),
  ]);
  const pointer = listenToPointer(table, board, hand, new Presses(table));
  listenForKeys(table, keys);
  keepInSight(root, table.signal);
  if (playsByItself) whenFirstSeen(root, table.signal, playback.start);
  const applyTheme = followTheme(table);

  messages.el.prepend(words.el);
  messages.el.append(ending.note, playback.note);
  board.el.append(ending.el);
  root.append(table.deck.defs, head.el, navBar(panels, games.deal), board.el, panels.el);
  root.append(messages.el, actions.el, spoken.el);
  const onTheFelt = [board, hand, pointer, markTwins(table, board), overlay, ending];
  const aroundIt = [head, actions, playback, panels, messages, spoken];
  const parts: Pick<Part, "update">[] = [...onTheFelt, ...aroundIt];

  let room = { width: 900, height: 520 };
  let roomiest = 0;
  let isNew = isLive;
  const refit = (): void => {
    messages.shrink();
    roomiest = arrange(root, words.el, room, table.state);
    board.layoutIndex = layoutIndex();
  };
  /** A panel on a phone takes height, so the cards then take their lowest layout. */
  const layoutIndex = (): number =>
    panels.isUsedWithCards ? Math.min(roomiest, LOWEST_NARROW_LAYOUT) : roomiest;
  const makeWay = (): void => {
    if (board.layoutIndex === layoutIndex()) return;
    board.layoutIndex = layoutIndex();
    board.update(table.state);
    overlay.update();
  };
  const measureRoom = watchRoom(table, host, mostHeight, (measured, pane) => {
    room = measured;
    refit();
    draw(table.state);
    if (isNew) revealIfPartlySeen(root, pane);
    isNew = false;
  });

  const draw = (before?: State): void => {
    const { state } = table;
    const { theme: _, ...choices } = state.display;
    const active = focused(root);
    const hadFocus = root.contains(active);
    set(root, {
      "aria-label": `${state.setting.game.name} card table`,
      "data-step": state.step,
      "data-status": state.status,
      "data-show": Object.entries(choices)
        .flatMap(([name, on]) => (on ? [name] : []))
        .join(" "),
    });
    applyTheme();
    words.update(state, before);
    if (!before || sizing(state) !== sizing(before)) refit();
    for (const part of parts) part.update(state, before);
    const lost = (el: Element | null): boolean => !root.contains(el) || !!el?.closest("[hidden]");
    if (hadFocus && lost(focused(root))) board.focus(board.cursor);
  };
  return draw;
}
