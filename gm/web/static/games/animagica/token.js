// A card drawn small: an armed animal with its figures, or a spell.

import { art } from "../../lib/art.js";
import { figure, inspection } from "../../lib/card.js";
import { emoji, h } from "../../lib/dom.js";
import { capital } from "../../lib/fields.js";
import { explain } from "../../lib/tooltip.js";

/** @typedef {Api<"AnimagicaToken">} Token */

const KINDS = {
  melee: { weapon: "🗡️", word: "Melee" },
  shooter: { weapon: "🏹", word: "Shooter" },
  spellcaster: { weapon: "🪄", word: "Caster" },
  spell: { weapon: "", word: "spell" },
};
const ELEMENTS = { neutral: "⚪", earth: "🌿", water: "💧", fire: "🔥", wind: "🌪️" };

/** @param {Token["element"]} element */
export const signOf = (element) => ELEMENTS[element];

/** @param {Token} token */
export function kindOf({ element, kind }) {
  return `${capital(element)} ${KINDS[kind].word}`;
}

/** @param {{attack: number, health: number, defense: number}} now */
export function figuresOf(now, usual = now) {
  return [
    figure("ATK", now.attack, usual.attack),
    (now.defense > 0 || usual.defense > 0) && figure("DEF", now.defense),
    figure("HP", now.health),
  ];
}

/**
 * Its place decides, by the styles, whether it stands upright or lies wide.
 * @param {Token} token
 */
export function tokenFace(token) {
  const { name, look, prop, kind, element, condition, aim } = token;
  const { weapon } = KINDS[kind];
  const looks = {
    "data-element": element,
    "data-kind": kind,
    "data-condition": condition || null,
    "data-merged": token.is_merged,
  };
  return h(
    "span.token",
    looks,
    h(
      "span.likeness",
      art({ name, emoji: look }),
      weapon && h("span.weapon", emoji(weapon)),
      prop && h("span.prop", emoji(prop)),
    ),
    h("span.sign", emoji(signOf(element), kindOf(token))),
    h("span.wording", h("b.title", name), h("span.type", kindOf(token)), h("span.power", token.rules)),
    weapon && h("span.stats", figuresOf(token)),
    condition && h("span.condition", emoji(condition === "tired" ? "😮‍💨" : "💤", condition)),
    aim && h("span.aim", `➚ ${aim}`),
  );
}

/** @param {Token} token */
export function spoken(token) {
  const { name, attack, health, defense, condition, aim, rules } = token;
  const stats = token.kind !== "spell" && `${attack} Attack, ${health} Health, ${defense} Defense`;
  return [name, kindOf(token), stats, condition, aim && `aims at lane ${aim}`, rules]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {Api<"AnimagicaPiece">} piece
 * @param {Attributes} attributes
 * @param {string[]} notes
 */
export function pieceButton({ token, face, cry }, attributes, notes = []) {
  const element = h(
    "button.piece",
    { type: "button", "data-name": token.name, ...attributes },
    tokenFace(token),
  );
  const more = [
    ...notes,
    token.condition === "tired" &&
      "Tired: One more fall, and it must sit out a turn. A turn's rest cures it.",
    cry && `“${cry.words}”: ${cry.language}`,
  ].flatMap((note) => note || []);
  return explain(element, () => inspection(face, more));
}

/** @param {string} design */
export function cardBack(design) {
  return h("span.back", { "data-design": design }, emoji("🐾"));
}
