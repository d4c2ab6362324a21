// Arrows drawn over a board, from one element to another.

import { centreOf, set } from "./dom.js";

/** @typedef {{from: Element, to: Element, kind: string}} Arrow */

/** @param {string} tag */
const svg = (tag) => /** @type {SVGElement} */ (document.createElementNS("http://www.w3.org/2000/svg", tag));

export class Arrows {
  element = svg("svg");
  /** @type {Arrow[]} */
  #arrows = [];

  /** @param {HTMLElement} over Its position must be relative. */
  constructor(over) {
    set(this.element, { class: "arrows", "aria-hidden": true });
    over.append(this.element);
    new ResizeObserver(() => this.draw(this.#arrows)).observe(over);
    for (const type of ["pointerover", "focusin"])
      over.addEventListener(type, (event) => this.#stress(event.target));
  }

  /** @param {Arrow[]} arrows A kind is a class for the board's styles. */
  draw(arrows) {
    this.#arrows = arrows;
    requestAnimationFrame(() =>
      this.element.replaceChildren(...this.#arrows.map((arrow) => this.#shape(arrow))),
    );
  }

  /** @param {EventTarget | null} target */
  #stress(target) {
    this.#arrows.forEach(({ from, to }, place) => {
      const isConcerned = target instanceof Node && (from.contains(target) || to.contains(target));
      this.element.children[place]?.classList.toggle("stressed", isConcerned);
    });
  }

  /** @param {Arrow} arrow */
  #shape({ from, to, kind }) {
    const frame = this.element.getBoundingClientRect();
    const downward = centreOf(to).y > centreOf(from).y ? 1 : -1;
    /** @type {(element: Element, side: number) => [number, number]} */
    const edge = (element, side) => {
      const { x, y } = centreOf(element);
      const { width, height } = element.getBoundingClientRect();
      // Those that go up and those that go down keep to their own sides.
      return [x - frame.left + downward * Math.min(14, width / 5), y - frame.top + side * (height / 2 + 3)];
    };
    const [[x1, y1], [x2, y2]] = [edge(from, downward), edge(to, -downward)];
    const [neck, middle] = [y2 - 8 * downward, (y1 + y2) / 2];
    const [group, line, head] = [svg("g"), svg("path"), svg("path")];
    set(group, { class: kind });
    set(line, { class: "line", d: `M${x1} ${y1} C${x1} ${middle} ${x2} ${middle} ${x2} ${neck}` });
    set(head, { class: "head", d: `M${x2 - 6} ${neck} h12 L${x2} ${y2}z` });
    group.append(line, head);
    return group;
  }
}
