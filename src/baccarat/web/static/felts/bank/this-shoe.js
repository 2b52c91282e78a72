/** The shoe so far: beads for each of two sides, or with one side, the roads. */

import { call, ignoreRefusal, insist } from "../../lib/api.js";
import { fill, h, svg } from "../../lib/dom.js";
import { list, t } from "../../lib/text.js";
import { CELL, mark } from "../../parts/road-marks.js";
import { road, scoreboard } from "../../parts/roads.js";
import { note, openDialog } from "../../ui/dialog.js";
import { TITLES } from "./names.js";
import { winners } from "./results.js";
import { countingLink } from "./why.js";

/** @import { View } from "./types.js" */

const BEADS = 10;

/** @param {string} side @param {Api.BankHands[]} coups */
function beads(side, coups) {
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
  return h("p", { class: "beads" }, TITLES[side], svg("svg", frame, ...cells));
}

/** @param {string[]} sides */
function beadRows(sides) {
  const element = h("div", { class: "rows" });
  return {
    element,
    link: null,
    /** @param {View} view */
    show({ coups }) {
      if (coups.length) fill(element, ...sides.map((side) => beads(side, coups)));
      else fill(element, note(t("No coup yet.")));
    },
  };
}

/** The big road, and all five in a dialog. A finished shoe's stay up until the next is burnt. */
function roads() {
  const [big, all] = [road("big_road"), scoreboard(TITLES)];
  const onclick = () => openDialog(t("Roads"), [all.element], { width: 1100 });
  let shown = "";
  return {
    element: big.element,
    link: h("button", { class: "link", onclick }, t("All five roads")),
    /** @param {View} view */
    async show({ id: table_id, shoe, shoe_number: current, coups, last_coup: last }) {
      const which =
        !shoe && last && !coups.length
          ? { number: current - 1 }
          : { number: current, coups: coups.length };
      const wanted = JSON.stringify(which);
      if (wanted === shown) return;
      shown = wanted;
      const ask = () =>
        call("GET /api/tables/{table_id}/shoes/{number}/roads", { table_id, ...which });
      const drawn = await insist(ask, () => wanted === shown).catch(ignoreRefusal);
      if (!drawn || wanted !== shown) return;
      big.show(drawn.big_road);
      all.show(drawn, t("Shoe {shoe}", { shoe: which.number }));
    },
  };
}

/** @param {string[]} sides */
export function resultsPanel(sides) {
  const { element, link, show } = sides.length > 1 ? beadRows(sides) : roads();
  const title = h(
    "div",
    { class: "row apart" },
    h("h2", { class: "eyebrow" }, t("This shoe")),
    link,
  );
  return { element: h("div", { class: "results" }, title, element, countingLink()), show };
}
