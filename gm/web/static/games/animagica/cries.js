// An animal's cry: a writer's recording if there is one, and otherwise the browser's speech in its language.

import { api } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { present } from "../../lib/effects.js";
import { isAudible } from "../../lib/sound.js";

const BUBBLE_MS = 1500;

export class Cries {
  #recorded = api.sounds().catch(() => /** @type {string[]} */ ([]));
  /** @type {Map<string, Promise<string>>} */
  #addresses = new Map();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => {
      globalThis.speechSynthesis?.cancel();
      for (const address of this.#addresses.values()) address.then(URL.revokeObjectURL, () => {});
    });
  }

  /**
   * In a bubble, for whoever plays without sound.
   * @param {import("../../lib/playback.js").Playback} playback
   * @param {Element} over
   * @param {Api<"AnimagicaPiece">} piece
   */
  write(playback, over, { cry }) {
    if (cry) present(playback, over, h("span.animagica-cry", cry.words), BUBBLE_MS);
  }

  /** @param {Api<"AnimagicaPiece">} piece */
  async utter({ cry, token }) {
    if (!cry || !isAudible()) return;
    const recorded = await this.#recorded;
    const name = cry.recordings.find((each) => recorded.includes(each));
    if (name && (await this.#playRecording(name))) return;
    if (!globalThis.speechSynthesis) return;
    const utterance = new SpeechSynthesisUtterance(cry.words);
    // The small squeak, and the great rumble.
    Object.assign(utterance, { lang: cry.tag, pitch: 2.2 - 0.3 * token.tier, rate: 1.1 });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }

  /** @param {string} name */
  async #playRecording(name) {
    const address = this.#addresses.get(name) ?? api.file(`/sounds/${encodeURIComponent(name)}`);
    this.#addresses.set(name, address);
    try {
      await new Audio(await address).play();
      return true;
    } catch {
      return false; // a file that will not play is spoken instead
    }
  }
}
