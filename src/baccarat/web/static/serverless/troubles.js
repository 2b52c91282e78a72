/** What can keep the site from doing something, as the refusals that pages show. */

import { t } from "../lib/text.js";

/** @type {Record<import("./engine.js").Trouble, Pick<Api.Refusal, "code" | "message">>} */
export const troubles = {
  other_tab: {
    code: "data_in_use",
    message: t("Your tables are open in another tab. Close that one, and reload this page."),
  },
  storage: {
    code: "disk_full",
    message: t(
      "This browser’s storage is full or refused, so that was not done. Free some space, or allow this site to store data over HTTPS, and try again.",
    ),
  },
  engine: {
    code: "crashed",
    message: t("The game could not be loaded. Check the connection, and reload the page."),
  },
  stopped: { code: "cancelled", message: t("Stopped, with nothing to show.") },
};
