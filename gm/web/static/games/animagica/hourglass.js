// The turn's number, and its sand. Without a timer the sand never runs.

import { h } from "../../lib/dom.js";
import { explain } from "../../lib/tooltip.js";

/**
 * @param {Api<"AnimagicaTableau">} tableau
 * @param {number | null} secondsLeft
 * @param {number} arrivedAt When that was true.
 */
export function hourglass({ turn, seconds }, secondsLeft, arrivedAt) {
  const [above, below] = [h("span.sand.above"), h("span.sand.below")];
  const glass = h("span.glass", above, below);
  const element = h("span.hourglass", glass, h("span", h("small", "Turn "), h("b", turn)));
  if (!seconds || secondsLeft === null) return explain(element, "This game has no timer. Take your time.");
  const timing = { duration: 1000 * seconds, fill: /** @type {const} */ ("both") };
  const elapsed = 1000 * (seconds - secondsLeft) + Date.now() - arrivedAt;
  above.animate({ height: ["44%", "0%"] }, timing).currentTime = elapsed;
  below.animate({ height: ["0%", "40%"] }, timing).currentTime = elapsed;
  return explain(element, `This turn lasts ${seconds} seconds. When the sand runs out, the duel begins.`);
}
