/** The bar across the top of every page. */

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { money } from "../lib/money.js";
import { t } from "../lib/text.js";
import { oneLineForm } from "./controls.js";
import { note, openDialog, section } from "./dialog.js";

const PAGES = {
  tables: ["/", t("Tables")],
  lab: ["/lab", t("Lab")],
  school: ["/school", t("School")],
};

/**
 * Put the header on the page. Returns the place at its end for a page's own tools.
 * @param {keyof typeof PAGES | null} current
 */
export function siteHeader(current) {
  const links = Object.entries(PAGES).map(([page, [href, title]]) =>
    h("a", { href, "aria-current": page === current && "page" }, title),
  );
  const brand = h(
    "a",
    { class: "brand", href: "/", "aria-label": t("Baccarat") },
    h("img", { src: "/static/icon.svg", alt: "", width: 28, height: 28 }),
    h("span", {}, t("Baccarat")),
  );
  const tools = h("div", { class: "tools" });
  document.body.prepend(
    h("header", { class: "site-header" }, brand, h("nav", {}, ...links), tools),
  );
  return tools;
}

/**
 * The bettor's name and balance. A click offers a change of name, and whatever `more` gives.
 * @param {Api.Me} me
 * @param {{renamed?: () => unknown, more?: (close: () => void) => import("../lib/dom.js").Child[]}} [options]
 */
export function purse(me, { renamed, more } = {}) {
  const name = h("span", { class: "purse-name" }, me.name);
  const balance = h("span", { class: "purse-balance" }, money(me.balance));
  let current = me.name;
  const open = () => {
    const field = { value: current, maxlength: 40, autocomplete: "nickname" };
    const form = oneLineForm(t("Your name"), field, t("Rename"), async (text) => {
      current = (await call("PATCH /api/me", { body: { name: text } })).name;
      name.textContent = current;
      dialog.close();
      await renamed?.();
    });
    const dialog = openDialog(t("You"), [
      section(
        t("Your name"),
        form,
        note(t("This browser keeps your seat and your play money. There is no account.")),
      ),
      ...(more?.(() => dialog.close()) ?? []),
    ]);
  };
  const label = h("span", { class: "unseen" }, t("Balance"));
  return {
    element: h("button", { class: "button purse", onclick: open }, name, label, balance),
    /** @param {string} amount */
    showBalance(amount) {
      balance.textContent = money(amount);
    },
  };
}
