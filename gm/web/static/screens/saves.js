// The lists of running and of finished games.

import { api } from "../lib/api.js";
import { attempt, confirmed } from "../lib/dialog.js";
import { button, emoji, h } from "../lib/dom.js";
import { iconOf } from "./starting.js";

const AT_FIRST = 3;

/** @param {number} moment In seconds. */
function dated(moment) {
  return new Date(1000 * moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {HTMLElement[]} rows */
function folded(rows) {
  const rest = rows.slice(AT_FIRST);
  const more = h("details", h("summary", `${rest.length} more`), h("ul.saves", rest));
  return [h("ul.saves", rows.slice(0, AT_FIRST)), rest.length > 0 && more];
}

/** @param {Api<"Saved">[]} saves */
export function savesList(saves) {
  return folded(
    saves.map(({ save, game, summary, updated }) => {
      async function remove() {
        if ((await confirmed(`Delete “${summary}” for good?`, "Delete")) && (await attempt(api.remove(save))))
          row.remove();
      }
      const words = h("span", h("b", summary), h("small", `${save} · ${dated(updated)}`));
      const open = h(
        "a",
        { href: `#/game/${encodeURIComponent(save)}` },
        h("span.medal", emoji(iconOf(game))),
        words,
      );
      const row = h("li", open, button(".round.quiet", "×", remove, { "aria-label": `Delete ${save}` }));
      return row;
    }),
  );
}

/**
 * @param {Api<"Finished">[]} results
 * @param {Api<"Saved">[]} saves A result outlasts its game, and then has no replay.
 */
export function historyList(results, saves) {
  const kept = new Set(saves.filter((each) => each.over).map((each) => each.save));
  return folded(
    results.map(({ save, game, summary, at }) => {
      const content = [
        h("span.medal", emoji(iconOf(game))),
        h("span", h("b", summary), h("small", dated(at))),
      ];
      if (!kept.has(save)) return h("li", h("div", content));
      const name = encodeURIComponent(save);
      return h(
        "li",
        h("a", { href: `#/game/${name}` }, content),
        h("a.button", { href: `#/replay/${name}` }, "Replay"),
      );
    }),
  );
}
