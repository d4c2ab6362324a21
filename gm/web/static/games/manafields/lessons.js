// What a first game is taught, each when there is something to point at.

import { HOW_TO_ASK } from "../../lib/tooltip.js";

/**
 * @param {import("./duel.js").Duel} duel
 * @returns {import("../../lib/tour.js").Lesson[]}
 */
export function lessons({ element, keeps, tableau, field }) {
  /** @param {string} selector */
  const first = (selector) => element.querySelector(selector);
  const fullest = field.wires.find((wire) => wire.points.some(Boolean));
  const summon = ["ranger", "tower", "bombarder"].map(
    (kind) => `[data-spot="spell:${kind}"]:not([data-why])`,
  );
  const own = `.mf-piece[data-seat="${tableau.mover}"]`;
  return [
    {
      key: "swap",
      at: first(".mf-link:last-child"),
      words:
        "Swipe a gem on your ground to line up three. That pays mana, for spells that bring the far keep to 0.",
    },
    {
      key: "wire",
      at: fullest?.gauge,
      words:
        "Matches charge their row's wire. Line up four, at a gold mark, and the charge flies at the enemy.",
    },
    {
      key: "keep",
      at: tableau.round > 1 ? keeps[1 - tableau.mover]?.wall : null,
      words: `A keep ignores blows of its own colour, and resists the rest. ${HOW_TO_ASK}`,
    },
    {
      key: "summon",
      at: first(summon.join()),
      words: "You can summon a unit. It wins the ground around it, which gives you more to swap.",
    },
    {
      key: "step",
      at: first(`${own}:is([data-kind="ranger"], [data-kind="bombarder"])`),
      words: "Drag this unit one step. If it lands beside a charged wire, it attacks at once.",
    },
    {
      key: "danger",
      at: first(".mf-wire[data-danger] .mf-gauge"),
      words: "One more three overloads this wire. It then hurts any piece beside it, or tears.",
    },
  ].map((lesson) => ({ ...lesson, key: `manafields ${lesson.key}` }));
}
