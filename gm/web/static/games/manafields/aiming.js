// Where a spell or a unit that has been picked up may go, and what it would do there.

import { emoji, fill, h } from "../../lib/dom.js";
import { keyOf, placement, total } from "./places.js";
import { signsOf } from "./preview.js";

/** @type {Record<string, string>} */
const ADVICE = {
  node: "Choose a lit corner.",
  cell: "Choose a lit gem.",
  row: "Choose a lit row.",
  line: "Choose a lit line.",
};

export class Aiming {
  /** @type {Choice[]} */
  #choices = [];
  /** @type {Choice | undefined} */
  #aimed;
  #targets = h("div");

  /** @param {import("./duel.js").Duel} duel */
  constructor(duel) {
    this.duel = duel;
    duel.field.overlay.append(this.#targets);
    // A dragging finger stays with what it first touched, so `pointerover` would not do.
    duel.element.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (this.#choices.length) this.#aimAt(document.elementFromPoint(clientX, clientY));
    });
    duel.element.addEventListener("focusin", () => this.#aimAt(document.activeElement));
  }

  /**
   * @param {string | null} source
   * @param {Choice[]} choices
   */
  show(source, choices) {
    const { duel } = this;
    [this.#choices, this.#aimed] = [choices, undefined];
    const unit = duel.field.pieces.get(source ?? "")?.drawn.kind;
    const key = unit ?? keyOf(source ?? "");
    const face = duel.tableau.cards[key];
    const onField = choices.filter((choice) => !/^(keep|piece):/.test(choice.target ?? ""));
    fill(
      this.#targets,
      onField.map((choice) => this.#target(choice, key, face)),
    );
    duel.element.toggleAttribute("data-aiming", choices.length > 0);
    const advice = ADVICE[choices[0]?.target?.split(":")[0] ?? ""] ?? "Choose a lit target.";
    const about = unit ? "Beside a charged wire, it taps it and attacks." : face?.rules;
    duel.prompt(face && [h("b", `${unit ? "Step" : face.portrait.name}. ${advice} `), about]);
  }

  /**
   * @param {Choice} choice
   * @param {string} key
   * @param {Face | undefined} face
   */
  #target(choice, key, face) {
    const spot = choice.target ?? "";
    const [kind] = spot.split(":");
    const preview = this.duel.previewOf(choice);
    const signs = h("span.mf-chip", { "aria-hidden": "true" });
    if (preview && kind === "row") fill(signs, total(preview.mana) > 0 && signsOf(preview));
    else if (preview?.damage) fill(signs, kind === "node" && emoji("💥"), preview.damage);
    else if (preview?.bombs) fill(signs, emoji("💣"));
    else if (preview?.ground.length) fill(signs, `+${preview.ground.length}`);
    return h(
      "button.mf-target.lit",
      placement(this.duel.field.boxOf(spot)),
      { type: "button", "data-spot": spot, "data-kind": kind, "data-for": key },
      h("span.spoken", `${keyOf(spot)}. ${preview?.words ?? ""}`),
      kind === "node" && h("span.mf-phantom", emoji(face?.portrait.emoji ?? "")),
      signs,
    );
  }

  /** @param {Element | null} under */
  #aimAt(under) {
    const spot = under?.closest(".lit")?.getAttribute("data-spot");
    const aimed = this.#choices.find((choice) => choice.target === spot);
    if (aimed !== this.#aimed) this.duel.foretell(aimed);
    this.#aimed = aimed;
  }
}
