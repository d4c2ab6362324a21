// A row's wire: the line under its gems, and the gauge at its end.

import { fill, h, set } from "../../lib/dom.js";
import { explain } from "../../lib/tooltip.js";
import { amounts, boxOf, COLOURS, chiefColour, placement, total } from "./places.js";

export class Wire {
  #bar = h("span.mf-bar");
  #count = h("b");
  gauge = h("span.mf-gauge", { role: "img" }, this.#bar, this.#count);
  /** @type {number[]} */
  points = [];
  #limits = { overload: 1, danger: 1 };

  /**
   * @param {number} row
   * @param {number} columns
   */
  constructor(row, columns) {
    this.row = row;
    this.element = h("div.mf-wire", placement(boxOf(`row:${row}`, columns)), this.gauge);
    explain(this.gauge, () =>
      h("p.gloss", h("b", `Wire ${row} `), amounts(this.points), " ", this.#advice()),
    );
  }

  /**
   * @param {Api<"ManaFieldsRow">} row
   * @param {{overload: number, danger: number}} limits
   */
  show({ wire, is_torn, frozen_for }, limits) {
    this.#limits = limits;
    set(this.element, { "data-torn": is_torn, "data-frozen": frozen_for.length > 0 });
    this.charge(wire);
  }

  /** @param {number[]} points */
  charge(points) {
    const [held, { overload, danger }] = [total(points), this.#limits];
    const isTorn = "torn" in this.element.dataset;
    this.points = points;
    set(this.element, {
      "--load": Math.min(1, held / overload),
      "data-colour": held > 0 && chiefColour(points),
      "data-danger": !isTorn && held >= danger,
    });
    fill(
      this.#bar,
      points.map((count, colour) => h("span", { "data-colour": COLOURS[colour], "--share": count })),
    );
    this.#count.textContent = isTorn ? "torn" : held ? `${held}${held >= danger ? "!" : ""}` : "";
    this.gauge.ariaLabel = `Wire ${this.row}: ${isTorn ? "torn" : `${held} of ${overload}`}`;
  }

  #advice() {
    const { torn, frozen } = this.element.dataset;
    const frost = frozen === undefined ? "" : " The row is frozen, so its holder cannot swap in it.";
    if (torn !== undefined) return `It is torn, and stores nothing until it is mended.${frost}`;
    return (
      "Each gem matched in this row charges it. A four or better fires it at the enemy. " +
      `At ${this.#limits.overload} it overloads, and hurts every piece beside it.${frost}`
    );
  }
}
