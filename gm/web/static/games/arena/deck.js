// The deck and the rival, each laid out to read.

import { cardGrid, gloss } from "../../lib/card.js";
import { dialog, onward } from "../../lib/dialog.js";
import { button, form, h } from "../../lib/dom.js";
import { textField } from "../../lib/fields.js";

/**
 * @param {Api<"ArenaTableau">} tableau
 * @param {Host} host
 */
export async function openDeck({ mine, deck, doctrines, may_redeal }, host) {
  if (!deck.length) return;
  /** @type {string | undefined} */
  const line = await dialog({ title: `Your deck: ${mine.theme}`, look: ".wide" }, (close) => [
    doctrines.map((text) => gloss(`Doctrine: ${text}`)),
    cardGrid(deck),
    onward("Back", () => close(), may_redeal && host.isLive && redealButtons(close, false)),
  ]);
  if (line) host.act(line);
}

/**
 * @param {(line?: string) => void} close It is given the line that asks for another deck.
 * @param {boolean} isGuesswork
 */
export function redealButtons(close, isGuesswork) {
  /** @type {(verb: string, title: string, ...fields: HTMLElement[]) => () => Promise<void>} */
  const asking =
    (verb, title, ...fields) =>
    async () => {
      /** @type {string | undefined} */
      const words = await dialog({ title }, (answer) =>
        form(
          { class: "stack" },
          (values) => answer(Object.values(values).join("; ")),
          fields,
          h("button.button.primary", "Deal"),
        ),
      );
      if (words) close(`${verb} ${words}`);
    };
  /** @type {(label: string, placeholder: string, required?: boolean) => HTMLElement} */
  const field = (label, placeholder, required = true) =>
    textField(label, { name: label, placeholder, required, maxlength: 190 });
  const lesson = [
    field("Heroes", "Ada, Old Tom"),
    field("Things", "rusty key, kazoo", false),
    field("Places", "the allotment", false),
  ];
  return [
    button("", "Reroll", () => close("reroll")),
    isGuesswork
      ? button("", "Teach it…", asking("teach", "Name a few of each", ...lesson))
      : button(
          "",
          "Revise…",
          asking("revise", "What should change?", field("Your wish", "more spells, no buildings")),
        ),
    button("", "Other theme…", asking("theme", "What will you summon?", field("Theme", "angry librarians"))),
  ];
}

/** @param {Api<"ArenaTableau">} tableau */
export function openDossier({ theirs, dossier, seen }) {
  dialog({ title: theirs.name, look: seen.length > 2 ? ".wide" : "" }, (close) => [
    h(
      "dl.facts",
      Object.entries(dossier).map(([label, text]) => [h("dt", label), h("dd", text)]),
    ),
    h("h3", seen.length ? "Cards seen" : "No card seen yet"),
    seen.length > 0 && cardGrid(seen),
    onward("Back", close),
  ]);
}
