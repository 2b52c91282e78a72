/** Chemin de Fer: the shoe travels from Banker to Banker, on a railway printed round the cloth. */

import { svg } from "../../lib/dom.js";
import { mountBankFelt } from "../bank/felt.js";
import { track } from "../bank/ring.js";

const HALF_GAUGE = 4;

/** @type {import("../bank/types.js").Plan} */
const PLAN = {
  styles: new URL("felt.css", import.meta.url),
  hands: ["player", "banker"],
  slots: (seats) => seats + 1, // The croupier has the head of the table.
  slotOf: (seat) => seat,
  print: () => [
    svg("path", { class: "sleepers", d: track() }),
    svg("path", { d: track(HALF_GAUGE) }),
    svg("path", { d: track(-HALF_GAUGE) }),
  ],
  shoeTravels: true,
  peopleSeats: [5, 6, 4, 7, 3],
  computerSeats: [2, 7, 9, 3, 1, 8, 4, 6, 5],
};

/** @param {import("../bank/types.js").TableShell} table */
export const mount = (table) => mountBankFelt(table, PLAN);
