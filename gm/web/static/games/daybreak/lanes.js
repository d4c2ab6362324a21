// The three lanes, each under its own sky, with both sides' Lords and creatures.

import { Arrows } from "../../lib/arrows.js";
import { emoji, fill, h } from "../../lib/dom.js";
import { fitTiles } from "../../lib/tiles.js";
import { AGE_NAMES, AGES } from "./ages.js";
import { Piece, Throne } from "./pieces.js";

/** @typedef {"near" | "far"} Camp */

const CAMPS = /** @type {const} */ (["far", "near"]);
const TILE = { tallness: 1.28, most: innerWidth < 760 ? 78 : 98 };

/** @param {Camp} camp */
const rank = (camp) =>
  fitTiles(h(`div.rank.${camp}`, { "--tallness": TILE.tallness, "--tile": "56px" }), TILE);

export class Lanes {
  /** @type {Map<string, Piece | Throne>} */
  things = new Map();
  #rows = { far: AGES.map(() => rank("far")), near: AGES.map(() => rank("near")) };
  #seats = { far: AGES.map(() => h("div.seat.far")), near: AGES.map(() => h("div.seat.near")) };
  element = h(
    "div.lanes",
    { "data-drop": true },
    AGES.map((age, lane) => this.#lane(age, lane)),
  );
  arrows = new Arrows(this.element);

  /** @param {Api<"DaybreakTableau">} tableau */
  show(tableau) {
    const isSeated = tableau.hands.length > 0;
    this.things.clear();
    for (const camp of CAMPS) {
      const isOwn = isSeated && camp === "near";
      tableau[camp].ages.forEach(({ lord, pieces }, lane) => {
        const throne = new Throne(lord, isOwn ? `spell:${AGES[lane]}` : null);
        this.things.set(lord.spot, throne);
        this.#seats[camp][lane]?.replaceChildren(throne.element);
        fill(this.row(camp, lane));
        for (const piece of pieces) this.add(new Piece(piece, isOwn), camp, lane);
      });
    }
    this.arrows.draw([...this.things.values()].flatMap((thing) => this.#arrowFrom(thing)));
  }

  /**
   * @param {Piece} piece
   * @param {Camp} camp
   * @param {number} lane
   */
  add(piece, camp, lane) {
    this.remove(piece.piece.spot);
    this.things.set(piece.piece.spot, piece);
    this.row(camp, lane).append(piece.element);
  }

  /** @param {string} spot */
  remove(spot) {
    this.things.get(spot)?.element.remove();
    this.things.delete(spot);
  }

  /**
   * @param {Camp} camp
   * @param {number} lane
   */
  row(camp, lane) {
    return /** @type {HTMLElement} */ (this.#rows[camp][lane]);
  }

  /**
   * Where a blow lands.
   * @param {string} spot
   */
  elementAt(spot) {
    const thing = this.things.get(spot);
    return thing instanceof Throne ? thing.bust : thing?.element;
  }

  /**
   * An attacker that is blocked has no arrow, since it will not reach the Lord.
   * @param {Piece | Throne} thing
   */
  #arrowFrom(thing) {
    if (!(thing instanceof Piece)) return [];
    const { spot, foe, status } = thing.piece;
    const isBlocked = [...this.things.values()].some(
      (each) => each instanceof Piece && each.piece.foe === spot,
    );
    const to = this.elementAt(foe);
    return to && !isBlocked ? [{ from: thing.element, to, kind: status }] : [];
  }

  /**
   * @param {string} age
   * @param {number} lane
   */
  #lane(age, lane) {
    const name = AGE_NAMES[lane];
    return h(
      "section.lane",
      { "data-age": age, "aria-label": `${name} lane` },
      h("div.sky", h("i.sun"), h("i.hills"), h("i.hills.nearer")),
      this.#seats.far[lane],
      this.#rows.far[lane],
      h("p.horizon", h("span", name)),
      this.#rows.near[lane],
      this.#seats.near[lane],
      h("button.zone", { type: "button", "data-spot": `lane:${age}` }, h("b", `${name} lane`)),
      h("button.zone.assault", { type: "button", "data-spot": `lord:${age}` }, h("b", emoji("⚔️"), " Attack")),
    );
  }
}
