// What lies beside the board: the intel, the Graveyard, the last duel and the vanities.

import { dialog, onward } from "../../lib/dialog.js";
import { button, emoji, fill, h } from "../../lib/dom.js";
import { explain } from "../../lib/tooltip.js";
import { cardBack, signOf } from "./token.js";

/** @typedef {Api<"AnimagicaTableau">} Tableau */
/** @typedef {Api<"AnimagicaVanity">} Vanity */

/**
 * The one that this browser chose, if it is still earned, or else the finest.
 * @param {Vanity[]} vanities
 * @param {string} kind
 */
export function worn(vanities, kind) {
  const keys = vanities.filter((each) => each.kind === kind && each.is_earned).map((each) => each.key);
  return keys.find((key) => key === localStorage.getItem(`animagica ${kind}`)) ?? keys.at(-1) ?? "";
}

/**
 * @param {Tableau} tableau
 * @param {{watchAgain: () => unknown, redress: () => void}} on
 */
export function sideButtons(tableau, on) {
  const buried = tableau.graveyard.reduce((sum, [, count]) => sum + count, 0);
  /** @type {(icon: string, label: string, work: () => unknown, disabled?: boolean) => HTMLElement} */
  const entry = (icon, label, work, disabled) =>
    button(".chip", [emoji(icon), h("span", label)], work, { "aria-label": label, disabled });
  /** @type {(title: string, content: () => Child) => () => unknown} */
  const sheet = (title, content) => () =>
    dialog({ title, look: ".animagica-sheet" }, (close) => [content(), onward("Done", close)]);
  const intelButton = entry(
    "📜",
    "Intel",
    sheet(`Intel, turn ${tableau.turn}`, () => intel(tableau)),
  );
  return h(
    "div.side-buttons",
    explain(intelButton, () => h("div.animagica-sheet.scout-tip", intel(tableau))),
    entry(
      "🪦",
      `Graveyard ${buried}`,
      sheet("Graveyard", () => graveyard(tableau)),
    ),
    entry("⚔️", "Last duel", on.watchAgain, !tableau.duel),
    entry(
      "🎨",
      "Vanities",
      sheet("Vanities", () => wardrobe(tableau.vanities, on.redress)),
    ),
  );
}

/** @param {Tableau} tableau */
function intel({ clans, intel: rules }) {
  const rows = clans.map(({ name, look, element, style }) =>
    h(
      "li",
      h("span.avatar", emoji(look)),
      h("p", h("b", name), " ", h("span.clan", emoji(signOf(element)), element), " ", style),
    ),
  );
  return h(
    "div.intel",
    h("ul", rows),
    rules.map((rule) => h("p", rule)),
  );
}

/** @param {Tableau} tableau */
function graveyard({ graveyard: buried }) {
  const stones = buried.map(([name, count]) => h("li", name, count > 1 && h("b", ` ×${count}`)));
  return [h("p", "What is sold or cast lies here, and never returns to a market."), h("ul.stones", stones)];
}

/**
 * @param {Vanity[]} vanities
 * @param {() => void} redress
 */
function wardrobe(vanities, redress) {
  const racks = h("div.stack");
  /** @param {Vanity} vanity */
  function wear({ kind, key }) {
    localStorage.setItem(`animagica ${kind}`, key);
    redress();
    for (const each of racks.querySelectorAll(`[data-kind="${kind}"]`))
      each.ariaPressed = String(each.getAttribute("data-key") === key);
  }
  /** @param {Vanity} vanity */
  function hanger(vanity) {
    const { kind, key, name, rank, is_earned } = vanity;
    const sample = kind === "back" ? cardBack(key) : h("span.swatch", { "data-board": key });
    return button(".vanity", [sample, name, !is_earned && h("small", `Rank ${rank}`)], () => wear(vanity), {
      "data-kind": kind,
      "data-key": key,
      disabled: !is_earned,
      "aria-pressed": String(worn(vanities, kind) === key),
    });
  }
  /** @type {(title: string, kind: string) => Child} */
  const rack = (title, kind) => [
    h("h3.label", title),
    h("div.rack", vanities.filter((each) => each.kind === kind).map(hanger)),
  ];
  fill(
    racks,
    h("p", "Rank earns these. None changes a rule."),
    rack("Boards", "board"),
    rack("Card backs", "back"),
  );
  return racks;
}
