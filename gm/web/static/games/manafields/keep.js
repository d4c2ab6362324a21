// One side: its wall at the end of the field, and its camp with the crest and the mana.

import { emoji, fill, h, set } from "../../lib/dom.js";
import { explain } from "../../lib/tooltip.js";
import { openCrest } from "./book.js";
import { COLOURS, gemIcon } from "./places.js";

export class Keep {
  #owner = h("span.spoken");
  #hp = h("b");
  #immunity = h("span.mf-immunity");
  #who = h("span.mf-who");
  #purses = COLOURS.map((colour) => h("span.mf-purse", { role: "img", "data-colour": colour }));
  crest = h("button.mf-crest", { type: "button" });
  /** @type {number[]} */
  #mana = [];
  #limits = { max_hp: 1, mana_cap: 1 };

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    this.wall = h(
      "button.mf-wall",
      { type: "button", "data-spot": `keep:${seat}`, "data-seat": seat },
      h("span.mf-health"),
      this.#owner,
      h("span.mf-plaque", emoji("🏰"), this.#hp, h("span.spoken", "HP,")),
      this.#immunity,
    );
    this.camp = h(
      "div.mf-camp",
      { "data-seat": seat },
      this.crest,
      this.#who,
      h("span.mf-purses", this.#purses),
    );
  }

  /** @param {import("./places.js").Tableau} tableau */
  show(tableau) {
    const side = /** @type {Api<"ManaFieldsSide">} */ (tableau.sides[this.seat]);
    const race = side.race ?? "";
    const people = tableau.cards[race]?.portrait.name;
    this.#limits = tableau;
    this.#owner.textContent = `Keep: ${side.name},`;
    fill(this.crest, emoji(side.emoji), gemIcon(race));
    this.crest.ariaLabel = `Crest: ${side.name}, ${people}`;
    this.crest.onclick = () => openCrest(tableau, side);
    fill(this.#who, h("b", side.name), h("small", people, side.level && ` · level ${side.level}`));
    fill(this.#immunity, "ignores", gemIcon(race), h("span.spoken", race));
    explain(
      this.wall,
      `A keep falls at 0 HP. This one ignores the ${race} part of a blow, and resists the rest.`,
    );
    this.setHealth(side.hp);
    this.setMana(side.mana);
  }

  /** @param {number} hp */
  setHealth(hp) {
    const share = Math.min(1, hp / this.#limits.max_hp);
    this.#hp.textContent = String(hp);
    set(this.wall, { "--share": share, "data-low": share <= 0.25 });
  }

  /** @param {number[]} mana */
  setMana(mana) {
    const cap = this.#limits.mana_cap;
    this.#mana = mana;
    this.#purses.forEach((purse, index) => {
      const [held = 0, colour = ""] = [mana[index], COLOURS[index]];
      fill(purse, gemIcon(colour), h("b", held));
      set(purse, {
        "--share": Math.min(1, held / cap),
        "data-full": held >= cap,
        "aria-label": `${held} ${colour} mana`,
      });
      explain(purse, `${held} ${colour} mana. Matches stop paying at ${cap}.`);
    });
  }

  /** @param {number[]} gains Or losses. */
  addMana(gains) {
    this.setMana(this.#mana.map((held, colour) => held + (gains[colour] ?? 0)));
  }

  /** @param {string} colour */
  purseOf(colour) {
    return this.#purses[COLOURS.indexOf(colour)] ?? this.crest;
  }
}
