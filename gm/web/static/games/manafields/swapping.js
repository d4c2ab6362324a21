// Swapping gems: by a swipe, by two clicks, or with keys. The shared picker drags copies, which gems do not.

import { fill, h, set } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { cellName, coordinates, keyOf, placement } from "./places.js";
import { signsOf } from "./preview.js";

/** In cells. */
const SWIPE = 0.3;
/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Swapping {
  /** @type {Choice[]} */
  #swaps = [];
  /** @type {string | null} */
  #held = null;
  #links = h("div");
  #chips = h("div");

  /** @param {import("./duel.js").Duel} duel */
  constructor(duel) {
    this.duel = duel;
    this.field = duel.field;
    const { gems, overlay } = this.field;
    overlay.append(this.#links, this.#chips);
    gems.addEventListener("pointerdown", (event) => this.#press(event));
    gems.addEventListener("click", (event) => event.detail || this.#tap(nameAt(event)));
    gems.addEventListener("pointerover", (event) => event.buttons || this.#hover(nameAt(event)));
    gems.addEventListener("pointerleave", (event) => event.buttons || this.#hover(null));
    gems.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {Choice[]} choices */
  offer(choices) {
    this.#swaps = choices.filter((choice) => choice.source?.startsWith("cell:"));
    const links = this.#swaps.map((swap) => {
      const [one, other] = [this.field.boxOf(swap.source ?? ""), this.field.boxOf(swap.target ?? "")];
      const box = { across: (one.across + other.across) / 2, up: (one.up + other.up) / 2 };
      const looks = {
        "data-upright": one.across === other.across,
        "data-bonus": this.duel.previewOf(swap)?.is_bonus,
      };
      return h("span.mf-link", placement(box), looks);
    });
    fill(this.#links, links);
    this.hold(null);
    const first = this.#swaps[0]?.source;
    if (first && !this.field.gems.contains(document.activeElement)) this.#rove(keyOf(first));
  }

  /** @param {string | null} name The gem that is picked up. */
  hold(name) {
    this.#held = name;
    for (const [each, { button }] of this.field.cells) button.classList.toggle("held-gem", each === name);
    this.#showPay(name);
  }

  /**
   * @param {string} one
   * @param {string} other
   */
  #swapOf(one, other) {
    const ends = [`cell:${one}`, `cell:${other}`];
    return this.#swaps.find(({ source, target }) => ends.every((end) => end === source || end === target));
  }

  /**
   * On each neighbour that a gem may go to, what that would pay.
   * @param {string | null} name
   */
  #showPay(name) {
    const chips = Object.values(ARROWS).map(([across, down]) => {
      const other = name && this.#beside(name, across, down);
      const swap = name && other && this.#swapOf(name, other);
      const preview = swap && this.duel.previewOf(swap);
      if (!preview) return null;
      const signs = h("span.mf-chip", signsOf(preview));
      if (!signs.childElementCount) signs.append("+0");
      return h("span.mf-partner", placement(this.field.boxOf(`cell:${other}`)), signs);
    });
    fill(this.#chips, chips);
  }

  /**
   * The neighbour in a direction on the screen.
   * @param {string} name
   * @param {number} across
   * @param {number} down
   */
  #beside(name, across, down) {
    const { column, row } = coordinates(name);
    const other = cellName(column + across, row + down * this.duel.downward);
    return this.field.cells.has(other) ? other : null;
  }

  /** @param {string | null} name */
  #hover(name) {
    if (!this.#held) this.#showPay(name);
    else this.duel.foretell(name ? this.#swapOf(this.#held, name) : undefined);
  }

  /** @param {PointerEvent} down */
  #press(down) {
    const name = nameAt(down);
    if (!name || down.button || !this.#swaps.length) return;
    const size = this.field.gems.offsetWidth / this.field.columns;
    const ending = new AbortController();
    const { signal } = ending;
    /** @type {string | null} */
    let toward = null;
    let hasSwiped = false;

    /** @param {PointerEvent} event */
    const move = ({ clientX, clientY }) => {
      const [x, y] = [(clientX - down.clientX) / size, (clientY - down.clientY) / size];
      const [across, along] = Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
      const next = Math.hypot(x, y) < SWIPE ? null : this.#beside(name, across, along);
      if (next === toward) return;
      [toward, hasSwiped] = [next, true];
      this.hold(null);
      this.#lean(name, toward);
      this.duel.foretell(toward ? this.#swapOf(name, toward) : undefined);
    };
    /** @param {PointerEvent} event */
    const end = ({ type }) => {
      ending.abort();
      if (type !== "pointerup") this.#lean(name, null);
      else if (toward) this.#make(name, toward);
      else if (!hasSwiped) this.#tap(name);
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  /** @param {string | null} name */
  #tap(name) {
    const held = this.#held;
    if (!name || !this.#swaps.length) return;
    if (held && this.#swapOf(held, name)) return this.#make(held, name);
    this.duel.foretell();
    this.hold(name === held ? null : name);
    sound("pick");
    if (this.#held && !this.#chips.childElementCount) this.duel.say(this.#whyNot(name));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [name, arrow] = [nameAt(event), ARROWS[event.key]];
    if (event.key === "Escape") this.hold(null);
    if (!name || !arrow) return;
    event.preventDefault();
    const other = this.#beside(name, ...arrow);
    if (other && this.#held === name) this.#make(name, other);
    else if (other) {
      this.#rove(other)?.focus();
      this.#showPay(other);
    }
  }

  /** @param {string} name The one gem that Tab stops at. */
  #rove(name) {
    for (const [each, { button }] of this.field.cells) button.tabIndex = each === name ? 0 : -1;
    return this.field.cells.get(name)?.button;
  }

  /**
   * Two gems slide past each other at once, without waiting for the server. If they may not, they only nudge.
   * @param {string} one
   * @param {string | null} other
   */
  #lean(one, other) {
    for (const gem of this.field.gems.querySelectorAll(".leaning")) gem.classList.remove("leaning");
    if (!other) return;
    const [from, to] = [coordinates(one), coordinates(other)];
    const reach = this.#swapOf(one, other) ? 1 : 0.15;
    for (const [name, way] of /** @type {const} */ ([
      [one, reach],
      [other, -reach],
    ])) {
      const gem = this.field.cells.get(name)?.gem;
      gem?.classList.add("leaning");
      if (gem)
        set(gem, {
          "--lean-across": (to.column - from.column) * way,
          "--lean-up": (to.row - from.row) * way,
        });
    }
  }

  /**
   * @param {string} one
   * @param {string} other
   */
  async #make(one, other) {
    const swap = this.#swapOf(one, other);
    this.hold(null);
    this.duel.foretell();
    this.#lean(one, swap ? other : null);
    if (!swap) {
      sound("refuse");
      this.duel.say(this.#whyNot(one, other));
    } else if (!(await this.duel.host.choose(swap))) this.#lean(one, null);
  }

  /** @param {string[]} names */
  #whyNot(...names) {
    const { mover, rows } = this.duel.tableau;
    const places = names.map(coordinates);
    if (places.some(({ column, row }) => rows[row - 1]?.owners[column] !== String(mover)))
      return "You can swap only on your own ground. Units win more of it.";
    if (places.some(({ row }) => rows[row - 1]?.frozen_for.includes(mover)))
      return "That row is frozen until your turn ends.";
    return "That lines up no three. Gems that can swap are joined by a mark.";
  }
}

/** @param {Event} event */
function nameAt({ target }) {
  return target instanceof Element
    ? (target.closest("[data-cell]")?.getAttribute("data-cell") ?? null)
    : null;
}
