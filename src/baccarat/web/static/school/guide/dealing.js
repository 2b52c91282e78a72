/** The chapters on the cards: totals, naturals, and when each hand draws. */

import { h } from "../../lib/dom.js";
import { list, t } from "../../lib/text.js";
import { card } from "../../parts/card.js";
import { drawingTables } from "../../parts/drawing-table.js";
import { figures } from "../../ui/controls.js";

const PLAYS = { draws: t("Draws a card"), stands: t("Stands"), natural: t("Natural") };

/** @param {Api.CountedHand[]} hands @param {(hand: Api.CountedHand) => string} verdict */
function examples(hands, verdict) {
  const example = (/** @type {Api.CountedHand} */ hand) =>
    h(
      "figure",
      {},
      h("div", { class: "fan" }, ...hand.cards.map(card)),
      h(
        "figcaption",
        {},
        h("span", {}, `${hand.values.join(" + ")} = ${hand.sum}`),
        h("b", {}, verdict(hand)),
      ),
    );
  return h("div", { class: "mat baize examples" }, ...hands.map(example));
}

/** Neighbours that are alike, as groups. @template T @param {T[]} items */
function runs(items) {
  /** @type {{item: T, places: number[]}[]} */
  const found = [];
  for (const [place, item] of items.entries()) {
    if (found.at(-1)?.item !== item) found.push({ item, places: [] });
    found.at(-1)?.places.push(place);
  }
  return found;
}

/** "3", "6 or 7" or "4 to 7". @param {number[]} places */
function span(places) {
  if (places.length < 3) return list(places.map(String), "or");
  return t("{first} to {last}", { first: places[0], last: places[places.length - 1] });
}

/** @param {Api.Guide} data */
export function totals({ values, sums }) {
  const worth = values.cards.map((name, place) =>
    h("li", {}, card(name), h("b", {}, String(values.values[place]))),
  );
  const adding = t(
    "Add the cards, and keep only the last digit. A hand cannot go bust: 9 is the best total, and 0 the worst.",
  );
  return {
    tab: t("Totals"),
    title: t("Cards and totals"),
    lead: t(
      "An ace counts 1, and two to nine count their pips. Tens and court cards count nothing. Suits do not matter.",
    ),
    content: [
      h("ul", { class: "mat baize values", "aria-label": t("What each card is worth") }, ...worth),
      h("p", {}, adding),
      examples(sums, ({ sum, total }) =>
        sum === total ? t("Total {total}", { total }) : t("Drop the ten: total {total}", { total }),
      ),
    ],
  };
}

/** @param {Api.Guide} data */
export function naturals(data) {
  const hands = examples(data.naturals, ({ natural, total }) =>
    natural ? t("A natural {total}", { total }) : t("{total}, but no natural", { total }),
  );
  return {
    tab: t("Naturals"),
    title: t("A natural ends the coup"),
    lead: t(
      "One round is a coup. Each hand gets two cards, dealt in turn, Player first. An 8 or 9 in those two cards is a natural. If either hand has one, nobody draws, and the higher total wins at once.",
    ),
    content: [hands],
    drill: "wins",
  };
}

/** @param {Api.Guide} data */
export function player(data) {
  const groups = runs(data.player_rule).map(({ item, places }) =>
    h(
      "li",
      { class: `play-${item}`, "--span": places.length },
      h("div", {}, ...places.map((total) => h("span", {}, `${total} `))),
      h("b", {}, PLAYS[item]),
    ),
  );
  const caption = h("figcaption", { class: "note" }, t("Player’s total in two cards"));
  const ruler = h("ul", { class: "ruler" }, ...groups);
  return {
    tab: t("Player’s rule"),
    title: t("Player goes first"),
    lead: t(
      "With no natural on the table, Player looks only at its own total. A low hand draws one card, and a high hand stands. No hand ever takes a fourth card.",
    ),
    content: [h("figure", { class: "panel rows" }, caption, ruler)],
  };
}

/** A row of the Banker's table, in words. @param {boolean[]} against */
function rowInWords(against) {
  const [draws, stands] = [true, false].map((wanted) =>
    runs(against).flatMap(({ item, places }) => (item === wanted ? span(places) : [])),
  );
  if (!stands.length) return t("always draws");
  if (!draws.length) return t("always stands");
  return stands.length < draws.length
    ? t("draws against anything but {cards}", { cards: list(stands, "unit") })
    : t("draws against {cards}", { cards: list(draws, "unit") });
}

/** @param {Api.Guide} data */
export function banker({ drawing_table: table }) {
  const rows = runs(table.banker.map(({ against }) => rowInWords(against))).map(
    ({ item, places }) => [h("b", {}, span(places)), item],
  );
  const tip = t(
    "Only the four middle rows need learning by heart. The better Banker’s hand, the fewer cards it draws against.",
  );
  const sheet = figures([t("Banker has"), t("If Player drew, Banker")], rows, 2);
  const inWords = h("div", { class: "rows by-heart" }, sheet, h("p", { class: "note" }, tip));
  return {
    tab: t("Banker’s table"),
    title: t("Banker replies"),
    lead: t(
      "If Player stood, Banker follows the same rule as Player. If Player drew, Banker goes by its own total and by the value of that third card. Player’s new total does not come into it.",
    ),
    content: [h("div", { class: "panel halves" }, inWords, drawingTables(table))],
  };
}
