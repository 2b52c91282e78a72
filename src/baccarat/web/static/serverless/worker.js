/** The worker that runs the Python application. `web/in_browser.py` is the other side of it. */

import { keepFolder } from "./kept-files.js";
import { startPython } from "./python.js";

const FOLDER = "/house";

/**
 * @typedef {{kind: "fetch", method: string, address: string, headers: string[][], body: Uint8Array}
 *   | {kind: "lab", task: string, language: string, body: Uint8Array}
 *   | {kind: "listen", address: string, protocols: string[]}
 *   | {kind: "backup", token: string, language: string}
 *   | {kind: "restore", body: Uint8Array, language: string}
 *   | {kind: "close"}} Order
 * @typedef {{kind: "answer", status: number, body: Uint8Array<ArrayBuffer>}
 *   | {kind: "progress", done: number, total: number}
 *   | {kind: "open" | "message" | "close", text?: string}} Reply
 * @typedef {"storage" | "engine"} Failure
 * @typedef {(Reply & {id: number}) | {kind: "loading", share: number | null}
 *   | {kind: "failed", why: Failure}} Report
 */

/** @param {Report} report */
const post = (report) => postMessage(report);
/** With a name, this worker keeps a house in the store of that name. */
const store = self.name;
/** @type {() => Promise<unknown>} */
let save = async () => {};
/** @type {Map<number, () => void>} */
const closers = new Map();
/** @type {Promise<any> | undefined} */
let routes;

/** It never returns, as the page ends this worker. @param {Failure} why */
const failing = (why) => (/** @type {unknown} */ error) => {
  console.warn(String(error));
  post({ kind: "failed", why });
  return /** @type {Promise<never>} */ (new Promise(() => {}));
};

const starting = startPython((share) => post({ kind: "loading", share }));

async function startRoutes() {
  const python = await starting;
  if (store) save = await keepFolder(python.FS, FOLDER, store).catch(failing("storage"));
  const engine = python.pyimport("baccarat.web.in_browser").Engine(store ? FOLDER : "");
  await engine.start();
  post({ kind: "loading", share: null });
  return engine;
}

/** Nobody hears of anything until it is stored. Reports keep their order. @param {Report} report */
const postOnceStored = (report) => save().then(() => post(report), failing("storage"));

/** @param {number} id @param {any} answer A Python pair of a status and bytes. */
function reply(id, answer) {
  const [status, body] = answer.toJs();
  answer.destroy();
  return postOnceStored({ id, kind: "answer", status, body });
}

/** @param {Order & {id: number}} order */
async function obey(order) {
  const [python, { id }] = [await starting, order];
  if (order.kind === "lab") {
    const { answer_task: answer } = python.pyimport("baccarat.web.lab.tasks");
    post({ kind: "loading", share: null });
    const progress = (/** @type {number} */ done, /** @type {number} */ total) =>
      post({ id, kind: "progress", done, total });
    const body = new TextDecoder().decode(order.body);
    return reply(id, answer.callKwargs(order.task, body, order.language, { workers: 1, progress }));
  }
  routes ??= startRoutes();
  const engine = await routes;
  if (order.kind === "fetch")
    return reply(id, await engine.fetch(order.method, order.address, order.headers, order.body));
  if (order.kind === "backup") return reply(id, engine.backup(order.token, order.language));
  if (order.kind === "restore") return reply(id, await engine.restore(order.body, order.language));
  if (order.kind === "listen") {
    /** @param {"open" | "message" | "close"} kind @param {string} [text] */
    const tell = (kind, text) => void postOnceStored({ id, kind, text });
    return closers.set(id, engine.listen(order.address, order.protocols, tell));
  }
  closers.get(id)?.();
  return closers.delete(id);
}

addEventListener("message", ({ data }) => obey(data).catch(failing("engine")));
