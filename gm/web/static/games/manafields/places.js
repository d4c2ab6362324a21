// Where things lie on the field. All is measured in cells from Bottom's left corner, and CSS turns it over.

import { h } from "../../lib/dom.js";

export const COLOURS = ["red", "blue", "green", "yellow", "purple"];
export const LETTERS = "abcdefgh";

/** @typedef {Api<"ManaFieldsTableau">} Tableau */
/** @typedef {{across: number, up: number, wide?: number, tall?: number}} Box By its centre. */

/** @param {string | undefined} initial */
export const colourOf = (initial) => COLOURS.find((colour) => colour[0] === initial) ?? "";

/** @param {number[]} points */
export const total = (points) => points.reduce((sum, each) => sum + each, 0);

/** @param {number[]} points */
export const chiefColour = (points) => COLOURS[points.indexOf(Math.max(...points))] ?? "";

/** @param {string} name A cell such as "c3", or a node such as "bc3". */
export const coordinates = (name) => ({
  column: LETTERS.indexOf(name.charAt(0)),
  row: Number(name.replace(/\D/g, "")),
});

/**
 * @param {number} column
 * @param {number} row
 */
export const cellName = (column, row) => `${LETTERS.charAt(column)}${row}`;

/** @param {string} spot Such as "cell:c3". */
export const keyOf = (spot) => spot.slice(spot.indexOf(":") + 1);

/**
 * @param {string} spot A cell, node, row or line.
 * @param {number} columns
 * @returns {Box}
 */
export function boxOf(spot, columns) {
  const { column, row } = coordinates(keyOf(spot));
  if (spot.startsWith("cell:")) return { across: column + 0.5, up: row - 0.5 };
  if (spot.startsWith("node:")) return { across: column + 1, up: row };
  return { across: columns / 2, up: spot.startsWith("row:") ? row - 0.5 : row, wide: columns };
}

/** @param {Box} box */
export const placement = ({ across, up, wide = 1, tall = 1 }) => ({
  "data-placed": true,
  "--across": across,
  "--up": up,
  "--wide": wide,
  "--tall": tall,
});

/** @param {string} colour */
export const gemIcon = (colour) => h("span.mf-gem", { "data-colour": colour });

/**
 * Each colour that has any, as a number and its gem.
 * @param {number[]} points
 */
export const amounts = (points, sign = "") =>
  points.map(
    (count, colour) => count > 0 && h("span.mf-amount", `${sign}${count}`, gemIcon(COLOURS[colour] ?? "")),
  );
