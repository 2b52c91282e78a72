/** The chips to choose from. */

import { chip } from "../art/chips.js";
import { money, toCents } from "../lib/money.js";
import { t } from "../lib/text.js";
import { choices } from "../ui/controls.js";

/** @param {string[]} amounts @param {string} usual Chosen at first. */
export function chipTray(amounts, usual) {
  let chosen = usual;
  const options = amounts.map((value) => ({
    value,
    name: money(value),
    face: chip(toCents(value)),
  }));
  const choose = (/** @type {string} */ amount) => {
    chosen = amount;
  };
  const element = choices(t("Chip"), options, usual, choose, "tray");
  return {
    element,
    chosen: () => chosen,
    /** @type {import("../table/felt.js").Shortcut} */
    shortcut: {
      keys: amounts.map((_, index) => String(index + 1)),
      label: t("Choose a chip"),
      press: (key) => element.querySelectorAll("input")[Number(key) - 1].click(),
    },
  };
}
