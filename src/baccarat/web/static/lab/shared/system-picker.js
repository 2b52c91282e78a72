/** Choosing a betting system, or writing one, and the terms of its sessions. */

import { h } from "../../lib/dom.js";
import { t, translateTitle } from "../../lib/text.js";
import { note } from "../../ui/dialog.js";
import { field, input, optionsOf, select, textArea } from "./fields.js";
import { COUNTS, fitted, OWN, PROGRESSIONS, SELECTIONS, TERMS } from "./trial.js";

/** @typedef {import("./trial.js").Choice} Choice */
/** @typedef {import("./trial.js").Texts} Texts */

/** @param {Record<string, [string, unknown]>} table @param {string} chosen */
const namesOf = (table, chosen) =>
  optionsOf(
    Object.entries(table).map(([key, [name]]) => [key, name]),
    chosen,
  );

/**
 * @param {Choice} choice @param {Api.PuntoBancoKeys} rules @param {number} number
 * @param {string} name The `field` of its refusals. @param {(choice: Choice) => void} change
 */
export function systemPicker(choice, rules, number, name, change) {
  const { progression, on, text } = fitted(choice, rules);
  const bets = optionsOf(
    Object.entries(rules.bets).map(([bet, { title }]) => [bet, translateTitle(title)]),
    on,
  );
  const backed = [
    h("optgroup", { label: t("Always") }, ...bets),
    h("optgroup", { label: t("Coup by coup") }, ...namesOf(SELECTIONS, on)),
  ];
  const written = textArea(text, (text) => change({ ...choice, text }), { rows: 13 });
  const label = t("System {number}", { number });
  return h(
    "div",
    { class: "system", role: "group", "aria-label": label, "data-field": name },
    field(
      t("System"),
      select(namesOf(PROGRESSIONS, progression), (progression) =>
        change({ ...choice, progression }),
      ),
    ),
    progression === OWN
      ? h("div", { class: "whole" }, field(t("Its rules, in TOML"), written))
      : field(
          t("Backing"),
          select(backed, (on) => change({ ...choice, on })),
        ),
    note(PROGRESSIONS[progression][1]),
  );
}

/** @param {string[]} keys @param {Texts} terms @param {(terms: Texts) => void} change */
export const termFields = (keys, terms, change) =>
  keys.map((key) => {
    const [label, placeholder] = TERMS[key];
    const look = { placeholder, inputmode: COUNTS.includes(key) ? "numeric" : "decimal" };
    return field(
      label,
      input(terms[key], (value) => change({ ...terms, [key]: value }), look),
      key,
    );
  });
