/** An offer of insurance. It takes the place of the betting controls, so the cards stay in view. */

import { fill, h } from "../../lib/dom.js";
import { money, toCents, typedCents } from "../../lib/money.js";
import { t } from "../../lib/text.js";
import { countdown } from "../../parts/clock.js";
import { button } from "../../ui/controls.js";
import { announce } from "../../ui/notices.js";

/** @import { TableShell } from "./types.js" */

/** @param {TableShell} table @param {Api.OpenOffer} offer */
function offerForm(table, { insures, most, text }) {
  const amount = h("input", {
    class: "input",
    inputmode: "decimal",
    autocomplete: "off",
    value: toCents(most) / 100,
    "aria-label": t("Insurance, up to {most}", { most: money(most) }),
    oninput: name,
    onkeydown: ({ key }) => key === "Enter" && insure.click(),
  });
  const take = () => table.act("insure", { bet: insures, amount: amount.value });
  const insure = button("", take, { look: "insure" });
  function name() {
    insure.textContent = t("Insure · {amount}", { amount: money(typedCents(amount.value) || 0) });
  }
  name();
  return [h("p", {}, text), h("div", { class: "row" }, amount, insure)];
}

/** @param {TableShell} table */
export function insuranceBar(table) {
  const element = h("div", { class: "insurance", role: "group", "aria-label": t("Insurance") });
  const [offers, clock] = [h("div", { class: "offers" }), countdown()];
  const decline = button(t("No insurance"), () => table.act("ready"), { look: "primary decline" });
  fill(element, offers, h("div", { class: "row" }, clock.element, decline));
  let drawn = "";

  return {
    show() {
      const { insurance, showing, seconds_left: seconds } = table.view;
      const open = table.dealing ? [] : insurance;
      clock.show(open.length ? seconds : null);
      const wanted = open.length ? JSON.stringify([showing, open]) : "";
      if (wanted === drawn) return; // Drawing again would drop what has been typed.
      drawn = wanted;
      fill(offers, ...open.flatMap((offer) => offerForm(table, offer)));
      if (open.length) table.controls.append(element);
      else element.remove();
      for (const { text } of open) announce(text);
    },
  };
}
