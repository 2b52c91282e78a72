/** The drawing rules as two tables, from `GET /api/drawing-table`, with the deciding cells marked. */

import { h } from "../lib/dom.js";
import { t, tIn } from "../lib/text.js";

/** @param {boolean} draws @param {boolean} chosen */
function cell(draws, chosen) {
  const state = { class: draws && "draws", "aria-current": chosen && "true" };
  const said = h("span", { class: "unseen" }, draws ? t("draws") : t("stands"));
  return h(
    "td",
    state,
    h(
      "span",
      { "aria-hidden": "true" },
      draws ? tIn("initial of draws", "D") : tIn("initial of stands", "S"),
    ),
    said,
  );
}

/** @param {string} scope @param {string | number} label @param {boolean} chosen */
const heading = (scope, label, chosen, look = "") =>
  h("th", { scope, class: `${look} ${chosen ? "chosen" : ""}` }, String(label));

/** @param {string} caption @param {Node[]} headings @param {Node[][]} rows */
const table = (caption, headings, rows) =>
  h(
    "table",
    { class: "drawing-table" },
    h("caption", { class: "note" }, caption),
    h("thead", {}, h("tr", {}, ...headings)),
    h("tbody", {}, ...rows.map((cells) => h("tr", {}, ...cells))),
  );

/** @param {Api.DrawingTable} rules @param {Partial<Api.DecidingCell> | null} [decision] */
export function drawingTables({ player, banker }, decision) {
  const {
    player_total: playerTotal,
    banker_total: bankerTotal,
    player_third: third,
  } = decision ?? {};
  const playerTable = table(
    t("Player, by its total"),
    player.map((_, total) => heading("col", total, total === playerTotal)),
    [player.map((draws, total) => cell(draws, total === playerTotal))],
  );
  const bankerTable = table(
    t("Banker, by its total and the value of Player’s third card"),
    [
      heading("col", tIn("of a hand", "Total"), false, "wide"),
      heading("col", t("Stood"), third === null, "wide"),
      ...banker[0].against.map((_, value) => heading("col", value, value === third)),
    ],
    banker.map(({ stood, against }, total) => [
      heading("row", total, total === bankerTotal),
      cell(stood, total === bankerTotal && third === null),
      ...against.map((draws, value) => cell(draws, total === bankerTotal && value === third)),
    ]),
  );
  return h(
    "div",
    { class: "rows" },
    playerTable,
    bankerTable,
    h("p", { class: "note" }, t("D draws and S stands. On a two-card 8 or 9, nobody draws.")),
  );
}
