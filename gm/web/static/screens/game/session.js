// One game's line to the server. It hands on each update once and in order, through reloads and restarts.

import { api, gamePath, Refused } from "../../lib/api.js";
import { events } from "../../lib/stream.js";

const RETRY_MS = [200, 500, 1000, 2000, 4000];

export class Session {
  #connection = new AbortController();
  #wantsWhole = false;
  #changes = new EventTarget();

  /**
   * @param {Update} first
   * @param {AbortSignal} signal
   * @param {{update: (update: Update) => void, story: (update: Update) => void,
   *   online: (isOnline: boolean) => void, ended: (why: string) => void}} on
   */
  constructor(first, signal, on) {
    this.latest = first;
    this.seat = first.seat;
    this.signal = signal;
    this.on = on;
    // A browser has six connections to a server, so a hidden tab gives its own back.
    document.addEventListener("visibilitychange", () => this.#reconnect(), { signal });
    addEventListener("online", () => this.#reconnect(), { signal });
    signal.addEventListener("abort", () => this.#connection.abort());
    this.#reconnect();
  }

  /**
   * @param {string} line
   * @param {Update} seen What the player was looking at.
   */
  async act(line, seen) {
    const update = await api.act(seen.save, { line, decision: seen.decision, seat: seen.seat });
    if (!update.reply) this.#take(update);
    return update;
  }

  async ready() {
    while (this.latest.waiting)
      await new Promise((resolve) => this.#changes.addEventListener("update", resolve, { once: true }));
    return this.latest;
  }

  /**
   * For people who share a screen.
   * @param {number} seat
   */
  moveTo(seat) {
    this.seat = seat;
    this.#wantsWhole = true;
    this.#reconnect();
  }

  /** @param {Update} update The answer to a move and the stream both bring it, in either order. */
  #take(update) {
    const { revision, seat } = this.latest;
    if (update.seat !== this.seat || update.revision < revision) return;
    if (update.revision === revision && update.seat === seat) this.on.story(update);
    else if (update.since !== null && update.since !== revision) this.#reconnect();
    else {
      this.latest = update;
      this.#wantsWhole = false;
      this.on.update(update);
      this.#changes.dispatchEvent(new Event("update"));
    }
  }

  async #reconnect() {
    this.#connection.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    for (let failures = 0; !(signal.aborted || this.signal.aborted || document.hidden); failures++) {
      try {
        for await (const update of events(this.#path(), signal)) {
          failures = 0;
          this.on.online(true);
          this.#take(/** @type {Update} */ (update));
        }
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if ([401, 404, 410].includes(error.status)) return this.on.ended(error.message);
      }
      if (failures && !signal.aborted) this.on.online(false);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[failures] ?? RETRY_MS.at(-1)));
    }
  }

  #path() {
    const query = new URLSearchParams(this.#wantsWhole ? {} : { since: String(this.latest.revision) });
    if (this.seat !== null) query.set("seat", String(this.seat));
    return `${gamePath(this.latest.save)}/updates?${query}`;
  }
}
