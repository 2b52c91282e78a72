/** The page's side of a worker that runs Python. It is started when it is first needed. */

/** @import { Failure, Order, Reply, Report } from "./worker.js" */
/** @typedef {Failure | "other_tab" | "stopped"} Trouble */
/** @typedef {Reply | {kind: "failed", why: Trouble}} Heard */

const HANDOVER_MILLISECONDS = 1500; // The page before this one may still be closing.

/** It has the event "loading" whenever `loaded` changes: a share, or null when it is not loading. */
export class Engine extends EventTarget {
  /** @type {Promise<Worker | Trouble> | null} */
  #worker = null;
  /** @type {Map<number, (heard: Heard) => void>} */
  #listeners = new Map();
  #orders = 0;
  #unlock = () => {};
  /** @type {number | null} */
  loaded = null;

  /** With a `store`, it keeps a house there, which only one tab may have open. */
  constructor(store = "") {
    super();
    this.store = store;
  }

  /** Gives the order's number. @param {Order} order @param {(heard: Heard) => void} hear */
  send(order, hear) {
    const id = ++this.#orders;
    this.#listeners.set(id, hear);
    this.#worker ??= this.#start();
    const starting = this.#worker;
    starting.then((worker) => {
      if (worker instanceof Worker) worker.postMessage({ ...order, id });
      else if (starting === this.#worker) this.stop(worker);
    });
    return id;
  }

  /** @param {number} id */
  close(id) {
    this.#listeners.delete(id);
    this.#worker?.then((w) => w instanceof Worker && w.postMessage({ kind: "close", id }));
  }

  /** The next order starts it afresh, from what is stored. @param {Trouble} why */
  stop(why) {
    const listeners = [...this.#listeners.values()];
    this.#worker
      ?.then((worker) => worker instanceof Worker && worker.terminate())
      .then(this.#unlock);
    this.#worker = null;
    this.#listeners.clear();
    this.#showLoading(null);
    for (const hear of listeners) hear({ kind: "failed", why });
  }

  async #start() {
    const trouble = this.store && (await this.#lock());
    if (trouble) return trouble;
    this.#showLoading(0);
    const address = new URL("worker.js", import.meta.url);
    const worker = new Worker(address, { type: "module", name: this.store });
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = () => this.stop("engine");
    return worker;
  }

  /** @returns {Promise<Trouble | null>} */
  async #lock() {
    if (!navigator.locks) return "storage";
    const signal = AbortSignal.timeout(HANDOVER_MILLISECONDS);
    return new Promise((resolve) => {
      const hold = () =>
        new Promise((release) => {
          this.#unlock = () => release(null);
          resolve(null);
        });
      const refused = () => resolve(signal.aborted ? "other_tab" : "storage");
      navigator.locks.request(this.store, { signal }, hold).catch(refused);
    });
  }

  /** @param {number | null} share */
  #showLoading(share) {
    this.loaded = share;
    this.dispatchEvent(new Event("loading"));
  }

  /** @param {Report} report */
  #hear(report) {
    if (report.kind === "failed") return this.stop(report.why);
    if (report.kind === "loading") return this.#showLoading(report.share);
    const hear = this.#listeners.get(report.id);
    if (report.kind === "answer" || report.kind === "close") this.#listeners.delete(report.id);
    return hear?.(report);
  }
}
