/**
 * Keeps the page in step with one table, across lost connections and restarts.
 *
 * Events are played one at a time. A view is shown only once every event that it reflects has
 * been played, so no balance, road or stake can give away a card that is still face down.
 */

import { isTemporary, Refusal, randomId } from "../lib/api.js";

/** @typedef {Api.TableView} View */
/** @typedef {Api.TableEvent} TableEvent */
/**
 * @typedef {object} Listener
 * @property {(view: View) => void} show
 * @property {(event: TableEvent) => Promise<void> | void} play A promise, if it takes time.
 * @property {(connected: boolean) => void} connection
 * @property {(refusal: Refusal) => void} lost The table, or the bettor, no longer exists.
 *
 * @typedef {object} Connection
 * @property {() => Promise<View>} view
 * @property {(action: Api.ActionRequest) => Promise<View>} act
 * @property {(after: number, on: {opened: () => void, heard: (event: TableEvent) => void, closed: () => void}) => () => void} listen
 *   Follows the events after that one. Returns a function that hangs up, without calling `closed`.
 */

const RETRY_MILLISECONDS = [200, 500, 1000, 2000];
const SILENCE_MILLISECONDS = 4000;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Feed {
  /** @type {TableEvent[]} */
  #queue = [];
  /** @type {View | null} */
  #held = null;
  /** @type {{event: number, resolve: (value?: unknown) => void}[]} */
  #waiting = [];
  /** Null while there is no connection. @type {(() => void) | null} */
  #hangUp = null;
  /** @type {Promise<unknown>} */
  #actions = Promise.resolve();
  #draining = false;
  #played = 0;
  #lastScene = 0;
  #failures = 0;
  #timer = 0;
  /** When each view arrived, since its clock runs on while it is held. @type {WeakMap<View, number>} */
  #arrivals = new WeakMap();

  /** Whether cards or chips are moving. */
  dealing = false;

  /**
   * @param {View} view @param {Listener} listener @param {Connection} connection
   * @param {{skip: () => void, resume: () => void}} pace
   */
  constructor(view, listener, connection, pace) {
    this.view = view;
    this.listener = listener;
    this.connection = connection;
    this.pace = pace;
  }

  start() {
    this.#listen(this.view);
  }

  /**
   * Act, after any earlier action. Resolves when the outcome is on show.
   * @param {import("./felt.js").Action} action @param {import("./felt.js").Fields} [fields]
   */
  async act(action, fields) {
    const sent = this.#actions.then(() =>
      this.#send({ request_id: randomId(), action, ...fields }),
    );
    this.#actions = sent.catch(() => {});
    const view = await sent;
    this.#offer(view);
    if (this.view.last_event >= view.last_event) return;
    await new Promise((resolve) => this.#waiting.push({ event: view.last_event, resolve }));
  }

  async refresh() {
    try {
      this.#offer(await this.connection.view());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.reconnect();
    }
  }

  /** A retry keeps its request_id, so it cannot bet twice. @param {Api.ActionRequest} body @returns {Promise<View>} */
  async #send(body) {
    for (const delay of RETRY_MILLISECONDS) {
      try {
        return await this.connection.act(body);
      } catch (error) {
        if (!isTemporary(error)) throw error;
        await sleep(delay);
      }
    }
    return this.connection.act(body);
  }

  /** Show a view as it is, and follow the events after it. @param {View} view */
  #listen(view) {
    this.#played = view.last_event;
    this.#held = null;
    this.#show(view);
    this.#hangUp = this.connection.listen(this.#played, {
      opened: () => this.listener.connection(true),
      heard: (event) => this.#receive(event),
      closed: () => this.reconnect(),
    });
  }

  async reconnect() {
    if (!this.#hangUp) return;
    this.#hangUp();
    this.#hangUp = null;
    this.listener.connection(false);
    for (;;) {
      await sleep(RETRY_MILLISECONDS[Math.min(this.#failures++, RETRY_MILLISECONDS.length - 1)]);
      try {
        const view = await this.connection.view();
        if (!this.#draining) return this.#listen(view);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!isTemporary(error)) return this.listener.lost(error);
      }
    }
  }

  /** @param {TableEvent} event */
  #receive(event) {
    this.#failures = 0;
    this.#queue.push(event);
    if (this.behind) this.pace.skip();
    if (!this.#draining) this.#drain();
  }

  /** Whether the table has dealt a whole coup more than the one on show. */
  get behind() {
    return this.#queue.filter((event) => event.kind === "coup").length > 1;
  }

  async #drain() {
    this.#draining = true;
    while (this.#queue.length) {
      const [event] = this.#queue;
      if (!this.behind && (event.kind === "coup" || !this.dealing)) this.pace.resume();
      await this.#play(event);
      this.#queue.shift();
      this.#played = event.number;
      if (this.#held?.last_event === this.#played) this.#show(this.#held);
    }
    this.#draining = false;
    if (this.#held) this.#offer(this.#held);
    if (this.view.last_event < this.#played) this.#schedule(() => this.refresh(), 20);
  }

  /** @param {TableEvent} event */
  async #play(event) {
    try {
      const scene = this.listener.play(event);
      if (!scene) return;
      this.dealing = true;
      this.#lastScene = event.number;
      await scene;
    } catch (error) {
      // The next view puts the felt right, whatever went wrong with the animation.
      if (!(error instanceof Refusal)) reportError(error);
    }
  }

  /** @param {View} view */
  #offer(view) {
    const { last_event: event } = view;
    if (!this.#arrivals.has(view)) this.#arrivals.set(view, performance.now());
    if (event < Math.max(this.#lastScene, this.view.last_event)) return;
    if (event <= this.#played && !this.#draining) {
      this.#show(view);
      if (event < this.#played) this.#schedule(() => this.refresh(), 20);
      return;
    }
    if (event >= (this.#held?.last_event ?? 0)) this.#held = view;
    // If its events never come, the connection has died without saying so.
    this.#schedule(() => this.#draining || this.reconnect(), SILENCE_MILLISECONDS);
  }

  /** @param {View} view */
  #show(view) {
    clearTimeout(this.#timer);
    if (this.#held && this.#held.last_event <= view.last_event) this.#held = null;
    const waited = performance.now() - (this.#arrivals.get(view) ?? performance.now());
    if (view.seconds_left) view.seconds_left = Math.max(0, view.seconds_left - waited / 1000);
    this.view = view;
    this.dealing = false;
    this.listener.show(view);
    for (const { event, resolve } of this.#waiting) if (event <= view.last_event) resolve();
    this.#waiting = this.#waiting.filter(({ event }) => event > view.last_event);
  }

  /** @param {() => unknown} work @param {number} milliseconds */
  #schedule(work, milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, milliseconds);
  }
}
