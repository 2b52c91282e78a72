import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkShoe } from "../../src/baccarat/web/static/table/check.js";
import { testimony, Witness } from "../../src/baccarat/web/static/table/witness.js";

const RECORD = JSON.parse(readFileSync(new URL("../fixtures/shoe-record-1.json", import.meta.url)));
const HANDS = ["player", "banker"];
const { commitment } = RECORD.proof;
const SEEN = { commitment, cuts: ["lucky 8"], coups: { 1: "TS 8S KH 2D 4C TD" } };

async function findings(wanted, record, seen) {
  const all = await checkShoe(record, 1, HANDS, seen);
  return Object.keys(all).filter((name) => all[name] === wanted);
}

test("a record that the server made passes every check", async () => {
  const all = ["commitment", "cut", "order", "dealt", "seen"];
  assert.deepEqual(await findings("good", RECORD, SEEN), all);
});

test("a browser that did not see the shoe vouches only for the shuffle", async () => {
  assert.deepEqual(await findings("good", RECORD), ["order", "dealt"]);
  assert.deepEqual(await findings("bad", RECORD), []);
});

for (const [name, forge, caught] of [
  ["another seed", ({ proof }) => (proof.seed = "00".repeat(32)), "commitment order dealt"],
  ["a cut left out", ({ proof }) => proof.cuts.pop(), "cut order dealt"],
  ["another order", ({ cards }) => cards.reverse(), "order"],
  ["a changed card", ({ coups }) => coups[0].player.fill("AS", 0, 1), "dealt"],
  ["a later start", ({ coups }) => coups.shift(), "dealt seen"],
  ["a coup left out", ({ coups }) => coups.splice(1), "seen"],
]) {
  test(`a record with ${name} fails`, async () => {
    const record = structuredClone(RECORD);
    forge(record);
    assert.deepEqual(await findings("bad", record, SEEN), caught.split(" "));
  });
}

test("a record is held to the commitment that was shown, not to its own", async () => {
  const seen = { ...SEEN, commitment: "0".repeat(64) };
  assert.deepEqual(await findings("bad", RECORD, seen), ["commitment"]);
});

function watch(id, more) {
  const view = { id, shoe_number: 1, commitment, coups: [], legal_actions: ["cut"], ...more };
  const cuts = [];
  const witness = new Witness({ view, act: async (_, { cut }) => cuts.push(cut) }, HANDS);
  witness.see(view);
  return { witness, view, cuts };
}

test("the browser cuts once, and keeps only its own cut, once it is accepted", () => {
  const { witness, view, cuts } = watch("cutting");
  witness.see(view);
  assert.deepEqual([cuts.length, testimony("cutting", 1).cuts], [1, []]);
  for (const cut of ["a friend's", cuts[0]]) witness.hear({ kind: "cut", shoe: 1, cut });
  assert.deepEqual(testimony("cutting", 1).cuts, cuts);
  assert.deepEqual(watch("seeded", { seeded: true }).cuts, []);
});

test("a later view cannot change what the browser saw", () => {
  const { witness, view } = watch("changing");
  witness.hear({ kind: "coup", ...RECORD.coups[0] });
  witness.see({ ...view, commitment: "another", coups: [RECORD.coups[2], RECORD.coups[1]] });
  const coups = { 0: "7S 3H 2C 3S", ...SEEN.coups };
  assert.deepEqual(testimony("changing", 1), { commitment, cuts: [], coups });
});

test("only the last 40 shoes are kept", () => {
  const { witness } = watch("long");
  for (let shoe = 2; shoe <= 41; shoe++) witness.hear({ kind: "commitment", shoe, commitment });
  assert.deepEqual(
    [testimony("long", 1), testimony("long", 2).commitment],
    [undefined, commitment],
  );
});
