// The motions that only this board has.

import { centreOf, h } from "../../lib/dom.js";
import { cellName, coordinates } from "./places.js";

/** @typedef {import("../../lib/playback.js").Playback} Playback */
/** @typedef {{x: number, y: number}} Point */

/**
 * A ball of charge, or a spark if it bears no number.
 * @param {Playback} playback
 * @param {{from: Point, to: Point, colour: string, strength?: number, ms: number}} flight
 */
export async function fly(playback, { from, to, colour, strength, ms }) {
  if (playback.isInstant) return;
  const [x, y] = [to.x - from.x, to.y - from.y];
  const looks = {
    "data-colour": colour,
    "data-heavy": Boolean(strength),
    "--heading": `${Math.atan2(y, x)}rad`,
  };
  const orb = h("span.mf-orb", looks, strength && h("b", strength));
  const holder = h("div.effect", { "aria-hidden": true, "--x": `${from.x}px`, "--y": `${from.y}px` }, orb);
  document.body.append(holder);
  await playback.animate(orb, [{ translate: "0 0" }, { translate: `${x}px ${y}px` }], ms, "ease-in");
  holder.remove();
}

/**
 * @param {Playback} playback
 * @param {Element | undefined} element
 */
export function flash(playback, element, ms = 320) {
  return playback.animate(element, [{ filter: "brightness(2.6)" }, { filter: "brightness(1)" }], ms);
}

/**
 * Gems that already have their new colours drop into place from where they were.
 * @param {import("./duel.js").Duel} duel
 * @param {string[]} emptied
 * @param {number} seat They fall toward this side's keep.
 */
export function drop({ field, host, downward }, emptied, seat) {
  const size = field.gems.offsetWidth / field.columns;
  const [home, away] = seat ? [field.rows, -1] : [1, 1];
  const falls = [];
  for (const column of new Set(emptied.map((name) => coordinates(name).column))) {
    let source = home;
    for (let row = home; row >= 1 && row <= field.rows; row += away, source += away) {
      while (emptied.includes(cellName(column, source))) source += away;
      if (source === row) continue;
      const height = (source - row) * downward * size;
      const frames = [
        { translate: `0 ${height}px`, easing: "ease-in" },
        { translate: "0 0", offset: 0.76, easing: "ease-out" },
        { translate: `0 ${Math.sign(height) * size * 0.08}px`, offset: 0.88 },
        { translate: "0 0" },
      ];
      const ms = 220 + 70 * Math.sqrt(Math.abs(source - row));
      falls.push(host.playback.animate(field.cells.get(cellName(column, row))?.gem, frames, ms, "linear"));
    }
  }
  return Promise.all(falls);
}

/**
 * Straight along a column, as far as the target's row.
 * @param {Point} from
 * @param {Element} target
 */
export const along = (from, target) => ({ x: from.x, y: centreOf(target).y });
