/** Choosing an amount without typing: chips for the usual ones, and a slider with steps. */

import { chip } from "../../art/chips.js";
import { enable, h } from "../../lib/dom.js";
import { money } from "../../lib/money.js";
import { t } from "../../lib/text.js";
import { button } from "../../ui/controls.js";

const STEPS_IN_A_DECADE = [10, 15, 20, 25, 30, 40, 50, 60, 80];

/** @param {string} sign @param {string} label @param {() => unknown} action */
export function stepButton(sign, label, action) {
  const element = button(sign, action, { look: "small step", repeats: true });
  element.ariaLabel = element.title = label;
  return element;
}

/** The least, the most, and the round amounts between. @param {number} unit @param {number} least @param {number} most */
function ladder(unit, least, most) {
  const round = Array.from({ length: 9 }, (_, index) => (index + 1) * unit);
  for (let scale = unit; scale * 10 < most; scale *= 10) {
    round.push(...STEPS_IN_A_DECADE.map((times) => times * scale));
  }
  return [...new Set([least, ...round.filter((cents) => least < cents && cents < most), most])];
}

/**
 * Amounts are in cents.
 * @param {{unit: number, least: number, most: number, usual: number, presets: number[]}} range
 * @param {() => void} changed
 */
export function amountPicker({ unit, least, most, usual, presets }, changed) {
  const amounts = ladder(unit, least, most);
  const last = amounts.length - 1;
  const rung = (/** @type {number} */ cents) =>
    cents >= most ? last : amounts.findIndex((each) => each >= cents);
  const slider = h("input", { type: "range", max: last, "aria-label": t("Amount") });
  const figure = h("b");
  const chosen = () => amounts[slider.valueAsNumber];

  /** @param {number} index */
  function choose(index) {
    slider.valueAsNumber = index;
    show();
    changed();
  }

  const step = (/** @type {number} */ by) => choose(slider.valueAsNumber + by);
  const less = stepButton("−", t("Less"), () => step(-1));
  const more = stepButton("+", t("More"), () => step(1));
  const chips = [...new Set(presets.map(rung))].map((index) => {
    const about = { type: "button", "aria-label": money(amounts[index]) };
    return {
      index,
      face: h("button", { ...about, onclick: () => choose(index) }, chip(amounts[index])),
    };
  });

  function show() {
    figure.textContent = slider.ariaValueText = money(chosen());
    enable(less, slider.valueAsNumber > 0);
    enable(more, slider.valueAsNumber < last);
    for (const { index, face } of chips) face.ariaPressed = String(index === slider.valueAsNumber);
  }

  slider.addEventListener("input", () => step(0));
  slider.valueAsNumber = rung(usual);
  show();
  const group = { class: "presets", role: "group", "aria-label": t("Usual amounts") };
  const element = h(
    "div",
    { class: "picker" },
    h("div", group, ...chips.map(({ face }) => face)),
    h("div", { class: "stepper" }, less, figure, more, slider),
  );
  return { element, chosen, step };
}
