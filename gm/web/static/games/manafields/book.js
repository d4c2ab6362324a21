// The spells beside the field, and the cards that open from the book and from a crest.

import { card, cardGrid, gloss, playable } from "../../lib/card.js";
import { dialog } from "../../lib/dialog.js";
import { emoji, h } from "../../lib/dom.js";
import { explain } from "../../lib/tooltip.js";
import { amounts, chiefColour, total } from "./places.js";

/** @typedef {import("./places.js").Tableau} Tableau */

/**
 * Each fills with its colour as its price is gathered.
 * @param {Tableau} tableau
 * @param {number[]} mana
 */
export function spellButtons({ book, cards }, mana) {
  return book.map(({ key, price, obstacle }) => {
    const face = /** @type {Face} */ (cards[key]);
    const due = total(price);
    const gathered = total(price.map((part, colour) => Math.min(part, mana[colour] ?? 0)));
    const element = h(
      "button.mf-spell",
      { type: "button", "data-spot": `spell:${key}` },
      { "data-colour": due > 0 && chiefColour(price), "--share": due ? gathered / due : 0 },
      emoji(face.portrait.emoji),
      h("span.spoken", `${face.portrait.name}: ${face.kind}`),
      h("span.mf-spell-name", { "aria-hidden": "true" }, h("b", face.portrait.name), h("small", key)),
      h("span.mf-price", { "aria-hidden": "true" }, due ? amounts(price) : "free"),
    );
    return playable(element, face, obstacle);
  });
}

/**
 * @param {Tableau} tableau
 * @param {Host} host
 */
export async function openBook({ book, cards }, host) {
  const chosen = await dialog({ title: "The book", look: ".wide" }, (close) =>
    h(
      "div.card-grid",
      book.map(({ key, obstacle }) => {
        const face = /** @type {Face} */ (cards[key]);
        const canCast = host.isLive && !obstacle;
        const page = h(
          `button.mf-page${canCast ? ".choosable" : ""}`,
          { type: "button", onclick: () => canCast && close(key) },
          card(face),
          h("small", canCast ? "Ready: choose it to cast" : obstacle),
        );
        return explain(page, () => face.notes.map(gloss));
      }),
    ),
  );
  if (chosen) host.picker.pick(`spell:${chosen}`);
}

/**
 * @param {Tableau} tableau
 * @param {Api<"ManaFieldsSide">} side
 */
export function openCrest({ cards, racial_spells }, { name, race, greeting }) {
  const faces = [race, racial_spells[race ?? ""]].flatMap((key) => cards[key ?? ""] ?? []);
  dialog({ title: name }, () => [
    greeting && h("p", h("i", `“${greeting}”`)),
    cardGrid(faces),
    faces.flatMap((face) => face.notes).map(gloss),
  ]);
}
