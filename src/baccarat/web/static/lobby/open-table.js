/** Opening a table, from any page. */

import { call, signIn } from "../lib/api.js";
import { recall } from "../lib/storage.js";

/** Goes to a new table, with a clock if the lobby's box is ticked. @param {Api.NewTable["rules"]} rules */
export async function openTable(rules) {
  await signIn();
  const body = recall("clock", false) ? { rules } : { rules, clock: null };
  const { id } = await call("POST /api/tables", { body });
  location.assign(`/table/${id}`);
}
