/** The Lab: three pages, named by the end of the address. Each keeps its work while another shows. */

import { call, signIn } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { t } from "../lib/text.js";
import { button } from "../ui/controls.js";
import { note } from "../ui/dialog.js";
import { purse, siteHeader } from "../ui/header.js";
import { OddsPage } from "./odds/index.js";
import { ScorecardPage } from "./scorecard/index.js";
import { asRefusal } from "./shared/asking.js";
import { SystemsPage } from "./systems/index.js";

const PAGES = [
  {
    hash: "#odds",
    title: t("Odds"),
    lead: t("What every bet costs, exactly, under any rules."),
    Page: OddsPage,
  },
  {
    hash: "#systems",
    title: t("Systems"),
    lead: t("What a way of betting does to a bankroll."),
    Page: SystemsPage,
  },
  {
    hash: "#scorecard",
    title: t("Scorecard"),
    lead: t("Keep a real shoe, or check your records."),
    Page: ScorecardPage,
  },
];

const [title, lead] = [h("h1"), h("p", { class: "lead" })];
const links = PAGES.map((page) => h("a", { href: page.hash }, page.title));
const body = h("div", {}, h("p", { class: "note loading", role: "status" }, t("Opening the Lab…")));

function showHeading() {
  const page = PAGES.find(({ hash }) => hash === location.hash) ?? PAGES[0];
  title.textContent = page.title;
  lead.textContent = page.lead;
  document.title = t("{page} · Lab · Baccarat", { page: page.title });
  for (const link of links) link.ariaCurrent = link.hash === page.hash ? "page" : null;
  return page;
}

/** @param {HTMLElement} tools */
async function start(tools) {
  const [catalogue, me] = await Promise.all([call("GET /api/lab/catalogue"), signIn()]);
  tools.append(purse(me).element);
  /** @type {Record<string, {element: HTMLElement, shown: () => void}>} */
  const opened = {};
  const show = () => {
    const { hash, Page } = showHeading();
    opened[hash] ??= new Page(catalogue);
    fill(body, opened[hash].element);
    opened[hash].shown();
  };
  addEventListener("hashchange", () => {
    show();
    scrollTo(0, 0);
  });
  show();
}

const tabs = h("nav", { class: "tabs", "aria-label": t("Lab") }, ...links);
const heading = h("div", { class: "lab-heading" }, title, lead, tabs);
const foot = note(t("Play money only. Nothing here predicts a coup."));
fill(find("main"), h("div", { class: "page lab rows" }, heading, body, foot));
showHeading();
start(siteHeader("lab")).catch((error) => {
  const message = h("p", { class: "fault", role: "alert" }, asRefusal(error).message);
  const again = button(t("Try again"), () => location.reload());
  fill(body, h("div", { class: "row" }, message, again));
});
