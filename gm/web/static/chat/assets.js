// Stands in for `lib/assets.js` in a chat's frame, which may fetch nothing itself.

import { read } from "./client.js";

/** @type {Map<string, Promise<string>>} */
const drawings = new Map();

/**
 * @param {HTMLImageElement} image
 * @param {string} character
 */
export function drawEmoji(image, character) {
  const drawing = drawings.get(character) ?? read(`emoji/${encodeURIComponent(character)}`);
  drawings.set(character, drawing);
  const show = (/** @type {string} */ svg) => {
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  };
  drawing.then(show, () => drawings.delete(character));
}

/** @type {Record<string, CreateBoard>} Filled in by `main.js`, since the boards import this module. */
export const BOARDS = {};

/** @param {string} game */
export async function loadBoard(game) {
  return BOARDS[game];
}
