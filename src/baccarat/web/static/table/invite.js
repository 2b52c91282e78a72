/** The link that seats a friend. */

import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "../ui/controls.js";
import { note, openDialog } from "../ui/dialog.js";

export function openInvite() {
  const link = location.origin + location.pathname;
  const input = h("input", {
    class: "input",
    readonly: true,
    value: link,
    "aria-label": t("Link to this table"),
  });
  const status = h("p", { class: "note", role: "status" });
  const copy = async () => {
    input.select();
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = t("Copied");
    } catch {
      // Over plain HTTP there is no `navigator.clipboard`.
      status.textContent = document.execCommand("copy")
        ? t("Copied")
        : t("The link is selected. Copy it with your keyboard or menu.");
    }
  };
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const line = h("div", { class: "row" }, input, button(t("Copy"), copy, { look: "primary" }));
  openDialog(t("Invite a friend"), [
    h(
      "div",
      { class: "rows" },
      h("p", {}, t("Whoever opens this link takes a seat at this table.")),
      line,
      status,
    ),
    isLocal &&
      note(
        t(
          "This address works only on this computer. For friends on your network, start the server like this, and open the address that it prints:",
        ),
        h("br"),
        h("code", {}, "baccarat serve --host 0.0.0.0"),
      ),
  ]);
}
