// The clock of whatever is being played out. It can be sped up, skipped or left behind.

import { pref, prefersStillness } from "./prefs.js";
import { sound } from "./sound.js";

/** @type {Record<string, number>} */
const SLOWNESS = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };

export class Playback {
  #skipping = new AbortController();
  #abandoning = new AbortController();

  begin() {
    this.#skipping = new AbortController();
    this.#abandoning = new AbortController();
  }

  /** Jump to the next thing that waits for the player. */
  skip() {
    this.#skipping.abort();
  }

  /** After something that the player has dismissed, the rest is worth watching again. */
  resume() {
    if (!this.abandoned.aborted) this.#skipping = new AbortController();
  }

  /** The game has moved on elsewhere, so not even a dialog should wait. */
  abandon() {
    this.#abandoning.abort();
    this.skip();
  }

  get abandoned() {
    return this.#abandoning.signal;
  }

  get isInstant() {
    return !this.scaled(1);
  }

  /** @param {number} ms At the normal pace. */
  scaled(ms) {
    return this.#skipping.signal.aborted || document.hidden ? 0 : ms * (SLOWNESS[pref("pace")] ?? 1);
  }

  /**
   * @param {number} ms
   * @returns {Promise<void>}
   */
  async wait(ms) {
    if (this.isInstant) return;
    const { signal } = this.#skipping;
    await new Promise((resolve) => {
      const timer = setTimeout(done, this.scaled(ms));
      function done() {
        clearTimeout(timer);
        signal.removeEventListener("abort", done);
        resolve(undefined);
      }
      signal.addEventListener("abort", done);
    });
  }

  /**
   * For a player who prefers stillness it takes as long, but only fades.
   * @param {Element | null | undefined} element
   * @param {Keyframe[]} frames
   * @param {number} ms
   */
  async animate(element, frames, ms, easing = "ease-out") {
    if (!element || this.isInstant) return;
    const fades = frames.map(({ opacity = 1, offset = null }) => ({ opacity, offset }));
    const timing = { duration: this.scaled(ms), easing, fill: /** @type {const} */ ("forwards") };
    const animation = element.animate(prefersStillness() ? fades : frames, timing);
    await this.wait(ms);
    animation.cancel();
  }

  /** @param {Parameters<typeof sound>} what */
  sound(...what) {
    if (!this.isInstant) sound(...what);
  }
}
