/** Choosing a betting system, or writing one, and the terms of its sessions. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { note, openDialog } from "../../ui/dialog.js";
import { field, input, menu, namesOf, select, textArea, titlesOf } from "./fields.js";
import { box, more } from "./layout.js";
import { backable, systemBuilder } from "./system-builder.js";
import { readDraft, tomlOf } from "./system-draft.js";
import { BUILT, COUNTS, fitted, OWN, PROGRESSIONS, TERMS } from "./trial.js";

/** @typedef {import("./trial.js").Choice} Choice */
/** @typedef {import("./trial.js").Texts} Texts */

const PROGRESSION_NAMES = namesOf(PROGRESSIONS, ([name]) => name);

/**
 * @param {Choice} choice @param {Api.PuntoBancoKeys} rules @param {number} number
 * @param {string} name The `field` of its refusals. @param {(choice: Choice) => void} change
 */
export function systemPicker(choice, rules, number, name, change) {
  const { progression, on, text } = fitted(choice, rules);
  /** @param {keyof Choice} key */
  const set = (key) => (/** @type {string} */ value) => change({ ...choice, [key]: value });
  const label = t("System {number}", { number });
  const draft = readDraft(choice.draft);
  const builder = () =>
    systemBuilder(
      draft,
      rules,
      name,
      (next) => set("draft")(JSON.stringify(next)),
      () => showFile(tomlOf(draft)),
    );
  const writer = () =>
    box(
      "whole rows",
      field(t("Its rules, in TOML"), textArea(text, set("text"), 13)),
      more(t("The names of the bets"), betNames(rules)),
    );
  const backer = () => field(t("Backing"), select(backable(titlesOf(rules.bets), on), set("on")));
  return h(
    "div",
    { class: "system", role: "group", "aria-label": label, "data-field": name },
    menu(t("System"), PROGRESSION_NAMES, progression, set("progression")),
    ({ [BUILT]: builder, [OWN]: writer }[progression] ?? backer)(),
    note(PROGRESSIONS[progression][1]),
  );
}

/** @param {string} label @param {string} text @param {number} rows */
const toCopy = (label, text, rows) =>
  field(label, h("textarea", { class: "input code", readonly: true, rows }, text));

/** @param {Api.PuntoBancoKeys} rules */
function betNames(rules) {
  const lines = Object.entries(titlesOf(rules.bets)).map(
    ([on, title]) => `on = "${on}" # ${title}`,
  );
  return toCopy(t("A line to copy for each bet"), lines.join("\n"), lines.length + 1);
}

/** @param {string} text */
function showFile(text) {
  const about = t("Copy this to keep it, to share it, or to run it with “baccarat system”.");
  const content = box("rows", toCopy(t("Its rules, in TOML"), text, 14), note(about));
  openDialog(t("The system as a file"), [content], { width: 640 });
}

/** @param {string[]} keys @param {Texts} terms @param {(terms: Texts) => void} change */
export const termFields = (keys, terms, change) =>
  keys.map((key) => {
    const [label, placeholder] = TERMS[key];
    const look = { placeholder, inputmode: COUNTS.includes(key) ? "numeric" : "decimal" };
    const typed = input(terms[key], (value) => change({ ...terms, [key]: value }), look);
    return field(label, typed, key);
  });
