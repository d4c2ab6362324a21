// The field: ground, wires, gems and pieces, in layers.

import { fill, h, set } from "../../lib/dom.js";
import { Piece } from "./piece.js";
import { boxOf, cellName, colourOf, LETTERS, placement } from "./places.js";
import { Wire } from "./wire.js";

/** @typedef {import("./places.js").Tableau} Tableau */
/** @typedef {{tile: HTMLElement, button: HTMLElement, gem: HTMLElement}} Cell */

const BORDER = 0.06;

export class Field {
  /** @type {Map<string, Cell>} */
  cells = new Map();
  /** @type {Map<string, Piece>} */
  pieces = new Map();
  /** @type {Wire[]} From row 1 up. */
  wires = [];
  gems = h("div.mf-gems", {
    role: "group",
    "aria-label": "Gems. Arrows move; Enter picks one up, and an arrow swaps it.",
  });
  #borders = h("div");
  #marks = h("div");
  #pieces = h("div");
  /** For whatever a player can choose. */
  overlay = h("div");

  /** @param {Tableau} tableau Any of a game's, since its size never changes. */
  constructor({ rows }) {
    this.rows = rows.length;
    this.columns = rows[0]?.gems.length ?? 0;
    for (let row = 1; row <= this.rows; row++) {
      this.wires.push(new Wire(row, this.columns));
      for (let column = 0; column < this.columns; column++) this.#addCell(column, row);
    }
    const tiles = [...this.cells.values()].map((cell) => cell.tile);
    const wires = this.wires.map((wire) => wire.element);
    this.element = h(
      "div.mf-field",
      tiles,
      this.#borders,
      wires,
      this.gems,
      this.#marks,
      this.#pieces,
      this.overlay,
    );
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #addCell(column, row) {
    const name = cellName(column, row);
    const place = placement(this.boxOf(`cell:${name}`));
    const tile = h("span.mf-tile", place, {
      "data-odd": (column + row) % 2 === 1,
      "data-row": column === this.columns - 1 && row,
      "data-column": (row === 1 || row === this.rows) && LETTERS.charAt(column),
    });
    const gem = h("span.mf-gem");
    const button = h("button.mf-cell", place, { type: "button", tabindex: -1, "data-cell": name }, gem);
    this.gems.append(button);
    this.cells.set(name, { tile, button, gem });
  }

  /** @param {string} spot */
  boxOf(spot) {
    return boxOf(spot, this.columns);
  }

  /** @param {Tableau} tableau */
  show(tableau) {
    const { rows, pieces, open_nodes, mover } = tableau;
    this.showGems(rows.map((row) => row.gems));
    this.showGround(rows.map((row) => row.owners));
    rows.forEach((row, index) => {
      this.wires[index]?.show(row, tableau);
    });
    for (const { button, gem, tile } of this.cells.values()) {
      const owner = tableau.sides[Number(tile.dataset.seat)]?.name ?? "neutral";
      button.ariaLabel = `${button.dataset.cell}, ${gem.dataset.colour}, ground: ${owner}`;
    }
    this.pieces.clear();
    fill(this.#pieces);
    for (const piece of pieces) this.add(piece, tableau);
    const node = (/** @type {string} */ name) => placement(this.boxOf(`node:${name}`));
    fill(
      this.#marks,
      open_nodes.map((name) => h("span.mf-node", node(name), { "data-seat": mover })),
    );
  }

  /** @param {string[]} rows */
  showGems(rows) {
    this.#eachCell(rows, ({ gem }, initial) =>
      set(gem, { class: "mf-gem", "data-colour": colourOf(initial) }),
    );
  }

  /** @param {string[]} rows */
  showGround(rows) {
    /** @type {HTMLElement[]} */
    const borders = [];
    this.#eachCell(rows, ({ tile }, owner, column, row) => {
      set(tile, { "data-seat": owner !== "." && owner });
      for (const [x, y] of /** @type {const} */ ([
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ])) {
        const neighbour = rows[row - 1 + y]?.[column + x] ?? owner;
        if (owner === "." || neighbour === owner) continue;
        const inset = (1 - BORDER) / 2;
        const box = {
          across: column + 0.5 + x * inset,
          up: row - 0.5 + y * inset,
          wide: x ? BORDER : 1,
          tall: y ? BORDER : 1,
        };
        borders.push(h("span.mf-border", placement(box), { "data-seat": owner }));
      }
    });
    fill(this.#borders, borders);
  }

  /**
   * @param {Api<"ManaFieldsPiece">} drawn
   * @param {Tableau} tableau
   */
  add(drawn, tableau) {
    const piece = new Piece(drawn, tableau);
    this.pieces.set(drawn.spot, piece);
    this.#pieces.append(piece.element);
    return piece;
  }

  /** Open nodes are not followed from beat to beat. */
  clearMarks() {
    fill(this.#marks);
  }

  /**
   * Something for an effect to start from or land on. It lasts until the field is next shown.
   * @param {string} spot
   */
  elementAt(spot) {
    return this.pieces.get(spot)?.element ?? this.#marks.appendChild(h("span", placement(this.boxOf(spot))));
  }

  /**
   * @param {string[]} rows
   * @param {(cell: Cell, sign: string, column: number, row: number) => void} work
   */
  #eachCell(rows, work) {
    rows.forEach((signs, index) => {
      [...signs].forEach((sign, column) => {
        const cell = this.cells.get(cellName(column, index + 1));
        if (cell) work(cell, sign, column, index + 1);
      });
    });
  }
}
