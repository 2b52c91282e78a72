/** The conditions of a pay line, as choices to tick. */

import { h } from "../../lib/dom.js";
import { SIDES } from "../../lib/names.js";
import { t } from "../../lib/text.js";
import { pickOne } from "../shared/fields.js";
import { box, quiet, removeButton, small } from "../shared/layout.js";
import { betOf, moveLine, removeCondition, setCondition } from "./state.js";

/** @typedef {import("./index.js").OddsPage} Page */

/** @type {Record<string, string>} */
const NAMES = {
  winner: t("Winner"),
  margin: t("Wins by"),
  cards: t("Cards dealt"),
  twin_pairs: t("Twin pairs"),
  player_total: t("Player total"),
  player_cards: t("Player cards"),
  player_natural: t("Player natural"),
  player_pair: t("Player pair"),
  player_perfect_pair: t("Player perfect pair"),
  banker_total: t("Banker total"),
  banker_cards: t("Banker cards"),
  banker_natural: t("Banker natural"),
  banker_pair: t("Banker pair"),
  banker_perfect_pair: t("Banker perfect pair"),
};
/** @type {Record<string, string>} */
const VALUES = { ...SIDES, true: t("Yes"), false: t("No") };

/** The selector of a pay line. @param {number} index */
export const lineAt = (index) => `.pay-line[data-key="${index}"]`;

/** @param {Page} page @param {number} index @param {string} name */
function condition(page, index, name) {
  const { state } = page;
  const values = page.catalogue.conditions[name];
  const ticked = [betOf(state).pays[index].when[name]].flat();
  const isRadio = typeof values[0] === "boolean";
  const labels = values.map((value) => {
    const next = isRadio
      ? [value]
      : values.filter((each) => ticked.includes(each) !== (each === value));
    const tick = h("input", {
      type: isRadio ? "radio" : "checkbox",
      name: `${name} ${index}`,
      checked: ticked.includes(value),
      onchange: () => page.edit(setCondition(state, index, name, next)),
    });
    return h("label", {}, VALUES[String(value)] ?? String(value), tick);
  });
  const title = NAMES[name] ?? name;
  return h(
    "div",
    { class: "condition", role: "group", "aria-label": title, "data-key": name },
    h("span", {}, title),
    box("segments", ...labels),
    removeButton(t("Remove the condition {name}", { name: title }), () => {
      page.edit(removeCondition(state, index, name));
      page.focus(`${lineAt(index)} .conditions > .row button`);
    }),
  );
}

/** @param {Page} page @param {number} index @param {string[]} names Those on show. */
export function conditions(page, index, names) {
  function offer() {
    pickOne(t("Add a condition"), NAMES, names, (name) => {
      page.edit(setCondition(page.state, index, name, [page.catalogue.conditions[name][0]]));
      page.focus(`${lineAt(index)} [data-key="${name}"] input`);
    });
  }

  /** @param {number | null} to */
  function move(to) {
    page.edit(moveLine(page.state, index, to));
    page.focus(`${lineAt(to ?? 0)} .when`);
  }

  const tools = box(
    "row",
    small(t("Add a condition"), offer),
    quiet(t("Move up"), () => move(index - 1), index > 0),
    quiet(t("Remove line"), () => move(null), betOf(page.state).pays.length > 1),
  );
  const rows = names.map((name) => condition(page, index, name));
  return box("conditions whole", ...rows, tools);
}
