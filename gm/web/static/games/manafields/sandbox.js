// A designer's tools. Each stroke is one of the sandbox's `set` lines, which the server judges.

import { dialog } from "../../lib/dialog.js";
import { button, emoji, fill, form, h } from "../../lib/dom.js";
import { capital, segments } from "../../lib/fields.js";
import { toolButton } from "../../lib/moves.js";
import { COLOURS, cellName, gemIcon, keyOf, LETTERS, placement } from "./places.js";

const SIDES = ["bottom", "top"];
const KINDS = ["ranger", "tower", "bombarder", "shield"];
const CHARGE_A_STROKE = 3;

export class Sandbox {
  isOpen = false;
  #brush = "red";
  /** The latest colour that was chosen, which is also what a wire is charged with. */
  #colour = "red";
  #seat = 0;
  #targets = h("div");

  /** @param {import("./duel.js").Duel} duel */
  constructor(duel) {
    this.duel = duel;
    duel.field.overlay.append(this.#targets);
  }

  toggle() {
    const flip = () => {
      this.isOpen = !this.isOpen;
      this.duel.redraw();
    };
    return toolButton("🛠️", "Edit", flip, { "aria-pressed": this.isOpen });
  }

  palette() {
    const { cards } = this.duel.tableau;
    /** @type {(label: string, icon: Child, work: () => void, looks?: Attributes) => HTMLElement} */
    const tool = (label, icon, work, looks = {}) =>
      h(
        "button.mf-spell.mf-brush",
        { type: "button", "aria-label": label, onclick: work },
        looks,
        icon,
        h("b", label),
      );
    /** @type {(name: string, icon: Child, looks?: Attributes) => HTMLElement} */
    const brush = (name, icon, looks = {}) =>
      tool(capital(name), icon, () => this.#take(name), { "aria-pressed": this.#brush === name, ...looks });
    const side = { "data-seat": this.#seat };
    const changeSide = () => {
      this.#seat = 1 - this.#seat;
      this.duel.redraw();
    };
    return [
      COLOURS.map((colour) => brush(colour, gemIcon(colour))),
      brush("charge", emoji("⚡"), { "data-colour": this.#colour }),
      KINDS.map((kind) => brush(kind, emoji(cards[kind]?.portrait.emoji ?? ""), side)),
      tool(`For ${SIDES[this.#seat]}`, emoji(this.#seat ? "⬆️" : "⬇️"), changeSide, side),
      brush("erase", emoji("🧽")),
      tool("Numbers", emoji("🔢"), () => this.#openNumbers()),
      tool("Position", emoji("📋"), () => this.#openPosition()),
    ];
  }

  /** @param {string} brush */
  #take(brush) {
    this.#brush = brush;
    if (COLOURS.includes(brush)) this.#colour = brush;
    this.duel.redraw();
  }

  /** @param {boolean} isEditing */
  showTargets(isEditing) {
    const { field, host } = this.duel;
    const targets = (isEditing ? this.#strokes() : []).map(({ box, kind, line }) =>
      h("button.mf-target.mf-stroke", placement(box), {
        type: "button",
        "data-kind": kind,
        "aria-label": line,
        onclick: () => host.act(line),
      }),
    );
    fill(this.#targets, targets);
    field.gems.inert = isEditing;
  }

  /** Every place that the brush can touch, and the edit that it makes there. */
  #strokes() {
    const { field, tableau } = this.duel;
    const [brush, side] = [this.#brush, SIDES[this.#seat]];
    const rows = tableau.rows.map((_, index) => index + 1);
    /** @type {(spot: string, edit: string) => {box: import("./places.js").Box, kind: string, line: string}} */
    const at = (spot, edit) => ({
      box: field.boxOf(spot),
      kind: spot.split(":")[0] ?? "",
      line: `set ${edit}`,
    });
    if (COLOURS.includes(brush))
      return [...field.cells.keys()].map((cell) => at(`cell:${cell}`, `gem ${cell} ${brush}`));
    if (brush === "shield")
      return rows.slice(0, -1).map((line) => at(`line:${line}`, `shield ${side} ${line}`));
    if (brush === "charge") {
      const held = (/** @type {number} */ row) =>
        tableau.rows[row - 1]?.wire[COLOURS.indexOf(this.#colour)] ?? 0;
      return rows.map((row) =>
        at(`row:${row}`, `wire ${row} ${this.#colour} ${held(row) + CHARGE_A_STROKE}`),
      );
    }
    if (brush === "erase") {
      const pieces = tableau.pieces.map(({ spot, column, line }) =>
        at(`node:${cellName(column, line)}`, `hp ${keyOf(spot)} 0`),
      );
      return [...rows.map((row) => at(`row:${row}`, `wire ${row} 0`)), ...pieces];
    }
    const pairs = Array.from({ length: field.columns - 1 }, (_, column) => LETTERS.slice(column, column + 2));
    const nodes = rows.slice(0, -1).flatMap((line) => pairs.map((pair) => `${pair}${line}`));
    return nodes.map((node) => at(`node:${node}`, `${brush} ${side} ${node}`));
  }

  #openNumbers() {
    const { sides, mover } = this.duel.tableau;
    /** @type {(name: string, icon: Child, value: number, min: number, max: number) => HTMLElement} */
    const number = (name, icon, value, min, max) =>
      h(
        "label",
        icon,
        h("input", { type: "number", name, "aria-label": name, value, min, max, required: true }),
      );
    const numbers = sides.map(({ name, hp, mana }, seat) => [
      h("h3", `${capital(SIDES[seat] ?? "")}: ${name}`),
      h(
        "div.mf-numbers",
        number(`keep ${SIDES[seat]}`, emoji("🏰"), hp, 1, 999),
        COLOURS.map((colour, index) =>
          number(`mana ${SIDES[seat]} ${colour}`, gemIcon(colour), mana[index] ?? 0, 0, 99),
        ),
      ),
    ]);
    /** @type {[string, string][]} */
    const turns = SIDES.map((side) => [side, capital(side)]);
    const turn = segments("Whose turn, with all its actions", "turn", turns, SIDES[mover] ?? "");
    this.#ask("Numbers", [numbers, turn], "Set", (values) =>
      Object.entries(values)
        .map(([what, value]) => `set ${what} ${value}`)
        .join("; "),
    );
  }

  #openPosition() {
    const lines = h("textarea.mf-position", { name: "lines", "aria-label": "Position", spellcheck: "false" });
    lines.value = this.duel.tableau.position ?? "";
    const advice = h("p", "Copy these lines to keep this position, or paste others to load them.");
    this.#ask("Position", [advice, lines], "Load", (values) => (values.lines ?? "").replace(/\s+/g, " "));
  }

  /**
   * The dialog stays open if the edit is refused.
   * @param {string} title
   * @param {Child} fields
   * @param {string} verb
   * @param {(values: Record<string, string>) => string} lineOf
   */
  #ask(title, fields, verb, lineOf) {
    dialog({ title }, (close) =>
      form(
        { class: "stack" },
        async (values) => (await this.duel.host.act(lineOf(values))) && close(),
        fields,
        h("div.actions", button("", "Cancel", close), h("button.button.primary", verb)),
      ),
    );
  }
}
