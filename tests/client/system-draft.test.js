import assert from "node:assert/strict";
import { test } from "node:test";
import {
  BY_PATTERNS,
  keysOf,
  newDraft,
  newStep,
  readDraft,
  removeStep,
} from "../../src/baccarat/web/static/lab/shared/system-draft.js";

test("removing a step leaves the others leading where they did", () => {
  const steps = [newStep({ win: "3", loss: "2" }), newStep(), newStep({ win: "stop", push: "3" })];
  assert.deepEqual(keysOf(removeStep(newDraft({ steps }), 1)).steps, [
    { stake: 1, win: 2, loss: 1 },
    { stake: 1, win: "stop", loss: 1, push: 2 },
  ]);
});

test("a pattern given twice is sent twice, and a shoe's empty limits not at all", () => {
  const patterns = ["tie", "player"].map((bet) => ({ after: "BT", bet }));
  const keys = keysOf(newDraft({ on: BY_PATTERNS, patterns, wait: "5", stop_win: " " }));
  assert.deepEqual(keys.patterns, { BT: "tie", "BT ": "player", otherwise: "none" });
  assert.deepEqual(keys.each_shoe, { wait: 5 });
});

test("a kept draft comes back, and a damaged one gives way to a new one", () => {
  const mine = newDraft({ title: "Mine" });
  assert.deepEqual(readDraft(JSON.stringify(mine)), mine);
  for (const kept of [undefined, "{", "null", JSON.stringify({ ...mine, steps: [{}] })])
    assert.deepEqual(readDraft(kept), newDraft());
});
