/** A settled coup in words, and the latest results of the shoe as beads. */

import { fill, h, svg } from "../../lib/dom.js";
import { list, t } from "../../lib/text.js";
import { CELL, mark } from "../../parts/road-marks.js";
import { note } from "../../ui/dialog.js";
import { TITLES } from "./names.js";

const BEADS = 10;

/** Who won on each side, for one side as for two. @param {Api.BankHands} coup @returns {Record<string, string>} */
export const winners = ({ winner }) => (typeof winner === "string" ? { player: winner } : winner);

/** @param {string} side @param {string} winner */
function sideResult(side, winner) {
  if (winner === "tie") return t("{side} ties", { side });
  return winner === "player" ? t("{side} wins", { side }) : t("{side} loses", { side });
}

/** "The Banker wins, 7 against 5", or "Side 1 wins · Side 2 loses". @param {Api.BankHands} coup */
export function resultCall({
  winner,
  player: cards = [],
  player_total: punters = 0,
  banker_total: banker,
}) {
  if (winner === "tie") return t("A tie, {total} all", { total: banker });
  const totals = { punters, banker };
  if (winner === "banker") return t("The Banker wins, {banker} against {punters}", totals);
  if (winner === "player") {
    return cards.length === 2 && punters >= 8
      ? t("The punters win, a natural {punters} against {banker}", totals)
      : t("The punters win, {punters} against {banker}", totals);
  }
  return Object.entries(winner)
    .map(([side, won]) => sideResult(TITLES[side], won))
    .join(" · ");
}

/** @param {string} side @param {Api.BankHands[]} coups @param {boolean} named */
function beads(side, coups, named) {
  const marks = coups.slice(-BEADS).map((coup) => winners(coup)[side]);
  const spoken = list(
    marks.map((each) => TITLES[each]),
    "unit",
  );
  const frame = {
    viewBox: `0 0 ${BEADS * CELL} ${CELL}`,
    role: "img",
    "aria-label": t("{side}, latest winners: {winners}", { side: TITLES[side], winners: spoken }),
  };
  const cells = marks.map((each, column) => mark("bead_plate", { column, row: 0, mark: each }));
  return h("p", { class: "beads" }, named && TITLES[side], svg("svg", frame, ...cells));
}

/** @param {string[]} sides */
export function resultsPanel(sides) {
  const rows = h("div", { class: "rows" });
  const title = h("h2", { class: "eyebrow" }, t("This shoe"));
  return {
    element: h("div", { class: "results" }, title, rows),
    /** @param {Api.BankHands[]} coups */
    show(coups) {
      if (coups.length) fill(rows, ...sides.map((side) => beads(side, coups, sides.length > 1)));
      else fill(rows, note(t("No coup yet.")));
    },
  };
}
