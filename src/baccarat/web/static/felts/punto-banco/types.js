/**
 * The server's types, narrowed to Punto Banco.
 *
 * @typedef {Api.PuntoBancoResult & Api.Receipt} Coup
 * @typedef {import("../../table/felt.js").ViewOf<Api.PuntoBancoView, Api.PuntoBancoKeys, Extract<Api.SeenCoup, Coup>>} View
 * @typedef {Exclude<Api.TableEvent, Api.BankResult>} TableEvent
 * @typedef {import("../../table/felt.js").TableShell<View>} TableShell
 */

export {};
