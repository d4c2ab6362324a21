// A unit on its node, or a shield along its line.

import { inspection } from "../../lib/card.js";
import { emoji, fill, h, set } from "../../lib/dom.js";
import { explain } from "../../lib/tooltip.js";
import { keyOf, placement } from "./places.js";

const SIZE = 0.86;

export class Piece {
  #spoken = h("span.spoken");
  #hp = h("b.mf-hp");
  #charge = h("span.mf-charge");

  /**
   * @param {Api<"ManaFieldsPiece">} drawn
   * @param {import("./places.js").Tableau} tableau
   */
  constructor(drawn, { cards, sides }) {
    const { spot, kind, owner } = drawn;
    const face = /** @type {Face} */ (cards[kind]);
    this.drawn = drawn;
    this.name = `${face.portrait.name} ${keyOf(spot)} (${sides[owner]?.name})`;
    this.element = h(
      "button.mf-piece",
      { type: "button", "data-spot": spot, "data-kind": kind, "data-seat": owner },
      this.#spoken,
      h("span.mf-token", { "aria-hidden": "true" }, emoji(face.portrait.emoji), this.#hp, this.#charge),
    );
    explain(this.element, () => inspection(face, [`${this.name}: ${this.#condition()}`]));
    this.update({});
  }

  /** @param {Partial<Api<"ManaFieldsPiece">>} changes */
  update(changes) {
    this.drawn = { ...this.drawn, ...changes };
    const { kind, line, column, width, hp, max_hp, charge, full_charge } = this.drawn;
    const isShield = kind === "shield";
    const size = isShield ? { wide: width, tall: 0.3 } : { wide: width - 2 + SIZE, tall: SIZE };
    set(this.element, placement({ across: column + width / 2, up: line, ...size }));
    set(this.element, { "data-hurt": hp < max_hp });
    this.#spoken.textContent = `${this.name}: ${this.#condition()}`;
    this.#hp.textContent = String(hp);
    const pips = Array.from({ length: full_charge }, (_, pip) => h("i", { "data-on": pip < charge }));
    fill(this.#charge, isShield ? `+${charge}` : pips);
  }

  #condition() {
    const { kind, hp, max_hp, charge, full_charge } = this.drawn;
    const turns = full_charge - charge;
    const attack = `attacks ${turns > 1 ? `in ${turns} turns` : "as its owner's turn ends"}`;
    return `${hp} of ${max_hp} HP, ${kind === "shield" ? `${charge} charge of its own` : attack}.`;
  }
}
