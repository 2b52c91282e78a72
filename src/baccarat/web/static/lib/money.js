/** Showing amounts. The server settles all money, and sends it as text: "-12.50". */

import { locale, t } from "./text.js";

/** @typedef {Api.Receipt["stakes"]} Amounts By the name of a bet. */

/** @param {string} amount */
export const toCents = (amount) => Math.round(Number(amount) * 100);

/** A number typed in full width, as an input method gives it, in ASCII. Other text is left alone. @param {string} typed */
export function narrow(typed) {
  const plain = typed.replaceAll("。", ".").replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  return /^[\d\s.,:%+-]*$/.test(plain) ? plain : typed;
}

/** The cents in "25" or "1,000.50", or NaN. @param {string} typed */
export function typedCents(typed) {
  const plain = narrow(typed).trim();
  const isAmount = /^(\d{0,12}|[1-9]\d{0,2}(,\d{3}){1,3})(\.\d{0,2})?$/.test(plain);
  return isAmount ? toCents(plain.replaceAll(",", "")) : Number.NaN;
}

/** An amount as the server reads it. @param {number} cents */
export const toAmount = (cents) => (cents / 100).toFixed(2);

/** The cents in all the amounts of a `stakes` or `net`. @param {Amounts} amounts */
export const totalCents = (amounts) =>
  Object.values(amounts).reduce((sum, amount) => sum + toCents(amount), 0);

/** "5,000" or "12.50". @param {string | number} amount Text from the server, or cents. */
export function money(amount, { signed = false } = {}) {
  const cents = typeof amount === "string" ? toCents(amount) : Math.round(amount);
  const digits = Math.abs(cents / 100).toLocaleString(locale, {
    minimumFractionDigits: cents % 100 ? 2 : 0,
  });
  return (cents < 0 ? "−" : signed && cents ? "+" : "") + digits;
}

/** "+9.50". @param {string | number} amount */
export const signedMoney = (amount) => money(amount, { signed: true });

/** "10 – 5,000". @param {string} least @param {string} most */
export const moneyRange = (least, most) =>
  t("{least} – {most}", { least: money(least), most: money(most) });

/** "25" or "5K", to fit on a chip. @param {number} cents */
export const shortMoney = (cents) =>
  (cents / 100).toLocaleString(locale, { notation: "compact", maximumFractionDigits: 2 });

/** "1.06%". @param {number} fraction */
export const percent = (fraction, digits = 2) =>
  fraction
    .toLocaleString(locale, { style: "percent", minimumFractionDigits: digits })
    .replace("-", "−");

/** "44.6%", or when it is certain, "0%" or "100%". @param {number} fraction */
export const chance = (fraction) => percent(fraction, Number.isInteger(fraction) ? 0 : 1);

/** The class that colours a gain or a loss. @param {number} cents */
export const tone = (cents) => (cents > 0 ? "gain" : cents < 0 ? "loss" : "level");
