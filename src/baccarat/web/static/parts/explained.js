/** A coup's hands, over the reason for each card. */

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { section } from "../ui/dialog.js";
import { card } from "./card.js";

/** @param {{name: string, caption: string, cards: (string | null)[]}[]} hands @param {string[]} steps */
export function coupExplained(hands, steps) {
  const figures = hands.map(({ name, caption, cards }) =>
    h("figure", { class: name }, h("figcaption", {}, caption), ...cards.map(card)),
  );
  return section(
    t("Card by card"),
    h("div", { class: "why-hands baize" }, ...figures),
    h("ol", { class: "why-steps" }, ...steps.map((step) => h("li", {}, step))),
  );
}
