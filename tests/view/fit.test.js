import assert from "node:assert/strict";
import { test } from "node:test";
import { fit } from "../../js/fit.ts";

const WIDE = { width: 1172, height: 680 };
const SQUAT = { width: 780, height: 850 };
const TALL = { width: 680, height: 1040 };
const DANCE = { layouts: [WIDE, SQUAT, TALL], cardWidth: null, caption: 0, controls: true };

function* rooms() {
  for (let width = 280; width < 2600; width += 53) {
    for (let height = 450; height < 1400; height += 47) yield { width, height };
  }
}

test("the table is never taller than its room, nor its cards wider", () => {
  for (const room of rooms()) {
    const { height, scale, layout } = fit(room, DANCE);
    assert.ok(height <= room.height, JSON.stringify(room));
    assert.ok(scale * DANCE.layouts[layout].width < room.width, JSON.stringify(room));
  }
});

test("without a rail, the table is only as tall as its cards and controls", () => {
  const flat = { width: 1172, height: 500 };
  for (const room of rooms()) {
    const { mode, height, scale } = fit(room, { ...DANCE, layouts: [flat] });
    if (mode !== "side") assert.ok(height <= Math.max(scale * flat.height + 165, 250));
  }
});

test("a phone gets the layout that fills its width", () => {
  for (const [height, layout] of [
    [530, SQUAT],
    [720, TALL],
  ]) {
    const found = fit({ width: 340, height }, DANCE);
    assert.equal(DANCE.layouts[found.layout], layout);
    assert.equal(Math.round(found.scale * layout.width), 328);
  }
});

test("every game gets the same mode in one room", () => {
  const small = { ...DANCE, layouts: [{ width: 600, height: 400 }] };
  for (const room of rooms()) assert.equal(fit(room, small).mode, fit(room, DANCE).mode);
});

test("a chosen width is kept in a low room, and given up in a narrow one", () => {
  const chosen = { ...DANCE, cardWidth: 90 };
  assert.equal(fit({ width: 1400, height: 300 }, chosen).scale, 0.9);
  assert.ok(fit({ width: 400, height: 900 }, chosen).scale < 0.6);
});

test("a caption takes its height from the cards only when the room has none to spare", () => {
  const captioned = { ...DANCE, caption: 66 };
  const [roomy, low] = [700, 520].map((height) => ({ width: 760, height }));
  assert.equal(fit(roomy, captioned).scale, fit(roomy, DANCE).scale);
  assert.ok(fit(low, captioned).scale < fit(low, DANCE).scale);
  assert.equal(fit(low, captioned).height, low.height);
});

test("with no controls, the felt is only as large as the cards", () => {
  const small = { ...DANCE, cardWidth: 30, controls: false };
  const { width, height } = fit({ width: 1200, height: 500 }, small);
  assert.deepEqual([width, height], [Math.round(0.3 * 1172) + 24, 0.3 * 680 + 18]);
});

test("small cards get a low table", () => {
  const { height } = fit({ width: 1200, height: 600 }, { ...DANCE, cardWidth: 40 });
  assert.equal(height, 0.4 * 680 + 122);
});
