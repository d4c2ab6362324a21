// What the player should know beside the board: a wait, a clock, a lost connection, and how it ended.

import { emoji, fill, h } from "../../lib/dom.js";

export class Status {
  clock = h("span.clock", { role: "timer" });
  offline = h("span.offline", { role: "status" });
  element = h("div.status", { role: "status" });
  /** @type {number | null} */
  #endsAt = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticking = setInterval(() => this.#tick(), 500);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {boolean} isOnline */
  setOnline(isOnline) {
    this.offline.textContent = isOnline ? "" : "Reconnecting…";
  }

  /** @param {Update} update As soon as it arrives. */
  setClock({ seconds_left }) {
    this.#endsAt = seconds_left === null ? null : Date.now() + 1000 * seconds_left;
    this.#tick();
  }

  /** @param {Update} update */
  show({ waiting, progress }) {
    if (!waiting) return fill(this.element);
    const count = progress && (progress.thinking ? "thinking" : `${progress.done} of ${progress.count}`);
    const words = progress ? `${progress.title}: ${count}` : "The game master is preparing what comes next";
    const names = h(
      "p.names",
      progress?.names.map((name) => h("span", name)),
    );
    const box =
      this.element.firstElementChild ?? this.element.appendChild(h("div.waiting", emoji("🔮"), h("div")));
    fill(/** @type {Element} */ (box.lastElementChild), h("p", `${words}…`), names);
  }

  #tick() {
    const seconds =
      this.#endsAt === null ? Infinity : Math.max(0, Math.ceil((this.#endsAt - Date.now()) / 1000));
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.clock.textContent = seconds < 3600 ? `${time} left` : "";
  }
}
