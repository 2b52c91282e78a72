/** The state of the Scorecard page, and the changes that can be made to it. Nothing here is mutated. */

import { isCard, isList, isRecord, isText, isTexts, restore } from "../shared/kept.js";
import { rulesOf } from "../shared/tables.js";

/** @typedef {import("../../lib/api.js").Refusal} Refusal */
/** @typedef {import("../shared/asking.js").Progress} Progress */
/** @typedef {import("../shared/trial.js").Texts} Texts */
/** @typedef {string | Api.SentResult} Entry A card, or a result. */
/**
 * @typedef {object} Card What has been entered. It outlasts a reload.
 * @property {Entry[]} entries
 * @property {{entries: Entry[], at: number} | null} replaced The shoe that comes back on undoing past `at` entries.
 * @property {string} table
 * @property {number} decks With 0, the table's own.
 * @property {string} mode
 *
 * @typedef {{codes: Texts, columns: Texts, rest: Texts, skip: boolean}} Reading How to read a file.
 *
 * @typedef {object} State
 * @property {Card} card
 * @property {import("../shared/tables.js").Tables} tables
 * @property {string} suit
 * @property {string[]} pairs Those that are ticked for the next result.
 * @property {Api.Scorecard | null} score
 * @property {Refusal | null} refusal
 * @property {string} pasted
 * @property {boolean} dropping
 * @property {{name: string, content: string} | null} file
 * @property {Reading} reading
 * @property {Refusal["remedy"] | null} remedy The settings to bring forward, once the file has been tried.
 * @property {{asked: ReturnType<typeof fileRequest>, decks: number, answer: Api.FileAudit} | null} audit
 * @property {number} shoe The one of the file's that is chosen.
 * @property {Progress | null} fileProgress
 * @property {Refusal | null} fileRefusal
 * @property {{system: import("../shared/trial.js").Choice, terms: Texts}} trial
 * @property {{rules: Api.PuntoBancoKeys, answer: Api.ChartedReplay} | null} replay
 * @property {Progress | null} replayProgress
 * @property {Refusal | null} replayRefusal
 */

/** All that was found out about a file. */
export const UNREAD = {
  audit: null,
  shoe: 0,
  fileRefusal: null,
  replay: null,
  replayRefusal: null,
};
export const NO_FILE = {
  ...UNREAD,
  file: null,
  remedy: null,
  reading: { codes: {}, columns: {}, rest: {}, skip: false },
};

/** @param {unknown} entry */
function isEntry(entry) {
  if (!isRecord(entry)) return isCard(entry);
  const { winner, player_pair: player = false, banker_pair: banker = false, ...others } = entry;
  const isWinner = winner === "player" || winner === "banker" || winner === "tie";
  return (
    isWinner &&
    isList([player, banker], (pair) => typeof pair === "boolean") &&
    !Object.keys(others).length
  );
}

/** @param {number} most How many entries a card holds. @param {Card} [otherwise] @returns {Card} */
export function restoreCard(most, otherwise) {
  const fresh = { entries: [], replaced: null, table: "", decks: 0, mode: "results" };
  const isShoe = (/** @type {unknown} */ shoe) =>
    isRecord(shoe) && isList(shoe.entries, isEntry) && shoe.entries.length <= most;
  const kept = restore(
    "scorecard",
    fresh,
    (card) =>
      isShoe(card) &&
      (!card.replaced || isShoe(card.replaced)) &&
      isList([card.table, card.mode], isText),
  );
  return kept === fresh ? (otherwise ?? fresh) : kept;
}

/** @returns {State["trial"]} */
export function restoreReplay() {
  const fresh = { system: { progression: "martingale", on: "banker" }, terms: {} };
  return restore("replay", fresh, ({ system, terms }) => isTexts(system) && isTexts(terms));
}

/** @param {Card} card @param {import("../shared/tables.js").Tables} tables @returns {State} */
export function start(card, tables) {
  const keypad = { suit: "", pairs: [], score: null, refusal: null };
  const files = { pasted: "", dropping: false, fileProgress: null, replayProgress: null };
  return { card, tables, trial: restoreReplay(), ...keypad, ...files, ...NO_FILE };
}

/** @param {State} state @param {number} mostDecks @returns {Api.PuntoBancoKeys} */
export function tableRules({ card, tables }, mostDecks) {
  const rules = rulesOf(tables, card.table);
  const isChosen = Number.isInteger(card.decks) && card.decks > 0 && card.decks <= mostDecks;
  return isChosen ? { ...rules, decks: card.decks } : rules;
}

/** @param {Card} card @param {Entry[]} entries @returns {Card} */
export function replaceEntries(card, entries) {
  const old = { entries: card.entries, at: entries.length };
  return { ...card, entries, replaced: card.entries.length ? old : card.replaced };
}

/** @param {Card} card @returns {Card} */
export function undo(card) {
  const { entries, replaced } = card;
  if (replaced?.at === entries.length)
    return { ...card, entries: replaced.entries, replaced: null };
  return { ...card, entries: entries.slice(0, -1), replaced: entries.length ? replaced : null };
}

/** @param {Texts} texts */
const filled = (texts) => Object.entries(texts).filter(([, value]) => value.trim());

/** Each code, and the result that it stands for. @param {Reading} reading */
const codesOf = ({ codes }) =>
  filled(codes).flatMap(([side, written]) => written.split(",").map((code) => [code.trim(), side]));

/** @param {Reading} reading */
export function repeatsCode(reading) {
  const written = codesOf(reading).map(([code]) => code.toLowerCase());
  return new Set(written).size < written.length;
}

/** @param {{name: string, content: string}} file @param {Reading} reading */
export const fileRequest = (file, reading) => ({
  ...file,
  ...Object.fromEntries(filled(reading.rest)),
  codes: Object.fromEntries(codesOf(reading)),
  columns: Object.fromEntries(filled(reading.columns)),
  skip_bad_rows: reading.skip,
});
