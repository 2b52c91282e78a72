/** The chapter on the scoreboard: one shoe's roads, and how little its runs changed the odds. */

import { h } from "../../lib/dom.js";
import { SIDES } from "../../lib/names.js";
import { t } from "../../lib/text.js";
import { scoreboard } from "../../parts/roads.js";
import { chanceBar } from "./bets.js";

/** @param {Api.Guide} data */
export function roads({ shoe }) {
  const board = scoreboard();
  board.show(shoe.roads);
  const moments = shoe.moments.map(({ hand, run, chances }) => {
    const when = hand
      ? t("After {hand} won {run} in a row", { hand: SIDES[hand], run })
      : t("Before the first coup");
    return h("figure", { class: "moment" }, h("figcaption", {}, when), chanceBar(chances));
  });
  const question = t(
    "In this shoe Banker has just won {run} in a row. Is another more likely, or less?",
    shoe,
  );
  const answer = t(
    "Neither. Runs leap to the eye, but the cards do not remember them. These are the exact chances of the next coup in that very shoe, worked out from the cards still unseen.",
  );
  return {
    tab: t("Roads"),
    title: t("The roads predict nothing"),
    lead: t(
      "Casinos chart each shoe on a scoreboard. The bead plate lists every result. The big road gives each run a column. The three small roads mark whether the big road repeats its shape.",
    ),
    content: [
      h("p", {}, question),
      h("div", { class: "panel sample-shoe" }, board.element),
      h("p", {}, answer),
      h("div", { class: "panel rows" }, ...moments),
    ],
  };
}
