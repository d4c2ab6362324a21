// One side of the table: its summoner, its fortress, and its row of pieces.

import { figure } from "../../lib/card.js";
import { emoji, fill, h, set } from "../../lib/dom.js";
import { fitTiles } from "../../lib/tiles.js";
import { explain } from "../../lib/tooltip.js";
import { Piece } from "./piece.js";

export class Camp {
  /** @type {Map<string, Piece>} */
  pieces = new Map();
  #name = h("span.who");
  #hp = h("b");
  #loss = h("span.loss");
  #walls = h("span.walls");
  /** @type {[defense: number, income: number][]} */
  #steps = [];
  hp = 0;

  /**
   * @param {"mine" | "theirs"} side
   * @param {() => void} inspect
   */
  constructor(side, inspect) {
    const whose = side === "mine" ? "Your" : "Their";
    this.portrait = h("button.portrait.choosable", { type: "button", onclick: inspect });
    this.portrait.ariaLabel = side === "mine" ? "Your deck" : "About your rival";
    const bar = h(
      "span.health",
      h("span.left"),
      h("span.threatened"),
      h("span.reading", emoji("🏰"), this.#hp, this.#loss),
    );
    this.fortress = h("div.fortress", { "data-spot": `fortress:${side}` }, bar, this.#walls);
    explain(bar, () =>
      h("p.gloss", `${whose} fortress has ${this.hp} HP. Whoever's falls to 0 loses the match.`),
    );
    this.element = h(`div.camp.${side}`, this.portrait, this.#name, this.fortress);
    this.row = h(`div.row.${side}`, { role: "group", "aria-label": `${whose} side of the field` });
    fitTiles(this.row, { tallness: 1.36, most: 128 });
  }

  /** @param {Api<"ArenaCamp">} camp */
  show(camp) {
    this.#steps = camp.walls;
    fill(this.portrait, emoji(camp.emoji));
    fill(this.#name, h("b", camp.name), h("small", camp.theme));
    this.setHp(camp.hp);
    this.pieces.clear();
    fill(this.row);
    for (const piece of camp.pieces) this.add(piece);
  }

  /** @param {Api<"ArenaPiece">} data */
  add(data) {
    const piece = new Piece(data);
    this.pieces.set(data.spot, piece);
    this.row.insertBefore(piece.element, data.due === null ? this.row.querySelector("[data-due]") : null);
    return piece;
  }

  /** @param {number} hp */
  setHp(hp) {
    const [defense, income] = this.#steps[hp] ?? [0, 0];
    this.hp = hp;
    this.#hp.textContent = `${hp} HP`;
    const earning = h("span.income", { role: "img", "aria-label": `Income ${income}` }, `+${income}`);
    fill(
      this.#walls,
      explain(
        figure("DEF", defense),
        `Defense ${defense}, taken from every attack on the fortress. It rises as the fortress falls.`,
      ),
      explain(
        earning,
        `Income: ${income} mana a turn. It rises at each notch of the bar, so whoever trails can hit back.`,
      ),
    );
    this.foretell(hp);
  }

  /** @param {number} hp What the battle would leave. */
  foretell(hp) {
    const most = this.#steps.length - 1;
    this.#loss.textContent = hp === this.hp ? "" : `→ ${hp}`;
    set(this.fortress, { "--now": this.hp / most, "--then": Math.min(hp, this.hp) / most });
  }
}
