/** The part of Your play that says how likely the bettor's result was. */

import { call, ignoreRefusal } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { note, section } from "../ui/dialog.js";

/** Nothing, where there is nothing to judge. @param {Api.TableView} view */
export async function luckSection(view) {
  const asked = call("GET /api/tables/{table_id}/luck", { table_id: view.id });
  const luck = await asked.catch(ignoreRefusal);
  if (!luck?.verdict) return null;
  return section(t("How lucky were you?"), h("p", {}, luck.verdict), note(luck.basis));
}
