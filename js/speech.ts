/** The live region that tells a screen reader of each change. */

import { flights } from "./board/flights.ts";
import { h, write } from "./dom.ts";
import { type Part, type State, sameDeal, topCard } from "./state.ts";
import { capital, cardName, moveName, pileName, progress } from "./words.ts";

function news(state: State, before: State): string {
  const { step, length, last: made } = state;
  const undone = before.last;
  if (!sameDeal(state, before)) return `${state.setting.game.name}, at step ${step}.`;
  if (made && step === before.step + 1) {
    const [source, , card] = made;
    if (source === "stock") {
      return `Draw the ${flights(state, before)
        .filter(({ from }) => from.pile === "stock")
        .map(({ card }) => cardName(card))
        .join(", ")}.`;
    }
    const next = card && topCard(state, source);
    const left = next
      ? ` ${capital(pileName(state, source))} now shows the ${cardName(next)}.`
      : "";
    return `${moveName(state, made)}.${left}`;
  }
  if (undone && step === before.step - 1) return `Undone: ${moveName(state, undone)}.`;
  const waste = topCard(state, "waste");
  const shows = waste ? ` The waste shows the ${cardName(waste)}.` : "";
  return `Step ${step} of ${length}, score ${state.score}.${shows}`;
}

export function speech(): Part {
  const el = h("div", { class: "ct-unseen ct-speech", "aria-live": "polite" });
  return {
    el,
    update(state, before) {
      if (!before || state.gameChanges === before.gameChanges) return;
      const hasCleared = state.step === before.step + 1 && state.score > before.score + 1;
      const end = ` The game is ${state.status}, with ${progress(state)} cards.`;
      write(
        el,
        news(state.answered ?? state, before.answered ?? before) +
          (hasCleared && sameDeal(state, before) ? " A whole suit has gone home." : "") +
          (state.stuck ? " No progress is possible." : state.status === "playing" ? "" : end),
      );
    },
  };
}
