/**
 * Checks a finished shoe without trusting the server, by the method of docs/shuffle.md.
 * It needs `crypto.subtle`, which browsers withhold over plain HTTP.
 */

import { toHex } from "../lib/api.js";
import { dealtCards } from "./witness.js";

/** @typedef {"good" | "bad" | "unwitnessed"} Finding */

const RANKS = "A23456789TJQK";
const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const WORDS = 2 ** 32;

/** @param {Uint8Array<ArrayBuffer>} bytes */
const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));

/** @param {Uint8Array<ArrayBuffer>} key @param {string} text */
async function hmac(key, text) {
  const method = { name: "HMAC", hash: "SHA-256" };
  const secret = await crypto.subtle.importKey("raw", key, method, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign(method, secret, new TextEncoder().encode(text)));
}

/** @param {Uint8Array<ArrayBuffer>} key @returns {AsyncGenerator<number, never>} */
async function* randomWords(key) {
  const input = new Uint8Array([...key, 0, 0, 0, 0]);
  for (let block = 0; ; block++) {
    new DataView(input.buffer).setUint32(key.length, block);
    const hash = new DataView((await sha256(input)).buffer);
    for (let offset = 0; offset < hash.byteLength; offset += 4) yield hash.getUint32(offset);
  }
}

/** @param {Uint8Array<ArrayBuffer>} seed @param {string[]} cuts @param {number} decks */
async function shuffle(seed, cuts, decks) {
  let key = seed;
  for (const cut of cuts) key = await hmac(key, cut);
  const cards = Array.from({ length: decks }, () => DECK).flat();
  const words = randomWords(key);
  for (let last = cards.length - 1; last > 0; last--) {
    let word = WORDS;
    while (word >= WORDS - (WORDS % (last + 1))) word = (await words.next()).value;
    const other = word % (last + 1);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards;
}

/** @param {boolean} passed @param {unknown} [witnessed] @returns {Finding} */
const finding = (passed, witnessed = true) =>
  !passed ? "bad" : witnessed ? "good" : "unwitnessed";

/**
 * @param {Api.ShoeRecord} record @param {number} decks @param {import("./felt.js").HandName[]} hands
 * @param {import("./witness.js").Testimony} [seen]
 * @returns {Promise<Record<string, Finding>>}
 */
export async function checkShoe(record, decks, hands, seen) {
  const { seed: hex, cuts, commitment } = record.proof;
  const seed = Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const cards = await shuffle(seed, cuts, decks);
  const coups = record.coups.map((coup) => dealtCards(coup, hands));
  // The house must not be free to choose where the first coup starts.
  const burned = 1 + Math.min(RANKS.indexOf(cards[0][0]) + 1, 10);
  const shown = Object.entries(seen?.coups ?? {});
  const ownCuts = seen?.cuts ?? [];
  return {
    commitment: finding(
      toHex(await sha256(seed)) === (seen?.commitment ?? commitment),
      seen ?? false,
    ),
    cut: finding(
      ownCuts.every((cut) => cuts.includes(cut)),
      ownCuts.length,
    ),
    order: finding(cards.join() === record.cards.join()),
    dealt: finding(coups.flat().every((card, place) => card === cards[burned + place])),
    seen: finding(
      shown.every(([place, dealt]) => coups[Number(place)]?.join(" ") === dealt),
      shown.length,
    ),
  };
}
