// A side's mana: three pools of orbs, which travel from one to the next as they age.

import { centreOf, fill, h, set } from "../../lib/dom.js";
import { appear, glide } from "../../lib/effects.js";
import { AGES } from "./ages.js";

/** Beyond this, only a pool's number grows. */
const MOST_ORBS = 16;

export class Mana {
  counts = [0, 0, 0];
  pools = AGES.map(() => h("span.orbs", { "aria-hidden": true }));
  numbers = AGES.map(() => h("b.count"));

  /** @param {number[]} counts */
  show(counts) {
    this.counts = counts;
    AGES.forEach((age, place) => {
      const [pool, count] = [/** @type {HTMLElement} */ (this.pools[place]), counts[place] ?? 0];
      const orbs = Array.from({ length: Math.min(count, MOST_ORBS) }, () => h("i.orb", { "data-age": age }));
      fill(pool, orbs);
      set(pool, { "--orbs": orbs.length });
      this.numbers[place]?.replaceChildren(String(count));
    });
  }

  /**
   * @param {number} age
   * @param {number} cost
   */
  spend(age, cost) {
    this.show(this.counts.map((count, place) => (place === age ? Math.max(0, count - cost) : count)));
  }

  /**
   * Marks the orbs that a card would take.
   * @param {number} age
   * @param {number} cost
   */
  reserve(age, cost) {
    this.pools.forEach((pool, place) => {
      [...pool.children].reverse().forEach((orb, nth) => {
        orb.classList.toggle("reserved", place === age && nth < cost);
      });
    });
  }

  /**
   * Each orb glides to its new pool, the oldest first, and those that are left over are new.
   * @param {number[]} counts
   * @param {Host["playback"]} playback
   */
  async age(counts, playback) {
    const before = this.pools.map((pool) => [...pool.children].map(centreOf));
    const [, day = 0, dusk = 0] = this.counts;
    const fromDay = (counts[2] ?? 0) - dusk;
    const fromDawn = (counts[1] ?? 0) - (day - fromDay);
    const [dawnWas = [], dayWas = [], duskWas = []] = before;
    const origins = [
      dawnWas.slice(fromDawn),
      [...dayWas.slice(fromDay), ...dawnWas.slice(0, fromDawn)],
      [...duskWas, ...dayWas.slice(0, fromDay)],
    ];
    this.show(counts);
    const motions = this.pools.flatMap((pool, age) =>
      [...pool.children].map(async (orb, nth) => {
        const from = origins[age]?.[nth];
        if (from) return glide(playback, orb, from, 620);
        await playback.animate(orb, [{ opacity: 0 }, { opacity: 0 }], 380 + 30 * nth);
        return appear(playback, orb);
      }),
    );
    if (fromDay + fromDawn > 0) playback.sound("heal", 0.75);
    await Promise.all(motions);
  }
}
