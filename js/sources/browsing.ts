/** Lets the viewer of a view-only table look at other steps, while the game stays where it is. */
import type { Frame, StepView } from "../protocol.ts";
import { type Place, placeAfter } from "./places.ts";
import type { Listener, Source } from "./source.ts";

/** As a step, wherever the game itself is. */
export const LIVE = -1;

export function browsing(live: Source): Source {
  let listener: Listener;
  let wanted: Place | undefined;
  let stepView: StepView | undefined;
  let turns = 0;
  let deal = live.frame.deal;
  const isAt = (other?: StepView): boolean => `${wanted}` === `${other?.line},${other?.step}`;
  const follow = (): void => {
    wanted = stepView = undefined;
    turns++;
  };
  const frame = (): Frame => ({
    ...live.frame,
    ...(stepView && { ...stepView, advice: null, marks: [], markWords: "", backTo: LIVE }),
    gameChanges: live.frame.gameChanges + turns,
  });
  return {
    art: live.art,
    isLive: live.isLive,
    mostHeight: live.mostHeight,
    css: live.css,
    get setting() {
      return live.setting;
    },
    get frame() {
      return frame();
    },
    get pending() {
      return live.pending || (!!wanted && !isAt(stepView));
    },
    get unanswered() {
      return live.unanswered;
    },
    check: () => live.check(),
    ask: (what, numbers) => live.ask(what, numbers, wanted),
    send(intent, file) {
      const { display, line, step, length } = frame();
      const place = display.view_only && placeAfter(intent, wanted ?? [line, step], length);
      if (!place) return live.send(intent, file);
      wanted = place;
      if (place[1] !== LIVE && !isAt(live.frame)) return live.ask("stepView", [], place);
      follow();
      listener.frame(true);
    },
    listen(page, until) {
      listener = page;
      const relay: Listener = {
        ...page,
        frame(own, notice) {
          if (wanted && (notice || live.frame.deal !== deal || !live.frame.display.view_only))
            follow();
          deal = live.frame.deal;
          if (wanted) live.ask("stepView", [], wanted);
          page.frame(own, notice);
        },
        answer(answer) {
          if (!answer.stepView) return page.answer(answer);
          if (!wanted) return;
          stepView = answer.stepView;
          turns++;
          page.frame(true);
        },
      };
      live.listen(relay, until);
    },
  };
}
