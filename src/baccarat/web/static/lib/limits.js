/** What limits a bettor's stakes, in words: their loss limit, and money on other tables. */

import { money, toCents } from "./money.js";
import { sentences, t } from "./text.js";

/** @typedef {Pick<Api.TableView, "you" | "rules" | "loss_limit" | "may_lose" | "staked_elsewhere">} View */
/** @typedef {Pick<Api.Me, "loss_limit" | "may_lose">} Limit */

/** Empty if there is no limit. @param {Limit} funds */
export const limitStatus = ({ loss_limit: limit, may_lose: left }) =>
  limit && left
    ? t("Your limit is {limit}. You may still risk {left}.", {
        limit: money(limit),
        left: money(left),
      })
    : "";

/** The cents left by the tighter of the seat's loss limit and the bettor's. @param {Pick<Api.TableView, "you" | "may_lose">} view */
const mayLose = ({ you, may_lose: overall }) =>
  Math.min(...[you?.may_lose, overall].map((left) => (left ? toCents(left) : Infinity)));

/** Why a limit keeps the bettor from the table's minimum. Empty if none does. @param {View} view */
export function limitStop(view) {
  const [left, least] = [mayLose(view), toCents(view.rules.min_bet)];
  if (!view.you || toCents(view.you.may_risk) >= least || left >= least) return "";
  if (toCents(view.staked_elsewhere ?? "0"))
    return t("What your loss limit leaves is staked at another table.");
  return left
    ? t("Your loss limit leaves {left}, which is under this table’s minimum of {least}.", {
        left: money(left),
        least: money(least),
      })
    : t("You have reached your loss limit. It is a good time to stop.");
}

/** All that there is to say of limits. A program or an earlier release may give a seat its own. @param {View} view */
export const limitNote = (view) =>
  sentences(
    limitStatus(view),
    view.you?.loss_limit &&
      t("This seat has a limit of {limit}, until you leave it.", {
        limit: money(view.you.loss_limit),
      }),
    limitStop(view),
  );

/** Empty if there is none. @param {View} view */
export const moneyElsewhere = ({ staked_elsewhere: amount }) =>
  amount && toCents(amount)
    ? t("You have {amount} on other tables.", { amount: money(amount) })
    : "";
