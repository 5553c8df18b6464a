import assert from "node:assert/strict";
import { test } from "node:test";
import { Clicks } from "../../js/clicks.ts";

/** Judges a run of presses, each held for 30 ms. */
function judge(times, { gap, press = {}, pointerType = "mouse", drift = 0 }) {
  const clicks = new Clicks();
  return Array.from({ length: times }, (_, n) => {
    const moment = { clientX: n * drift, clientY: 0, timeStamp: n * (gap + 30) };
    clicks.down({ ...moment, pointerType });
    if (pointerType === "mouse") clicks.count(n + 1);
    return clicks.up({ ...moment, timeStamp: moment.timeStamp + 30 }, press);
  });
}

for (const pointerType of ["mouse", "touch"]) {
  test(`by ${pointerType}, a double click acts once and any more presses are reported`, () => {
    assert.deepEqual(judge(4, { gap: 100, pointerType }), ["acts", "half", "dropped", "dropped"]);
  });

  test(`by ${pointerType}, every press acts if it repeats, moves on or waits`, () => {
    const runs = [{ gap: 40, press: { repeats: true } }, { gap: 40, drift: 30 }, { gap: 460 }];
    for (const run of runs) {
      assert.deepEqual(judge(8, { ...run, pointerType }), Array(8).fill("acts"));
    }
  });
}

test("a control that comes under a run of presses takes none until the player pauses", () => {
  const clicks = new Clicks();
  const press = (timeStamp, control) => {
    const moment = { clientX: 0, clientY: 0, timeStamp };
    clicks.down({ ...moment, pointerType: "touch" });
    return clicks.up(moment, { control });
  };
  const run = [press(0), press(600), press(1200, "deal"), press(1800, "deal"), press(3000, "deal")];
  assert.deepEqual(run, ["acts", "acts", "stray", "stray", "acts"]);
});

test("a slow second click is reported, unless the player could see what it would do", () => {
  assert.deepEqual(judge(2, { gap: 350 }), ["acts", "dropped"]);
  assert.deepEqual(judge(2, { gap: 350, press: { foreseen: true } }), ["acts", "acts"]);
});
