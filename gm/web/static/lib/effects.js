// The motions that any board can use. Each takes its time from a `Playback`, and leaves nothing behind.

import { centreOf, emoji, h } from "./dom.js";

/** @typedef {import("./playback.js").Playback} Playback */

/**
 * @param {Element} from
 * @param {Element} to
 */
function between(from, to, share = 1) {
  const [start, end] = [centreOf(from), centreOf(to)];
  return `${(end.x - start.x) * share}px ${(end.y - start.y) * share}px`;
}

/**
 * @param {Playback} playback
 * @param {Element} over
 * @param {HTMLElement} spark
 * @param {Keyframe[]} frames
 * @param {number} ms
 */
async function passing(playback, over, spark, frames, ms) {
  if (playback.isInstant) return;
  const { x, y } = centreOf(over);
  const holder = h("div.effect", { "aria-hidden": true, "--x": `${x}px`, "--y": `${y}px` }, spark);
  document.body.append(holder);
  await playback.animate(spark, frames, ms);
  holder.remove();
}

/**
 * Resolves at the moment of impact, and goes back by itself.
 * @param {Playback} playback
 * @param {Element} attacker
 * @param {Element} target
 */
export async function lunge(playback, attacker, target) {
  const home = { translate: "0 0", scale: 1, zIndex: 5 };
  const back = { translate: between(attacker, target, -0.08), scale: 1.12, zIndex: 5, offset: 0.55 };
  const there = { translate: between(attacker, target, 0.78), scale: 1.12, zIndex: 5 };
  await playback.animate(attacker, [home, back, there], 300, "ease-in");
  playback.animate(attacker, [there, home], 240);
}

/**
 * @param {Playback} playback
 * @param {Element} from
 * @param {Element} to
 * @param {string} symbol An emoji.
 */
export function bolt(playback, from, to, symbol) {
  const frames = [
    { translate: "0 0", scale: 0.6 },
    { translate: between(from, to), scale: 1.3 },
  ];
  return passing(playback, from, h("span.bolt", emoji(symbol)), frames, 280);
}

/**
 * A number or a word that rises from something.
 * @param {Playback} playback
 * @param {Element} over
 * @param {string} words
 * @param {"harm" | "good" | "plain"} mood
 */
export function rise(playback, over, words, mood) {
  const frames = [
    { opacity: 0, scale: 0.4 },
    { opacity: 1, scale: 1.25, offset: 0.12 },
    { opacity: 1, scale: 1, translate: "0 -14px", offset: 0.75 },
    { opacity: 0, translate: "0 -34px" },
  ];
  return passing(playback, over, h(`span.rising.${mood}`, words), frames, 950);
}

/**
 * @param {Playback} playback
 * @param {Element} over
 * @param {string} symbol An emoji.
 */
export function burst(playback, over, symbol = "💥") {
  const frames = [
    { opacity: 1, scale: 0.5 },
    { opacity: 1, scale: 1.7, offset: 0.4 },
    { opacity: 0, scale: 2 },
  ];
  return passing(playback, over, h("span.bolt", emoji(symbol)), frames, 360);
}

/**
 * Something held up in the middle of an element, such as a card or a title.
 * @param {Playback} playback
 * @param {Element} over
 * @param {HTMLElement} what
 * @param {number} ms
 */
export function present(playback, over, what, ms) {
  const frames = [
    { opacity: 0, scale: 0.6, translate: "0 -70px" },
    { opacity: 1, scale: 1, translate: "0 0", offset: 0.08 },
    { opacity: 1, scale: 1, offset: 0.97 },
    { opacity: 0, scale: 0.9 },
  ];
  return passing(playback, over, what, frames, ms);
}

/**
 * @param {Playback} playback
 * @param {Element} element
 */
export function shake(playback, element, reach = 6) {
  const frames = [0, -1, 0.8, -0.5, 0.3, 0].map((swing) => ({
    translate: `${swing * reach}px ${swing * reach * 0.3}px`,
  }));
  return playback.animate(element, frames, 280);
}

/**
 * @param {Playback} playback
 * @param {Element} element
 */
export function appear(playback, element) {
  return playback.animate(
    element,
    [{ opacity: 0, scale: 1.5 }, { opacity: 1, scale: 0.94, offset: 0.7 }, { scale: 1 }],
    260,
  );
}

/**
 * @param {Playback} playback
 * @param {Element} element
 */
export function vanish(playback, element) {
  return playback.animate(
    element,
    [{ opacity: 1 }, { opacity: 0, scale: 0.6, rotate: "14deg" }],
    300,
    "ease-in",
  );
}

/**
 * An element that has been put in its new place glides there from its old one.
 * @param {Playback} playback
 * @param {Element} element
 * @param {{x: number, y: number}} from Its centre before.
 */
export function glide(playback, element, from, ms = 260) {
  const { x, y } = centreOf(element);
  return playback.animate(
    element,
    [{ translate: `${from.x - x}px ${from.y - y}px` }, { translate: "0 0" }],
    ms,
  );
}
