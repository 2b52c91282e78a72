/**
 * The seats and the bank as they are drawn. A view sets them, and events keep them up to date
 * while cards are moving, when the shell holds views back. Every amount is the server's.
 */

/** @typedef {Api.BankSeat} Seat */
/**
 * @typedef {object} Position
 * @property {Seat[]} seats
 * @property {number[]} computers
 * @property {Api.Phase} phase
 * @property {number | null} turn
 * @property {{seat: number, amount: string} | null} bank
 * @property {string | null} onOffer
 * @property {Record<string, number | null>} holders The seat that has each hand, during a coup.
 */

/** @param {import("./types.js").View} view @returns {Position} */
export function positionIn({ seats, computers, phase, turn, bank, on_offer: onOffer, hands }) {
  const held = phase === "drawing" ? Object.entries(hands) : [];
  const holders = Object.fromEntries(held.map(([name, { holder }]) => [name, holder]));
  return structuredClone({ seats, computers, phase, turn, bank, onOffer, holders });
}

/** @param {Position} position @param {(seat: Seat) => Partial<Seat>} changes */
function changeSeats({ seats }, changes) {
  for (const seat of seats) Object.assign(seat, changes(seat));
}

/** @param {Position} position @param {import("./types.js").TableEvent} event */
export function follow(position, event) {
  const speaker = position.seats.find(({ seat }) => "seat" in event && seat === event.seat);
  const { kind } = event;
  if (kind === "turn") Object.assign(position, { turn: event.seat, phase: event.phase });
  if (kind === "stakes" && speaker) speaker.stakes = event.stakes;
  if (kind === "pass" && speaker) speaker.spoken = true;
  if ((kind === "banco" || kind === "avec_la_table") && speaker) speaker.call = kind;
  if (kind === "bank_end") position.bank = null;
  if (kind === "choice" || kind === "burn") position.turn = null;
  if (kind === "bank") {
    position.bank = { seat: event.seat, amount: event.amount };
    position.onOffer = null;
    changeSeats(position, () => ({ bid: null, spoken: false }));
  }
  if (kind === "change_seats") {
    const swap = { [event.seat]: event.vacated, [event.vacated]: event.seat };
    changeSeats(position, (each) => ({ seat: swap[each.seat] ?? each.seat }));
    position.computers = position.computers.map((number) => swap[number] ?? number);
  }
  if (kind === "deal") {
    const { holders, seats: staked } = event;
    const bank = { seat: holders.banker, amount: event.bank };
    Object.assign(position, { phase: "drawing", turn: null, holders, bank });
    changeSeats(position, (each) => ({
      stakes: staked.find((other) => other.seat === each.seat)?.stakes ?? {},
      spoken: false,
    }));
  }
  if (kind === "coup") {
    position.holders = {};
    changeSeats(position, () => ({ stakes: {}, call: null }));
  }
}
