/** Talking to the server, as the bettor whose token this browser keeps. */

import { recall, remember } from "./storage.js";
import { locale, t } from "./text.js";

/** The server said no, or with the code "offline", could not be reached. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message @param {number} status @param {Partial<Api.Refusal>} details */
  constructor(code, message, status = 0, { field, reason = message, remedy = [] } = {}) {
    super(message);
    this.code = code;
    this.status = status;
    this.field = field;
    this.reason = reason;
    this.remedy = remedy;
  }

  /** @param {Api.Refusal} sent */
  static from(sent, status = 0) {
    return new Refusal(sent.code, sent.message, status, sent);
  }
}

/** @returns {never} */
function throwOffline() {
  throw new Refusal("offline", t("The table cannot be reached. Check that the server is running."));
}

export const token = () => recall("token", "");

/** @param {string} method @param {string} path @param {unknown} [body] A file, or data for JSON. */
export async function request(method, path, body) {
  const headers = new Headers(token() ? { Authorization: `Bearer ${token()}` } : {});
  const content = body instanceof Blob ? body : JSON.stringify(body);
  if (typeof content === "string") headers.set("Content-Type", "application/json");
  const response = await fetch(path, { method, headers, body: content }).catch(throwOffline);
  if (response.ok) return response;
  const sent = await response.json().catch(() => null);
  if (sent?.code) throw Refusal.from(sent, response.status);
  throw new Refusal("failed", t("The server could not do that. Try again."), response.status);
}

/** @param {string} method @param {string} path @param {unknown} [body] @returns {Promise<any>} */
export async function send(method, path, body) {
  const response = await request(method, path, body);
  return response.json().catch(throwOffline);
}

/**
 * Calls a route, by its name in `Api.Routes`. What is given fills the blanks of its path, and the
 * rest is the query, but for `body`.
 * @template {keyof Api.Routes} Route
 * @param {Route} route
 * @param {{} extends Api.Routes[Route]["given"] ? [Api.Routes[Route]["given"]?] : [Api.Routes[Route]["given"]]} given
 * @returns {Promise<Api.Routes[Route]["answer"]>}
 */
export function call(route, ...given) {
  const { body, ...values } = /** @type {Record<string, any>} */ (given[0] ?? {});
  const [method, template] = route.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name]));
  const query = Object.entries(values).filter(
    ([name, value]) => value != null && !template.includes(`{${name}}`),
  );
  return send(method, query.length ? `${path}?${new URLSearchParams(query)}` : path, body);
}

/** @param {string} path */
export const get = (path) => send("GET", path);

/** @param {string} path @param {unknown} body */
export const post = (path, body) => send("POST", path, body);

/** The link to one table. @param {string} id @returns {import("../table/feed.js").Connection} */
export const tableConnection = (id) => ({
  view: () => get(`/api/tables/${id}`),
  act: (action) => post(`/api/tables/${id}/actions`, action),
  listen(after, { opened, heard, closed }) {
    const address = `${location.origin.replace("http", "ws")}/api/tables/${id}/events`;
    const protocols = ["baccarat", `bearer.${token()}`];
    const socket = new WebSocket(`${address}?after=${after}&lang=${locale}`, protocols);
    socket.onopen = opened;
    socket.onmessage = ({ data }) => heard(JSON.parse(data));
    socket.onclose = closed;
    return () => {
      socket.onclose = socket.onmessage = null;
      socket.close();
    };
  },
});

/** This browser's bettor, who is made on the first visit. @returns {Promise<import("./types.js").Me>} */
export async function signIn() {
  try {
    if (token()) return await get("/api/me");
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
    remember("token", "");
  }
  const bettor = await post("/api/bettors", {});
  if (!token()) remember("token", bettor.token); // Another tab may have been quicker.
  return get("/api/me");
}

/** 128 random bits. Unlike `crypto.randomUUID`, this works over plain HTTP. */
export const randomId = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {Uint8Array} bytes */
export const toHex = (bytes) => Array.from(bytes, (b) => b.toString(16).padStart(2, "0")).join("");

/** For `catch`, where a refusal leaves nothing to do. A bug is still thrown. @param {unknown} error */
export function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}
