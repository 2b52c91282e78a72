/** The lobby: every game on offer, and the tables where this bettor has a seat. */

import { call, Refusal, signIn } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { hero } from "../parts/hero.js";
import { button, checkbox } from "../ui/controls.js";
import { note } from "../ui/dialog.js";
import { fileButton } from "../ui/files.js";
import { purse, siteHeader } from "../ui/header.js";
import { icon } from "../ui/icons.js";
import { explainRefusal } from "../ui/notices.js";
import { gameCard } from "./game-card.js";
import { openTable } from "./open-table.js";

/** @param {Api.LobbyGame} game */
function welcome(game) {
  return hero(
    {
      eyebrow: t("Play money · exact odds · provable shuffles"),
      headline: t("The baccarat table that explains itself"),
      lead: t(
        "Take a seat, alone or with friends. You will see why every card is drawn, and what every bet really costs.",
      ),
    },
    button(t("Play {game}", { game: game.title }), () => openTable(game.preset), {
      look: "primary large",
    }),
    h("a", { class: "button large", href: "/school" }, t("Learn the game")),
  );
}

/** @param {string} title @param {Node | null} aside @param {string} look @param {Node[]} items */
const shelf = (title, aside, look, items) =>
  h(
    "section",
    { class: "rows" },
    h("div", { class: "row apart" }, h("h2", {}, title), aside),
    h("div", { class: look }, ...items),
  );

/** @param {Api.OwnTable} table */
function returnLink({ id, title }) {
  return h(
    "a",
    { class: "button", href: `/table/${id}` },
    t("Return to {table}", { table: title }),
    h("code", { class: "note" }, id.slice(0, 4)),
    icon("arrow"),
  );
}

function ownRules() {
  const open = (/** @type {File} */ file) =>
    explainRefusal(find(".own button"), async () =>
      openTable(await call("POST /api/lobby/rules", { body: file })),
    );
  return h(
    "article",
    { class: "panel game own" },
    h("h3", {}, t("Your own rules")),
    h(
      "p",
      { class: "about" },
      t(
        "Change the decks, limits or payouts, or invent a bet. It appears on the felt with its exact edge.",
      ),
    ),
    h("a", { class: "button", href: "/lab" }, t("Design them in the Lab")),
    fileButton(t("Open a rules file"), open, { accept: ".toml" }),
  );
}

async function start() {
  document.title = t("Baccarat");
  const tools = siteHeader("tables");
  const [me, { games }] = await Promise.all([signIn(), call("GET /api/lobby")]);
  tools.append(purse(me).element);
  const cards = (/** @type {boolean} */ house) =>
    games
      .filter((game) => game.bets.length > 0 === house)
      .map((game) => gameCard(game, () => openTable(game.preset)));
  const clock = checkbox(t("Play against the clock"), "", recall("clock", false), (on) =>
    remember("clock", on),
  );
  const shelves = h(
    "div",
    { class: "page shelves" },
    me.tables.length > 0 && shelf(t("Your tables"), null, "row", me.tables.map(returnLink)),
    shelf(t("Against the house"), clock, "games", [...cards(true), ownRules()]),
    shelf(t("Against each other"), null, "games wide", cards(false)),
    note(t("Play money only. Every bet favours the house, and no road or system changes that.")),
  );
  fill(find("main"), welcome(games[0]), shelves);
}

// The back button may bring this page out of the browser's memory, with an old balance.
addEventListener("pageshow", (event) => event.persisted && location.reload());

start().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  fill(find("main"), h("p", { class: "page shelves error", role: "alert" }, error.message));
});
