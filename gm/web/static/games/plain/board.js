// The board for a screen that has none of its own: the presenter's blocks, and a button for each choice.

import { blocks } from "../../lib/blocks.js";
import { fill, h } from "../../lib/dom.js";
import { choiceButtons, ending, helpButtons } from "../../lib/moves.js";

/** @type {CreateBoard} */
export function createBoard(host) {
  const element = h("div.plain-board");
  return {
    element,
    play: async () => {},
    show(update) {
      const page = h(
        "div.scroll",
        { tabindex: 0, role: "region", "aria-label": "Board" },
        blocks(update.board),
      );
      fill(
        element,
        page,
        ending(update),
        h("div.actions", helpButtons(update, host), choiceButtons(update.choices, host)),
      );
    },
  };
}
