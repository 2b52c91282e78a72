/** The five roads and the ask road. The server works them out. */

import { fill, h, svg } from "../lib/dom.js";
import { ROADS, SIDES } from "../lib/names.js";
import { list, t } from "../lib/text.js";
import { CELL, mark } from "./road-marks.js";

/**
 * @typedef {import("./road-marks.js").Cell} Cell
 * @typedef {keyof typeof ROADS} RoadName
 * @typedef {Api.Roads & Partial<Api.RoadsAhead>} Roads
 */

const ROWS = 6;
/** @type {RoadName[]} */
const DERIVED = ["big_eye_boy", "small_road", "cockroach_pig"];
/** @type {RoadName[]} */
const IN_ORDER = ["bead_plate", "big_road", ...DERIVED];

/** @type {Record<string, string>} */
const MARKS = {
  player: t("player"),
  banker: t("banker"),
  tie: t("tie"),
  red: t("red"),
  blue: t("blue"),
};

/** @param {string} road @param {Cell[]} cells */
function describe(road, cells) {
  if (!cells.length) return t("{road}, empty", { road });
  const latest = cells.slice(-6).map((cell) => MARKS[cell.mark ?? "tie"]);
  return t("{road}, ending {marks}", { road, marks: list(latest, "unit") });
}

/** One road. It fills its box, and when that is full, scrolls. @param {RoadName} name */
export function road(name) {
  const [lines, faint] = [svg("path", { class: "road-grid" }), svg("g")];
  const picture = svg("svg", { role: "img", preserveAspectRatio: "xMinYMin slice" }, lines, faint);
  /** @type {Map<string, Element>} */
  const marks = new Map();
  const caption = h("figcaption", { "aria-hidden": "true" }, ROADS[name]);
  const box = h("div", { class: "scroller", tabindex: -1, onscroll: showArrows }, picture);
  const arrows = [
    arrow("earlier", t("{road}: earlier", { road: ROADS[name] }), -1),
    arrow("later", t("{road}: later", { road: ROADS[name] }), 1),
  ];
  const element = h("figure", { class: `road ${name}` }, caption, h("div", {}, box, ...arrows));
  /** @type {Cell[]} */
  let cells = [];
  /** @type {Cell | null | undefined} */
  let asked;

  /** What the road was last scrolled to its end for. A preview must leave it where it is. */
  let followed = "";

  /** @param {string} look @param {string} label @param {number} way */
  function arrow(look, label, way) {
    const onclick = () => box.scrollBy(way * 0.8 * box.clientWidth, 0);
    const about = { type: "button", class: look, "aria-label": label, "data-repeats": true };
    return h("button", { ...about, hidden: true, onclick }, way < 0 ? "‹" : "›");
  }

  function showArrows() {
    const room = [box.scrollLeft, box.scrollWidth - box.clientWidth - box.scrollLeft];
    for (const [end, each] of arrows.entries()) each.hidden = room[end] < 2;
    box.tabIndex = box.scrollWidth > box.clientWidth ? 0 : -1;
  }

  function draw() {
    const across = (ROWS * box.clientWidth) / (box.clientHeight || 1);
    const last = Math.max(0, ...cells.map((cell) => cell.column));
    const columns = across + Math.max(0, last + 2 - Math.floor(across));
    picture.setAttribute("viewBox", `0 0 ${columns * CELL} ${ROWS * CELL}`);
    picture.style.width = `${(100 * columns) / (across || 1)}%`;
    picture.setAttribute("aria-label", describe(ROADS[name], cells));
    lines.setAttribute("d", grid(columns, DERIVED.includes(name) ? 2 : 1));
    fill(faint, asked && mark(name, asked, "asked"));
    // Laying out their letters is slow, so marks that have not changed are left alone.
    const wanted = new Map(cells.map((cell) => [JSON.stringify(cell), cell]));
    for (const [key, drawn] of marks) {
      if (wanted.delete(key)) continue;
      drawn.remove();
      marks.delete(key);
    }
    for (const [key, cell] of wanted) marks.set(key, picture.appendChild(mark(name, cell)));
    const state = JSON.stringify([across, cells.length, cells.at(-1)]);
    // An old dragon tail must not push the latest mark out of sight.
    const first = Math.min(columns - across, cells.at(-1)?.column ?? 0);
    if (state !== followed) box.scrollLeft = (first * box.clientHeight) / ROWS;
    followed = state;
    showArrows();
  }

  new ResizeObserver(draw).observe(box);
  return {
    element,
    /** @param {Cell[]} shown @param {Cell | null} [preview] A mark to show faintly. */
    show(shown, preview) {
      [cells, asked] = [shown, preview];
      draw();
    },
  };
}

/** @param {number} columns @param {number} step */
function grid(columns, step) {
  let lines = "";
  for (let column = step; column < columns; column += step) {
    lines += `M${column * CELL} 0v${ROWS * CELL}`;
  }
  for (let row = step; row < ROWS; row += step) lines += `M0 ${row * CELL}h${columns * CELL}`;
  return lines;
}

/** The whole scoreboard. Pointing at an ask button shows where its marks would go. @param {Record<string, string>} sides */
export function scoreboard(sides = SIDES) {
  const roads = IN_ORDER.map((name) => ({ name, ...road(name) }));
  const foot = h("div", { class: "roads-foot" });
  /** @type {Roads | undefined} */
  let data;

  const draw = (asking = "") => {
    for (const { name, show } of roads) show(data?.[name] ?? [], data?.preview?.[asking]?.[name]);
  };
  const asks = ["banker", "player"].map((side) => {
    const [on, off] = [() => draw(side), () => draw()];
    const listeners = { onpointerenter: on, onfocus: on, onpointerleave: off, onblur: off };
    const button = h("button", { class: side, onclick: on, ...listeners });
    showAsk(button, sides[side], [null, null, null]);
    return { side, button };
  });
  const ask = h("div", { class: "ask" }, ...asks.map(({ button }) => button));

  return {
    element: h("div", { class: "roads" }, ...roads.map(({ element }) => element), ask, foot),
    /** @param {Roads} shown @param {string} [title] */
    show(shown, title) {
      data = shown;
      draw();
      for (const { side, button } of asks) showAsk(button, sides[side], shown.ask[side]);
      const tallies = ["banker", "player", "tie"].map((side) => {
        const count = shown.bead_plate.filter((cell) => cell.mark === side).length;
        return h("span", { class: side }, `${sides[side]} `, h("b", {}, String(count)));
      });
      fill(
        foot,
        h("p", { class: "tallies" }, ...tallies),
        h("p", { class: "caution" }, t("The roads record the past. They predict nothing.")),
        h("p", { class: "roads-title" }, title),
      );
    },
  };
}

/** @param {HTMLElement} button @param {string} side @param {(string | null)[]} colours */
function showAsk(button, side, colours) {
  const marks = colours.map((colour, index) =>
    svg(
      "svg",
      { viewBox: `0 0 ${CELL} ${CELL}` },
      colour
        ? mark(DERIVED[index], { column: 0, row: 0, mark: colour })
        : svg("path", { class: "blank", d: "M6 10h8" }),
    ),
  );
  // A narrow board shows only the hand, and languages differ on which side of it the verb goes.
  const [before, after] = t("Ask {hand}", { hand: "\n" })
    .split("\n")
    .map((words) => words.trim() && h("span", { class: "verb" }, words));
  fill(button, h("span", {}, before, side, after), ...marks);
  const spoken = colours.map((colour) => (colour ? MARKS[colour] : t("blank")));
  button.ariaLabel = t("Ask {side}: {marks}", { side, marks: list(spoken, "unit") });
}
