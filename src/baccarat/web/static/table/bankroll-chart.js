/** A bettor's running result, against what the house edge would take on average. */

import { fill, h } from "../lib/dom.js";
import { toCents } from "../lib/money.js";
import { t } from "../lib/text.js";
import { chart } from "../parts/chart.js";

/** @param {string} amount */
const toUnits = (amount) => toCents(amount) / 100;

/** @param {Api.Bankroll} bankroll @returns {Api.Chart} */
function describe({ net, expected }) {
  const ys = [0, ...net.map(toUnits)];
  const xs = [...ys.keys()];
  /** @type {Api.ChartLine[]} */
  const lines = [{ label: t("Result"), look: "main", xs, ys, end: ys.at(-1) }];
  if (expected) {
    const average = [0, ...expected.map(toUnits)];
    lines.push({ label: t("Expected"), look: "mean", xs, ys: average, end: average.at(-1) });
  }
  return {
    summary: t("Won or lost, coup by coup"),
    x_title: t("Coups"),
    bands: [{ look: "outer", xs, lows: xs.map(() => 0), highs: ys }],
    lines,
  };
}

export function bankrollChart() {
  const element = h("div", { class: "bankroll" });
  const empty = h("p", { class: "note" }, t("Your results will be drawn here, coup by coup."));
  return {
    element,
    /** @param {Api.Bankroll} bankroll */
    show: (bankroll) => fill(element, bankroll.coups ? chart(describe(bankroll)) : empty),
  };
}
