/** The bettor's loss limit, over all tables: saying where it stands, setting it and lifting it. */

import { call, Refusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { limitStatus } from "../lib/limits.js";
import { money, toAmount, toCents, typedCents } from "../lib/money.js";
import { t } from "../lib/text.js";
import { askFirst } from "../ui/ask-first.js";
import { button, oneLineForm } from "../ui/controls.js";
import { note, section } from "../ui/dialog.js";
import { announce } from "../ui/notices.js";

/** @param {Api.Me} me @param {string} limit @param {number | null} cents */
function agreesToLift({ lost }, limit, cents) {
  const loss = toCents(lost)
    ? t("You have lost {lost} since you set a limit of {limit}.", {
        lost: money(lost),
        limit: money(limit),
      })
    : t("You have lost nothing since you set a limit of {limit}.", { limit: money(limit) });
  return askFirst(t("Lift your loss limit?"), [loss], {
    no: t("Keep my limit"),
    yes: cents ? t("Start afresh with {limit}", { limit: money(cents) }) : t("Lift it"),
  });
}

/**
 * Sets a limit, or with null lifts it. It asks the server whether there is one, since another tab
 * may have set it, and replacing a limit lifts it too.
 * @param {number | null} cents
 */
export async function changeLimit(cents) {
  const me = await call("GET /api/me");
  if (me.loss_limit && !(await agreesToLift(me, me.loss_limit, cents))) return me;
  const changed = await call("PATCH /api/me", { body: { loss_limit: cents && toAmount(cents) } });
  announce(limitStatus(changed) || t("You have no loss limit."));
  return changed;
}

/** @param {(me: Api.Me) => unknown} done */
export function limitForm(done) {
  const field = { inputmode: "decimal", autocomplete: "off" };
  const submit = (/** @type {string} */ amount) => {
    if (typedCents(amount) > 0) return changeLimit(typedCents(amount)).then(done);
    throw new Refusal("bad_amount", t("Write an amount above zero, like 500."));
  };
  return [
    oneLineForm(t("Loss limit"), field, t("Set limit"), submit),
    note(t("No stake at any table can then take you past it.")),
  ];
}

/** The limit in force, or a form to set one. @param {import("../lib/limits.js").Limit} funds @param {(me: Api.Me) => unknown} done */
export function limitSection(funds, done) {
  if (!funds.loss_limit) return section(t("Loss limit"), ...limitForm(done));
  const lift = button(t("Lift the limit…"), () => changeLimit(null).then(done), { look: "small" });
  return section(t("Loss limit"), h("div", { class: "row apart" }, limitStatus(funds), lift));
}
