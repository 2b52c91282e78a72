/** The table's settings, and the ways that rules come in and go out. */

import { call, Refusal } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t, translateTitle } from "../../lib/text.js";
import { button } from "../../ui/controls.js";
import { fileButton, saveFile } from "../../ui/files.js";
import { asRefusal } from "../shared/asking.js";
import {
  decksField,
  enabled,
  field,
  input,
  more,
  optionsOf,
  QUIET,
  select,
} from "../shared/fields.js";
import { memo } from "../shared/page.js";
import { presetOf } from "../shared/tables.js";
import { wholeNumber } from "../shared/trial.js";
import { replaceRules, setRules, settle, undo } from "./state.js";

/** @typedef {import("./index.js").OddsPage} Page */

/** Each setting, its label, and how what is typed is read. @type {[keyof Api.PuntoBancoKeys, string, (typed: string) => unknown][]} */
const LIMITS = [
  ["min_bet", t("Minimum bet"), String],
  ["max_bet", t("Maximum bet"), String],
  ["min_side_bet", t("Side bet minimum"), String],
  ["max_side_bet", t("Side bet maximum"), String],
  ["round_wins_down_to", t("Round wins down to"), String],
  ["cut_card", t("Cards behind the cut"), wholeNumber],
  ["seats", t("Seats"), wholeNumber],
];
const LAST_COUPS = {
  finish: t("Last coup"),
  "one-more": t("One more"),
  "one-more-unless-first": t("One more, unless first"),
};

/** @param {Page} page */
function loadButton(page) {
  /** @param {File} file */
  async function load(file) {
    const rules = await call("POST /api/lobby/rules", { body: file }).catch(asRefusal);
    const bankGame = t(
      "That file is for a bank game. The Lab prices Punto Banco; open it from the lobby.",
    );
    // The fault is in the file, so its refusal names no field of the page.
    if (rules instanceof Refusal) page.set({ fileRefusal: new Refusal(rules.code, rules.message) });
    else if (rules.game === "punto-banco")
      page.edit(replaceRules(page.state, /** @type {Api.PuntoBancoKeys} */ (rules)));
    else page.set({ fileRefusal: new Refusal("bank_game", bankGame) });
  }
  return fileButton(t("Load file"), load, { accept: ".toml", ...QUIET });
}

/** @param {Api.PuntoBancoKeys} rules */
async function save(rules) {
  saveFile(
    `${rules.title}.toml`,
    (await call("POST /api/lab/rules-file", { body: { rules } })).text,
  );
}

/** @param {Api.PuntoBancoKeys} rules */
async function openTable(rules) {
  const { id } = await call("POST /api/tables", { body: { rules, clock: null } });
  location.assign(`/table/${id}`);
}

/** @param {Page} page */
function limits(page) {
  const { state } = page;
  const fields = LIMITS.map(([key, label, read]) => {
    const change = (/** @type {string} */ typed) =>
      page.type(setRules(state, { [key]: read(typed) }));
    const shown = String(state.rules[key]).replace(/\.00$/, "");
    return field(label, input(shown, change, { inputmode: "decimal" }), key);
  });
  const ending = select(optionsOf(Object.entries(LAST_COUPS), state.rules.last_coup), (value) =>
    page.edit(setRules(state, { last_coup: value })),
  );
  return h("div", { class: "fields" }, ...fields, field(t("At the cut card"), ending));
}

/** @param {Page} page */
export function rulesBar(page) {
  const { catalogue, state } = page;
  const { rules } = state;
  const preset = presetOf(catalogue, rules);
  const presets = [
    h(
      "option",
      { value: "", selected: !preset, hidden: Boolean(preset), disabled: true },
      t("Your edits"),
    ),
    ...optionsOf(
      Object.entries(catalogue.presets).map(([name, { title }]) => [name, translateTitle(title)]),
      preset,
    ),
  ];
  const takeBack = () => page.edit(undo(settle(state, catalogue)));
  return h(
    "section",
    { class: "rules-bar", "aria-label": t("Rules") },
    field(
      t("Start from"),
      select(presets, (name) => page.edit(replaceRules(state, catalogue.presets[name]))),
    ),
    field(
      t("Name"),
      input(translateTitle(rules.title), (title) => page.type(setRules(state, { title })), {
        maxlength: 60,
      }),
      "title",
    ),
    decksField(catalogue.limits.decks, rules.decks, (decks) =>
      page.edit(setRules(state, { decks })),
    ),
    h(
      "div",
      { class: "row tools-row" },
      enabled(button(t("Undo"), takeBack, { ...QUIET, picture: "undo" }), state.steps.length > 1),
      memo(loadButton, page),
      button(t("Save file"), () => save(rules), QUIET),
    ),
    button(t("Open a table"), () => openTable(rules), { look: "primary" }),
    more(t("Limits and shoe"), limits(page)),
  );
}
