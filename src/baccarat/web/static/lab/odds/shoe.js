/** The shoe on the cloth: tap a card to take it out, and tap it below to put it back. */

import { h } from "../../lib/dom.js";
import { plural, t } from "../../lib/text.js";
import { inlineCard } from "../../parts/card.js";
import { cardPad, RANKS, sayCard, suitPicker } from "../shared/cards.js";
import { chances, NO_FIGURES } from "../shared/figures.js";
import { box, eyebrow, quiet } from "../shared/layout.js";
import { sheetOf } from "./state.js";

/** @param {import("./index.js").OddsPage} page */
function takenOut(page) {
  const { seen } = page.state;
  if (!seen.length) return [h("p", {}, t("Tap a card to take one out of the shoe."))];

  /** The button that was pressed may go, so the focus falls back to the shoe. @param {string[]} rest */
  function putBack(rest) {
    page.edit({ seen: rest });
    if (document.activeElement?.closest(".taken")) return;
    page.focus(rest.length ? ".taken button" : ".card-pad button");
  }

  const names = [...new Set(seen)].sort((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]));
  const cards = names.map((name) => {
    const copies = seen.filter((each) => each === name).length;
    const label = t("Put back {card}, {copies} out", { card: sayCard(name), copies });
    const onclick = () => putBack(seen.toSpliced(seen.lastIndexOf(name), 1));
    return h(
      "button",
      { "data-key": name, "aria-label": label, onclick },
      name[1] ? inlineCard(name) : h("span", { class: "card-name" }, name.replace("T", "10")),
      `×${copies}`,
    );
  });
  const all = quiet(t("Put all back"), () => putBack([]));
  return [h("p", {}, t("Out. Tap to put back:")), ...cards, all];
}

/** @param {import("./index.js").OddsPage} page */
export function shoePanel(page) {
  const { rules, seen, suit } = page.state;
  const count = Math.max(0, 52 * rules.decks - seen.length);
  const top = box(
    "row apart",
    eyebrow(plural("The shoe · {count} card", "The shoe · {count} cards", { count })),
    suitPicker(suit, (suit) => page.set({ suit })),
  );
  const pad = cardPad(
    { gone: seen, decks: rules.decks, suit },
    (name) => page.edit({ seen: [...seen, name] }),
    (card, left) => t("Take out {card}, {left} left", { card, left }),
  );
  const sheet = sheetOf(page.state);
  return h(
    "section",
    { class: "cloth baize shoe-panel" },
    box("rows", top, pad, box("row taken", ...takenOut(page))),
    box(
      "next",
      eyebrow(t("The next coup")),
      sheet ? chances(sheet.outcomes) : page.state.refusal && h("p", {}, NO_FIGURES),
    ),
  );
}
