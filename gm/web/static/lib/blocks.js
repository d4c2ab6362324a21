// A presenter's blocks as elements. Advice on what to type is left out, since here there are buttons.

import { emoji, h } from "./dom.js";

/**
 * @param {Api<"Span">[]} spans
 * @returns {Child[]}
 */
export function inline(spans) {
  return spans
    .filter((span) => !span.typing)
    .map(({ text, style, bold }) => {
      if (style === "emoji") return emoji(text.trim());
      const parts = text.split(/`([^`]+)`/).map((part, place) => (place % 2 ? h("code", part) : part));
      return h(bold ? "b" : "span", { "data-style": style || null }, parts);
    });
}

/** @param {Api<"Meter">} meter */
function meterOf({ label, value, maximum, note }) {
  return h(
    "span.block-meter",
    inline(label),
    h("span.bar", { "--share": value / (maximum || 1) }),
    inline(note),
  );
}

/** @param {Api<"Cell">} cell */
function cellOf({ content, end, columns }) {
  return h(
    "td",
    { colspan: columns },
    Array.isArray(content) ? inline(content) : meterOf(content),
    " ",
    inline(end),
  );
}

/**
 * @param {Block} block
 * @returns {Child}
 */
function elementOf(block) {
  switch (block.type) {
    case "heading":
      return block.text.length ? h("p.block-heading", inline(block.text)) : h("hr");
    case "paragraph":
      return (
        block.text.some((span) => !span.typing) &&
        h("p", { "--depth": block.depth }, inline(block.label), " ", inline(block.text))
      );
    case "items":
      return h(
        "p.block-items",
        block.items.map((item) => h("span", inline(item))),
      );
    case "meter":
      return h("p", meterOf(block));
    case "grid": {
      const rows = block.rows.map((row) => h("tr", row.map(cellOf)));
      return h("table", { "data-drawing": block.drawing, role: "presentation" }, rows);
    }
    case "card": {
      const facts = [inline(block.cost), block.stats, block.kind].map((fact) => h("span", fact));
      const title = h("b", block.label && `${block.label} `, block.emoji && emoji(block.emoji), block.name);
      return h("p.block-card", title, facts, h("span.rest", inline(block.rules), " ", h("i", block.flavor)));
    }
  }
}

/** @param {Block[]} list */
export function blocks(list) {
  return h("div.blocks", list.map(elementOf));
}
