import assert from "node:assert/strict";
import { test } from "node:test";
import { extent, nearest, scale, ticks } from "../../src/baccarat/web/static/parts/chart.js";

test("ticks are round, and inside the range", () => {
  assert.deepEqual(ticks(0, 200, 4), [0, 50, 100, 150, 200]);
  assert.deepEqual(ticks(-630, 10, 4), [-600, -400, -200, 0]);
  assert.deepEqual(ticks(-3e12, 1e12, 2), [-2e12, 0]);
});

test("small ticks carry no noise from floats, and keep the ends", () => {
  assert.deepEqual(ticks(-0.3, 0.3, 6), [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]);
});

test("ticks are never finer than asked", () => {
  assert.deepEqual(ticks(0, 2, 10, 1), [0, 1, 2]);
});

test("however little room there is, zero is marked", () => {
  for (const count of [-1, 0, 0.5, 3]) assert.ok(ticks(-0.11, 9.5, count).includes(0));
});

test("an extent holds zero, and is never a point", () => {
  assert.deepEqual(extent([3, 9]), [0, 9]);
  assert.deepEqual(extent([-3, -9]), [-9, 0]);
  assert.deepEqual(extent([0, 0]), [-1, 1]);
  assert.deepEqual(extent([]), [-1, 1]);
});

test("an extent takes more values than a call takes arguments", () => {
  assert.deepEqual(extent([...Array(500_000).keys()]), [0, 499_999]);
});

test("a scale may run upwards", () => {
  assert.deepEqual([-10, 0, 30].map(scale([-10, 30], [200, 0])), [200, 150, 0]);
});

test("the nearest value is found in any order", () => {
  assert.equal(nearest([50, 0, 10, 30], 18), 2);
});
