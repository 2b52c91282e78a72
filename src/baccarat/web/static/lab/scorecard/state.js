/** The state of the Scorecard page, and the changes that can be made to it. Nothing here is mutated. */

import { isTexts, restore } from "../shared/kept.js";
import { rulesOf } from "../shared/tables.js";
import { areSame, shoeOf } from "./card.js";

/** @typedef {import("../../lib/api.js").Refusal} Refusal */
/** @typedef {import("../shared/asking.js").Progress} Progress */
/** @typedef {import("../shared/trial.js").Texts} Texts */
/** @typedef {import("./card.js").Card} Card */
/**
 * @typedef {{codes: Texts, columns: Texts, rest: Texts, skip: boolean}} Reading How to read a file.
 *
 * @typedef {object} State
 * @property {Card} card
 * @property {import("../shared/tables.js").Tables} tables
 * @property {string} suit
 * @property {string[]} pairs Those that are ticked for the next result.
 * @property {Api.Scorecard | null} score
 * @property {import("./card.js").Entry[]} scored The entries that the score is of.
 * @property {boolean} offline Whether the last question about them went unanswered.
 * @property {boolean} unsaved Whether the browser refused to keep the card.
 * @property {boolean} listsAll Whether the older shoes are listed too.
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

/** @returns {State["trial"]} */
export function restoreReplay() {
  const fresh = { system: { progression: "martingale", on: "banker" }, terms: {} };
  return restore("replay", fresh, ({ system, terms }) => isTexts(system) && isTexts(terms));
}

/** @param {Card} card @param {import("../shared/tables.js").Tables} tables @returns {State} */
export function start(card, tables) {
  const keypad = { suit: "", pairs: [], score: null, scored: [], refusal: null };
  const flags = { offline: false, unsaved: false, listsAll: false };
  const files = { pasted: "", dropping: false, fileProgress: null, replayProgress: null };
  return { card, tables, trial: restoreReplay(), ...keypad, ...flags, ...files, ...NO_FILE };
}

/** @param {State} state @param {number} mostDecks @returns {Api.PuntoBancoKeys} */
export function tableRules({ card, tables }, mostDecks) {
  const rules = rulesOf(tables, card.table);
  const isChosen = Number.isInteger(card.decks) && card.decks > 0 && card.decks <= mostDecks;
  return isChosen ? { ...rules, decks: card.decks } : rules;
}

/** The score, unless it is of other entries and no other is coming soon. @param {State} state */
export function scoreOf({ card, score, scored, offline, refusal }) {
  const isOld = (offline || refusal) && !areSame(shoeOf(card).entries, scored);
  return isOld ? null : score;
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
