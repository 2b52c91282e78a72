/**
 * Messages, in the reader's language. As in gettext, the English is the catalogue's key. The
 * extractor reads the source, so write each message as one double-quoted string in the call.
 */

import { loadAgain } from "./handover.js";
import { recall, remember } from "./storage.js";
import { send } from "./transport.js";

/**
 * @template {string} Text
 * @typedef {Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Blanks<Rest> : never} Blanks
 */
/**
 * @template {string} Text
 * @typedef {{[Name in Blanks<Text>]: string | number}} Values
 */
/**
 * @template {string} Text
 * @typedef {[Blanks<Text>] extends [never] ? [] : [values: Values<Text>]} ValuesIfAny
 */

/** @type {Api.Words} */
const ENGLISH = {
  language: "en",
  messages: {},
  plural_forms: [],
  languages: {},
  usual_roads: false,
};

/** Until the reader chooses, the browser says which languages it prefers. */
const chosen = recall("language", "");
const headers = new Headers(/^[\w-]+$/.test(chosen) ? { "Accept-Language": chosen } : {});

/** Not through api.js, whose own refusals need these words. @type {Api.Words} */
const catalogue = await send("/api/words", { headers })
  .then((response) => (response.ok ? response.json() : ENGLISH))
  .catch(() => ENGLISH);

export const { language: locale, languages, usual_roads: usualRoads } = catalogue;
globalThis.document?.documentElement.setAttribute("lang", locale);

/** @param {string} tag */
export function switchLanguage(tag) {
  remember("language", tag);
  if (tag !== locale) loadAgain();
}

const numbers = new Intl.NumberFormat(locale);

/** @param {string} key @param {number} form */
const translation = (key, form = 0) =>
  Object.hasOwn(catalogue.messages, key) ? catalogue.messages[key][form] : undefined;

/** @param {string} text @param {Record<string, string | number>} values */
const fillBlanks = (text, values = {}) =>
  text.replace(/\{(\w+)\}/g, (blank, name) => {
    const value = values[name] ?? blank;
    return typeof value === "number" ? numbers.format(value) : value;
  });

/** @template {string} Text @param {Text} text @param {ValuesIfAny<Text>} values */
export const t = (text, ...values) => fillBlanks(translation(text) || text, values[0]);

/**
 * For English that has two meanings, which the context tells apart.
 * @template {string} Text @param {string} context @param {Text} text @param {ValuesIfAny<Text>} values
 */
export const tIn = (context, text, ...values) =>
  fillBlanks(translation(`${context}\u0004${text}`) || text, values[0]);

/** The title of a bet or a table in a rules file, translated if it is one of ours. @param {string} title */
export const translateTitle = (title) => translation(`title\u0004${title}`) || title;

/**
 * A message whose form depends on `count`.
 * @template {string} One @template {string} Many
 * @param {One} one @param {Many} many @param {Values<One | Many> & {count: number}} values
 */
export function plural(one, many, values) {
  const count = Math.abs(values.count);
  const form = catalogue.plural_forms[Math.ceil(count < 200 ? count : 100 + (count % 100))];
  return fillBlanks(translation(one, form) || (count === 1 ? one : many), values);
}

const LISTS = /** @type {const} */ ({ and: "conjunction", or: "disjunction" });

/** "A and B", "A or B", or as units, "A, B". @param {string[]} items @param {"and" | "or" | "unit"} kind */
export function list(items, kind) {
  if (kind !== "unit") return new Intl.ListFormat(locale, { type: LISTS[kind] }).format(items);
  // In Chinese, the browser's own lists of units have nothing between the items.
  const [head = "", ...rest] = items;
  return rest.reduce((first, second) => t("{first}, {second}", { first, second }), head);
}

const inARow = new Intl.ListFormat(locale, { type: "unit", style: "narrow" });

/** Whole sentences, one after another. Not every language puts a space between. @param {unknown[]} all */
export const sentences = (...all) => inARow.format(all.filter(Boolean).map(String));

const dates = new Intl.DateTimeFormat(locale, {
  dateStyle: "medium",
  timeStyle: "short",
  hourCycle: "h23",
});

/** In the reader's time zone. @param {string} time As the server writes it. */
export const dateAndTime = (time) => dates.format(new Date(time));
