/** Choosing a betting system, or writing one, and the terms of its sessions. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/text.js";
import { note } from "../../ui/dialog.js";
import { field, input, menu, namesOf, optionsOf, select, textArea, titlesOf } from "./fields.js";
import { box } from "./layout.js";
import { COUNTS, fitted, OWN, PROGRESSIONS, SELECTIONS, TERMS } from "./trial.js";

/** @typedef {import("./trial.js").Choice} Choice */
/** @typedef {import("./trial.js").Texts} Texts */

const PROGRESSION_NAMES = namesOf(PROGRESSIONS, ([name]) => name);
const SELECTION_NAMES = namesOf(SELECTIONS, ([name]) => name);

/**
 * @param {Choice} choice @param {Api.PuntoBancoKeys} rules @param {number} number
 * @param {string} name The `field` of its refusals. @param {(choice: Choice) => void} change
 */
export function systemPicker(choice, rules, number, name, change) {
  const { progression, on, text } = fitted(choice, rules);
  /** @param {keyof Choice} key */
  const set = (key) => (/** @type {string} */ value) => change({ ...choice, [key]: value });
  const backed = [
    h("optgroup", { label: t("Always") }, ...optionsOf(titlesOf(rules.bets), on)),
    h("optgroup", { label: t("Coup by coup") }, ...optionsOf(SELECTION_NAMES, on)),
  ];
  const label = t("System {number}", { number });
  return h(
    "div",
    { class: "system", role: "group", "aria-label": label, "data-field": name },
    menu(t("System"), PROGRESSION_NAMES, progression, set("progression")),
    progression === OWN
      ? box("whole", field(t("Its rules, in TOML"), textArea(text, set("text"), 13)))
      : field(t("Backing"), select(backed, set("on"))),
    note(PROGRESSIONS[progression][1]),
  );
}

/** @param {string[]} keys @param {Texts} terms @param {(terms: Texts) => void} change */
export const termFields = (keys, terms, change) =>
  keys.map((key) => {
    const [label, placeholder] = TERMS[key];
    const look = { placeholder, inputmode: COUNTS.includes(key) ? "numeric" : "decimal" };
    const typed = input(terms[key], (value) => change({ ...terms, [key]: value }), look);
    return field(label, typed, key);
  });
