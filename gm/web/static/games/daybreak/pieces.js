// What stands in a lane: creatures, and the Lords behind them.

import { art } from "../../lib/art.js";
import { figure, inspection } from "../../lib/card.js";
import { emoji, fill, h, set } from "../../lib/dom.js";
import { explain } from "../../lib/tooltip.js";

export const FULL_HEALTH = 10;
/** @type {Record<string, string>} */
const STATUS_SIGNS = { new: "⏳", fatigued: "💤", attacking: "⚔️", blocking: "🛡️" };

/**
 * A card too small for its words: its art, its name, and its trait in a word.
 * @param {Api<"DaybreakCard">} card
 * @param {Child[]} more
 */
export function token({ face, trait, sign }, ...more) {
  return h(
    "span.token",
    { "data-element": face.element, "data-shape": face.shape, "data-rarity": face.rarity },
    art(face.portrait),
    h("span.token-name", face.portrait.name),
    trait && h("span.trait", emoji(sign), h("span", trait)),
    more,
  );
}

export class Piece {
  #figures = h("span.figures");

  /**
   * @param {Api<"DaybreakPiece">} piece
   * @param {boolean} isOwn
   */
  constructor(piece, isOwn) {
    const { spot, card, status, doomed, obstacle } = piece;
    this.piece = piece;
    this.attack = piece.attack;
    const sign = doomed ? "💀" : STATUS_SIGNS[status];
    const state = [card.trait, status, doomed && "would die"].filter(Boolean).join(", ");
    this.element = h(
      "button.piece",
      { type: "button", "data-spot": spot, "data-status": status, "data-doomed": doomed },
      { "data-why": (isOwn && obstacle) || null },
      { "aria-description": `${card.face.portrait.name}, ${piece.attack}/${piece.defense}. ${state}` },
      token(card, this.#figures),
      sign && h("span.status-sign", emoji(sign)),
    );
    const fate = doomed ? "As things stand, it dies." : obstacle;
    const notes = [`#${spot.split(":")[1]}: ${piece.attack}/${piece.defense} now. ${fate}`];
    explain(this.element, () => inspection(card.face, notes));
    this.change(piece.attack, piece.defense);
  }

  /**
   * @param {number | null} attack
   * @param {number} defense
   */
  change(attack, defense) {
    const [printedAttack, printedDefense] = this.piece.card.face.figures.map(([, value]) => value);
    this.attack = attack ?? this.attack;
    fill(this.#figures, figure("ATK", this.attack, printedAttack), figure("DEF", defense, printedDefense));
  }
}

export class Throne {
  #health = h("b.health");

  /**
   * @param {Api<"DaybreakLord">} lord
   * @param {string | null} powerSpot Only the player's own can be picked.
   */
  constructor({ portrait, health, threat, power, obstacle }, powerSpot) {
    this.health = health;
    this.bust = h("span.bust", { role: "img" }, art(portrait), this.#health);
    this.element = h(
      "div.throne",
      { "--threat": threat / FULL_HEALTH },
      this.bust,
      threat > 0 && h("b.threat", { "data-lethal": threat >= health }, `−${threat}`),
      h("span.lord-name", portrait.name),
      power && health > 0 && powerButton(power, powerSpot, obstacle),
    );
    explain(this.bust, power ? () => inspection(power.face) : `${portrait.name}, a Lord.`);
    this.name = portrait.name;
    this.change(null, health);
  }

  /**
   * @param {number | null} _attack A Lord has none.
   * @param {number} health
   */
  change(_attack, health) {
    this.health = health;
    fill(this.#health, health || emoji("💀"));
    set(this.element, { "--health": health / FULL_HEALTH, "data-fallen": !health });
    this.bust.ariaLabel = `${this.name}, ${health ? `${health} health` : "fallen"}`;
  }
}

/**
 * @param {Api<"DaybreakCard">} power
 * @param {string | null} spot
 * @param {string} obstacle
 */
function powerButton({ face, trait, sign }, spot, obstacle) {
  const button = h(
    "button.power",
    { type: "button", "data-spot": spot, "data-why": obstacle || null, "aria-description": face.rules },
    h("span.emblem", emoji(sign), h("b.orb", { "data-age": face.element }, face.cost)),
    h("span.power-name", trait),
  );
  return explain(button, () => inspection(face));
}
