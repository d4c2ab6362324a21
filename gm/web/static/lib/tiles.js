// However many tiles there are, they are as large as their row has room for.

import { set } from "./dom.js";

const MOST_SLACK = 12;

/**
 * Keeps the CSS variable `--tile` of a wrapping row at the greatest width that shows every child.
 * `--slack` may go on each side of a tile, and `--padding` on each side of the row. A style may set `--tallness`.
 * @param {HTMLElement} row
 * @param {{tallness: number, most: number}} tile Its height over its width, and its greatest width.
 */
export function fitTiles(row, { tallness, most }) {
  function fit() {
    const { clientWidth: width, clientHeight: height } = row;
    const count = row.querySelectorAll(":scope > :not(.ghost)").length || 1;
    const style = getComputedStyle(row);
    const gap = Number.parseFloat(style.columnGap);
    const shape = Number(style.getPropertyValue("--tallness")) || tallness;
    const layouts = [1, 2, 3, 4].map((lines) => {
      const across = Math.ceil(count / lines);
      const tall = (height / lines - Number.parseFloat(style.rowGap)) / shape;
      return { across, size: Math.floor(Math.min(most, width / across - gap, tall)) };
    });
    const { across, size } = layouts.reduce((best, each) => (each.size > best.size ? each : best));
    const slack = Math.floor(Math.min(MOST_SLACK, (width / across - gap - size) / 2));
    // The padding makes the lines equal, so that the last is not two stragglers.
    const padding = Math.floor((width - across * (size + gap + 2 * slack)) / 2);
    if (width) set(row, { "--tile": `${size}px`, "--slack": `${slack}px`, "--padding": `${padding}px` });
  }
  new ResizeObserver(fit).observe(row);
  new MutationObserver(fit).observe(row, { childList: true });
  return row;
}
