// However many tiles there are, they are as large as their row has room for.

import { set } from "./dom.js";

/**
 * Keeps the CSS variable `--tile` of a wrapping row at the greatest width that shows every child.
 * @param {HTMLElement} row
 * @param {{tallness: number, most: number}} tile Its height over its width, and its greatest width.
 */
export function fitTiles(row, { tallness, most }) {
  function fit() {
    const { clientWidth: width, clientHeight: height } = row;
    const count = row.querySelectorAll(":scope > :not(.ghost)").length || 1;
    const { columnGap, rowGap } = getComputedStyle(row);
    const widths = [1, 2, 3, 4].map((lines) =>
      Math.min(
        width / Math.ceil(count / lines) - Number.parseFloat(columnGap),
        (height / lines - Number.parseFloat(rowGap)) / tallness,
      ),
    );
    if (width) set(row, { "--tile": `${Math.floor(Math.min(most, Math.max(...widths)))}px` });
  }
  new ResizeObserver(fit).observe(row);
  new MutationObserver(fit).observe(row, { childList: true });
  return row;
}
