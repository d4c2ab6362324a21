// A card's art: its painting or a writer's picture once there is one, and until then its emoji.

import { api, gamePath } from "./api.js";
import { emoji, h, hueOf, set } from "./dom.js";

const MOST_COPIES = 5;

/** @type {Map<string, string>} */
const paintings = new Map();

/**
 * @param {Api<"Portrait">} portrait
 * @param {number} copies
 */
export function art({ name, emoji: face }, copies = 1) {
  const count = Math.min(copies, MOST_COPIES);
  const faces = Array.from({ length: count }, () => emoji(face));
  return painted(h("span.art", { "data-art": name, "data-copies": count, "--sky": hueOf(name) }, faces));
}

/** @param {HTMLElement} element */
function painted(element) {
  const address = paintings.get(element.dataset.art ?? "");
  if (address) set(element, { "data-painted": true, "--painting": `url("${address}")` });
  return element;
}

/**
 * Fetches what is new, and hangs it wherever its card is showing.
 * @param {string} save
 */
export async function fetchArt(save) {
  for (const name of await api.art(save)) {
    if (paintings.has(name)) continue;
    paintings.set(name, await api.file(`${gamePath(save)}/art/${encodeURIComponent(name)}`));
    for (const element of document.querySelectorAll("[data-art]"))
      painted(/** @type {HTMLElement} */ (element));
  }
}

export function forgetArt() {
  for (const address of paintings.values()) URL.revokeObjectURL(address);
  paintings.clear();
}
