/** What takes the place of a page that cannot be shown. */

import { fill, find, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { addressOf } from "../lib/transport.js";

/** @param {string} heading @param {string} why */
export function showFailure(heading, why) {
  const main = find("main");
  const back = h("a", { class: "button primary", href: addressOf("") }, t("Go to the lobby"));
  document.title = t("Baccarat");
  main.className = "failure";
  fill(find(".tools"));
  fill(main, h("h1", {}, heading), h("p", { role: "alert" }, why), back);
}
