// A card of any game, in its frame. Its width is the CSS variable `--card`.

import { art } from "./art.js";
import { h, set } from "./dom.js";
import { capital } from "./fields.js";
import { explain } from "./tooltip.js";

/** @type {Record<string, [name: string, meaning: string]>} */
let figureMeanings = {};

/**
 * Each board says what its game's figures mean, whenever it is laid: the last game's meant other things.
 * @param {typeof figureMeanings} meanings By the label that the server gives each.
 */
export function defineFigures(meanings) {
  figureMeanings = meanings;
}

/**
 * A number in the shape of its kind. One that differs from `usual` is marked, up or down.
 * @param {string} label
 * @param {number | string} value
 * @param {number} [usual]
 */
export function figure(label, value, usual) {
  const [name, meaning] = figureMeanings[label] ?? [label, ""];
  const trend = usual === undefined || usual === value ? null : Number(value) > usual ? "up" : "down";
  const element = h("span.figure", { "data-figure": label, "data-trend": trend }, value);
  set(element, { role: "img", "aria-label": `${name} ${value}` });
  return explain(element, `${name} ${value}${trend ? `, ${trend} from ${usual}` : ""}. ${meaning}`);
}

/**
 * @param {Face} face
 * @param {Face | null} [before] What it is an upgrade of. The figures that differ are marked.
 */
export function card(face, before) {
  const { portrait, rules, flavor } = face;
  const length = rules.length + flavor.length;
  const looks = {
    "data-shape": face.shape,
    "data-element": face.element,
    "data-rarity": face.rarity,
    "data-name": portrait.name.length + face.honours.length > 20 ? "long" : null,
    "data-text": rules.length > 170 ? "crowded" : length > 150 ? "long" : length > 95 ? "middling" : null,
  };
  return h(
    "span.card",
    looks,
    face.cost &&
      explain(
        h("span.cost", { role: "img", "aria-label": `Costs ${face.cost}` }, face.cost),
        `It costs ${face.cost}.`,
      ),
    h("span.card-name", h("span", portrait.name, face.honours && h("i", ` ${face.honours}`))),
    art(portrait, face.copies),
    face.copies > 1 && h("span.copies", `×${face.copies}`),
    h(
      "span.card-kind",
      h("span", face.kind),
      face.rarity && h("span.rarity", { role: "img", "aria-label": face.rarity }),
    ),
    h("span.card-text", rules && h("span.rules", marked(face)), flavor && h("i.flavor", flavor)),
    h(
      "span.figures",
      face.figures.map(([label, value], place) => figure(label, value, before?.figures[place]?.[1])),
    ),
  );
}

/**
 * Its rules, with each keyword in bold and ready to explain itself.
 * @param {Face} face
 */
function marked({ rules, notes }) {
  const meanings = new Map(notes.map((note) => [note.split(":")[0] ?? "", note]));
  const keywords = [...meanings.keys()].map((word) => word.replace(/[^\p{L} ]/gu, ".")).join("|");
  if (!keywords) return rules;
  return rules.split(new RegExp(`\\b(${keywords})\\b`, "u")).map((part) => {
    const meaning = meanings.get(part);
    return meaning ? explain(h("b", part), meaning) : part;
  });
}

/**
 * @param {string} note "Word: meaning"
 */
export function gloss(note) {
  const [word, ...meaning] = note.split(": ");
  return h("p.gloss", meaning.length ? [h("b", `${word}:`), " ", meaning.join(": ")] : note);
}

/**
 * The card at a size to read, beside what its words mean.
 * @param {Face} face
 * @param {string[]} more
 */
export function inspection(face, more = []) {
  const figures = face.figures
    .map(([label, value]) => `${figureMeanings[label]?.[0] ?? label} ${value}`)
    .join(" · ");
  const notes = [...more, ...face.notes, [capital(face.rarity), figures].filter(Boolean).join(" · ")].filter(
    Boolean,
  );
  return h("div.inspection", card(face), notes.length > 0 && h("div.glosses", notes.map(gloss)));
}

/**
 * Makes an element explain the card that it plays, and why it cannot be played now.
 * @param {HTMLElement} element
 * @param {Face} face
 * @param {string} obstacle
 */
export function playable(element, face, obstacle) {
  set(element, { "data-why": obstacle || null, "aria-description": obstacle });
  return explain(element, () => inspection(face, obstacle ? [`Not now: ${obstacle}`] : []));
}

/**
 * A card that grows when it is hovered or held.
 * @param {Face} face
 * @param {Face | null} [before]
 */
export function readableCard(face, before) {
  return explain(h("div", card(face, before)), () => inspection(face));
}

/** @param {Face[]} faces */
export function cardGrid(faces) {
  const cards = faces.map((face) => explain(h("li", { tabindex: 0 }, card(face)), () => inspection(face)));
  return h("ul.card-grid", cards);
}
