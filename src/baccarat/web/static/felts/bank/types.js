/** What the two bank felts share, and the server's types narrowed to their games. */

/**
 * @typedef {object} Plan What sets one game's felt apart.
 * @property {URL} styles
 * @property {import("../../table/felt.js").HandName[]} hands In the order that they are dealt, so the Banker's is last.
 * @property {(seats: number) => number} slots How many places there are round the table.
 * @property {(seat: number, slots: number) => number} slotOf Slot 0 is at the head of the table.
 * @property {() => import("../../lib/dom.js").Child[]} print What is printed on the cloth.
 * @property {boolean} shoeTravels Whether the shoe goes to each Banker's seat.
 * @property {number[]} peopleSeats The seats that people are given, the best first.
 * @property {number[]} computerSeats
 *
 * @typedef {Extract<Api.SeenCoup, Api.BankResult>} Coup
 * @typedef {import("../../table/felt.js").ViewOf<Api.BankView, Api.CheminDeFerKeys | Api.BanqueKeys, Coup>} View
 * @typedef {Exclude<Api.TableEvent, Api.PuntoBancoResult>} TableEvent
 * @typedef {import("../../table/felt.js").TableShell<View>} TableShell
 */

export {};
