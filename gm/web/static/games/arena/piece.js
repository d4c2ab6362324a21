// A unit or a building on the field.

import { art } from "../../lib/art.js";
import { figure, inspection } from "../../lib/card.js";
import { emoji, fill, h } from "../../lib/dom.js";
import { explain } from "../../lib/tooltip.js";

/** @type {Record<string, string>} */
const STATES = {
  stunned: "💫",
  poisoned: "🤢",
  gear: "🧤",
  guard: "🛡️",
  shield: "🫧",
  siege: "🪜",
  hunter: "🎯",
  pierce: "🗡️",
  slayer: "🪓",
  armor: "🪖",
  double_strike: "⚔️",
  trample: "🦶",
  cleave: "🌙",
  lifesteal: "🩸",
  thorns: "🌵",
  poison: "🐍",
  regenerate: "🌱",
  stealth: "🌫️",
  flying: "🪶",
  passive: "💤",
  aura: "🚩",
  trigger: "⚡",
};
const MOST_STATES = 3;

export class Piece {
  #figures = h("span.figures");
  #omens = h("span.omens");
  /** @type {string[]} */
  #foretold = [];

  /** @param {Api<"ArenaPiece">} piece */
  constructor(piece) {
    const { face, spot, states, due } = piece;
    this.piece = piece;
    this.values = new Map(face.figures);
    const icons = states.flatMap((state) => STATES[state] ?? []).slice(0, MOST_STATES);
    this.element = h(
      "button.piece",
      { type: "button", "data-spot": spot, "data-shape": face.shape, "data-element": face.element },
      { "data-guard": states.includes("guard"), "data-due": due !== null },
      art(face.portrait),
      h("span.spoken", piece.mine ? "Your" : "Their"),
      h("span.name", face.portrait.name),
      h(
        "span.states",
        icons.map((icon) => emoji(icon)),
      ),
      this.#figures,
      this.#omens,
    );
    explain(this.element, () =>
      inspection({ ...face, figures: [...this.values] }, [
        ...this.#foretold,
        `In the log and in typed moves, it is ${spot.split(":")[1]}.`,
      ]),
    );
    this.change([]);
  }

  /** @param {[string, number][]} figures */
  change(figures) {
    const { printed, due } = this.piece;
    for (const [label, value] of figures) this.values.set(label, value);
    const all = [...this.values].map(([label, value], place) => ({ label, value, usual: printed[place] }));
    // Speed shows as the order of attack, and a Defense of 0 is no news.
    const shown = all.filter(({ label, value }) => label !== "SPD" && (label !== "DEF" || value));
    const badges = shown.map(({ label, value, usual }) => figure(label, value, usual));
    fill(this.#figures, badges, due !== null && h("span.due", `Turn ${due}`));
  }

  /**
   * @param {{order: number, target: string, health: number | undefined} | null} forecast `order` is 0 if it does not attack.
   */
  foretell(forecast) {
    const { order = 0, target = "", health } = forecast ?? {};
    const loss = health === undefined ? 0 : (this.values.get("HP") ?? 0) - health;
    const turn = order ? `Order: it is number ${order} to attack, and goes for ${target}.` : "";
    const fate =
      health === 0 ? "Forecast: it would fall." : loss > 0 ? `Forecast: it would lose ${loss} Health.` : "";
    this.#foretold = [turn, fate].filter(Boolean);
    fill(
      this.#omens,
      turn && explain(h("span.order", order), turn),
      fate && explain(h("span.fate", health ? `−${loss}` : emoji("💀")), fate),
    );
    this.element.ariaDescription = [this.piece.face.rules, ...this.#foretold].join(" ");
  }
}
