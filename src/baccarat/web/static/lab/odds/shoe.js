/** The shoe on the cloth: tap a card to take it out, and tap it below to put it back. */

import { fill, h } from "../../lib/dom.js";
import { inlineCard } from "../../parts/card.js";
import { button } from "../../ui/controls.js";
import { cardPad, RANKS, sayCard } from "../shared/cards.js";
import { keepingFocus } from "../shared/fields.js";
import { chances } from "../shared/figures.js";
import { text } from "../words.js";

const say = text.odds;

/** @param {import("./index.js").Bench} bench */
export function shoePanel({ draft, changed }) {
  const pad = cardPad((name) => setSeen([...draft.seen, name]), say.takeOut);
  const heading = h("h2", { class: "eyebrow" });
  const out = h("div", { class: "row taken" });
  const outcomes = h("div");

  /** @param {string[]} seen */
  function setSeen(seen) {
    draft.seen = seen;
    changed();
  }

  /** The button that was pressed may go, so the focus falls back to the shoe. @param {string[]} seen */
  function putBack(seen) {
    setSeen(seen);
    if (out.contains(document.activeElement)) return;
    (out.querySelector("button") ?? pad.element.querySelector("button"))?.focus();
  }

  /** @param {string} name */
  function taken(name) {
    const copies = draft.seen.filter((each) => each === name).length;
    const onclick = () => putBack(draft.seen.toSpliced(draft.seen.lastIndexOf(name), 1));
    return h(
      "button",
      { "data-key": name, "aria-label": say.putBack(sayCard(name), copies), onclick },
      name[1] ? inlineCard(name) : h("span", { class: "card-name" }, name.replace("T", "10")),
      `×${copies}`,
    );
  }

  function drawTaken() {
    const names = [...new Set(draft.seen)].sort(
      (a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]),
    );
    if (!names.length) return fill(out, h("p", {}, say.tapHint));
    const all = button(say.putAllBack, () => putBack([]), { look: "quiet small" });
    return fill(out, h("p", {}, say.out), ...names.map(taken), all);
  }

  const top = h("div", { class: "row apart" }, heading, pad.suits);
  const next = h("div", { class: "next" }, h("h2", { class: "eyebrow" }, text.nextCoup), outcomes);
  return {
    element: h(
      "section",
      { class: "cloth baize shoe-panel" },
      h("div", { class: "rows" }, top, pad.element, out),
      next,
    ),
    update() {
      heading.textContent = say.shoe(Math.max(0, 52 * draft.rules.decks - draft.seen.length));
      pad.show(draft.seen, draft.rules.decks);
      keepingFocus(out, drawTaken);
    },
    /** @param {import("../shared/types.js").Odds | null} odds */
    show(odds) {
      fill(outcomes, odds ? chances(odds.outcomes) : h("p", {}, say.noFigures));
    },
  };
}
