/** Opening a table, from any page. */

import { call, signIn } from "../lib/api.js";
import { recall } from "../lib/storage.js";
import { addressOf } from "../lib/transport.js";

/**
 * Goes to the bettor's table with these rules, or else to a new one. It has a clock if the lobby's
 * box is ticked.
 * @param {Api.NewTable["rules"]} rules
 */
export async function openTable(rules, { reuse = true } = {}) {
  await signIn();
  const body = recall("clock", false) ? { rules, reuse } : { rules, reuse, clock: null };
  const { id } = await call("POST /api/tables", { body });
  location.assign(addressOf("table", id));
}
