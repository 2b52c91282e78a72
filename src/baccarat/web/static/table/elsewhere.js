/** Money that the bettor has on other tables. */

import { tableList } from "../bettor/own-tables.js";
import { call } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { money, toCents } from "../lib/money.js";
import { t } from "../lib/text.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { withdrawOffer } from "./loss-limit.js";

/** @import { TableShell } from "./felt.js" */

/** @param {TableShell} table */
async function openElsewhere(table) {
  const holding = async () =>
    (await call("GET /api/me")).tables.filter(
      ({ id, staked }) => id !== table.view.id && toCents(staked),
    );
  const changed = async () => {
    const [left] = await Promise.all([holding(), table.refresh()]);
    if (left.length) fill(list, tableList(left, changed));
    else dialog.close();
  };
  const list = h("div", {}, tableList(await holding(), changed));
  const dialog = openDialog(t("Your money on other tables"), [list], { width: 620 });
  if (!list.querySelector("li")) await changed();
}

/** A line beside the felt, which moves onto the cloth when the bettor cannot play without that money. @param {TableShell} table */
export function elsewhereNotice(table) {
  const sum = h("p");
  const take = button(t("Take it back…"), () => openElsewhere(table), { look: "small" });
  const notice = h("div", {}, sum, h("div", { class: "row" }, take));
  const element = h("div", { hidden: true });
  return {
    element,
    /** @param {Api.TableView} view */
    show({ you, rules, staked_elsewhere: amount }) {
      const cents = toCents(amount ?? "0");
      const needed = cents > 0 && you !== null && toCents(you.may_risk) < toCents(rules.min_bet);
      sum.textContent = t("You have {amount} on other tables.", { amount: money(cents) });
      notice.className = needed ? "offer elsewhere" : "row apart note elsewhere";
      element.hidden = needed || !cents;
      const place = needed ? table.stage : element;
      if (needed) withdrawOffer(table);
      if (notice.parentElement !== place) place.prepend(notice);
    },
  };
}
