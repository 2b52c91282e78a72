/** The panel beside a drill: the pupil's progress, or why an answer was wrong. */

import { fill, h } from "../../lib/dom.js";
import { percent } from "../../lib/money.js";
import { plural, t, tIn } from "../../lib/text.js";
import { drawingTables } from "../../parts/drawing-table.js";
import { note, section } from "../../ui/dialog.js";
import { stateOf, TO_CLEAR } from "./progress.js";

/**
 * @typedef {import("./progress.js").Progress} Progress
 * @typedef {import("./felt.js").Marked} Marked
 */

const STATES = { known: t("right"), weak: t("weak spot"), fresh: t("not asked yet") };
const MARKS = { known: "✓", weak: "!", fresh: "·" };
const WEAK_SPOTS_LISTED = 3;

/** @param {keyof typeof STATES} state */
const mark = (state) => [
  h("span", { "aria-hidden": "true" }, MARKS[state]),
  h("span", { class: "unseen" }, STATES[state]),
];

/** @param {Progress} progress */
function scores({ answered, run, best, topics }) {
  const sum = (/** @type {"asked" | "right"} */ field) =>
    Object.values(topics).reduce((total, tally) => total + tally[field], 0);
  const share = sum("asked") ? percent(sum("right") / sum("asked"), 0) : "–";
  const labels = [
    t("Answered"),
    tIn("how many were correct", "Right"),
    t("In a row"),
    t("Best run"),
  ];
  const items = [answered, share, run, best].map((value, place) =>
    h("div", {}, h("dt", {}, labels[place]), h("dd", {}, String(value))),
  );
  return h("dl", { class: "scores" }, ...items);
}

/**
 * The drawing table with marks in place of its answers. Its topics come in the order of its cells.
 * @param {Progress} progress @param {Api.Topic[]} topics @param {Api.DrawingTable} rules
 */
function map(progress, topics, rules) {
  const tables = drawingTables(rules);
  const placed = topics.filter((topic) => topic.cell);
  for (const [place, cell] of tables.querySelectorAll("td").entries()) {
    const state = stateOf(progress, placed[place]);
    fill(cell, ...mark(state)).className = state;
  }
  tables.querySelector("p")?.replaceChildren(t("✓ right   ! weak spot   · not asked yet"));
  tables.classList.add("map");
  return tables;
}

/** @param {Progress} progress @param {Api.Topic[]} topics */
function list(progress, topics) {
  const items = topics.map((topic) => {
    const state = stateOf(progress, topic);
    const tally = progress.topics[topic.name];
    const score = tally && h("span", { class: "note" }, t("{right} of {asked}", tally));
    return h("li", {}, h("span", { class: `badge ${state}` }, ...mark(state)), topic.title, score);
  });
  return h("ul", { class: "topics" }, ...items);
}

/** @param {Progress} progress @param {Api.Topic[]} topics */
function weakSpots(progress, topics) {
  const weak = topics.filter((topic) => stateOf(progress, topic) === "weak");
  const items = weak.slice(0, WEAK_SPOTS_LISTED).map(({ name, title }) => {
    const owed = h(
      "span",
      { class: "note" },
      t("{count} to go", { count: progress.topics[name].owed }),
    );
    return h("li", {}, title, owed);
  });
  const unlisted = weak.length - items.length;
  return section(
    t("Weak spots"),
    items.length > 0 && h("ul", { class: "topics weak-spots" }, ...items),
    note(
      unlisted
        ? t("and {count} more", { count: unlisted })
        : plural(
            "A miss comes back until you get it right.",
            "A miss comes back until you get it right {count} times running.",
            { count: TO_CLEAR },
          ),
    ),
  );
}

/** @param {Progress} progress @param {Api.Topic[]} topics @param {Api.DrawingTable} rules @param {() => void} reset */
export function progressReport(progress, topics, rules, reset) {
  const resetLink = h("button", { class: "link", onclick: reset }, t("Reset"));
  return [
    h("div", { class: "row apart" }, h("h2", { class: "eyebrow" }, t("Your progress")), resetLink),
    scores(progress),
    topics.some((topic) => topic.cell) ? map(progress, topics, rules) : list(progress, topics),
    weakSpots(progress, topics),
  ];
}

/** Only the table that settles it. @param {Api.DrawingTable} rules @param {NonNullable<Marked["cell"]>} cell */
function decidingTable(rules, cell) {
  const tables = drawingTables(rules, cell);
  const [player, banker] = tables.querySelectorAll("table");
  ("banker_total" in cell ? player : banker).remove();
  tables.classList.add("deciding");
  return tables;
}

/** @param {Progress} progress @param {Api.Topic[]} topics @param {Api.DrawingTable} rules @param {Marked} marked */
export function missReport(progress, topics, rules, { explanation, cell }) {
  return [
    h("h2", { class: "eyebrow" }, t("Why")),
    cell && decidingTable(rules, cell),
    h("ol", { class: "working" }, ...explanation.map((line) => h("li", {}, line))),
    cell ? note(t("This will come round again shortly.")) : weakSpots(progress, topics),
  ];
}
