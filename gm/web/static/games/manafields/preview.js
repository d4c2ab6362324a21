// What a move would do, drawn on the board before it is made.

import { emoji, h } from "../../lib/dom.js";
import { amounts } from "./places.js";

/** @typedef {Api<"ManaFieldsPreview">} Preview */

/**
 * In a few signs, to sit on the place that is chosen.
 * @param {Preview} preview
 */
export function signsOf({ mana, damage, bombs, is_risky }) {
  return [
    amounts(mana, "+"),
    damage > 0 && h("span.mf-amount", emoji("💥"), damage),
    bombs && emoji("💣"),
    is_risky && emoji("⚠️"),
  ];
}

/**
 * Marks the gems that would match, the ground that would be won, the wires drawn on and the damage done.
 * @param {import("./duel.js").Duel} duel
 * @param {Preview} preview
 * @returns {() => void} Takes the marks away.
 */
export function foretell(duel, { matched, ground, wires, hits }) {
  const { field } = duel;
  /** @type {[Element | undefined, string, string][]} */
  const marks = [];
  for (const name of matched) marks.push([field.cells.get(name)?.tile, "data-matching", ""]);
  for (const name of ground) marks.push([field.cells.get(name)?.tile, "data-winning", ""]);
  for (const row of wires) marks.push([field.wires[row - 1]?.element, "data-drawn", ""]);
  for (const [spot, damage] of Object.entries(hits))
    marks.push([duel.elementAt(spot), "data-losing", `−${damage}`]);
  for (const [element, name, value] of marks) element?.setAttribute(name, value);
  return () => {
    for (const [element, name] of marks) element?.removeAttribute(name);
  };
}
