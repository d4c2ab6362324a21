// Before the duel: the rival, and the three races to pick from.

import { emoji, h } from "../../lib/dom.js";
import { choiceButtons, ending } from "../../lib/moves.js";
import { gemIcon } from "./places.js";

/**
 * @param {Update} update
 * @param {import("./places.js").Tableau} tableau
 * @param {Host} host
 */
export function raceScreen(update, tableau, host) {
  const { seat, choices, people } = update;
  const { sides, cards } = tableau;
  if (tableau.winners)
    return h(
      "div.mf-races",
      h("h2", tableau.caption),
      ending(update),
      h("div.actions", choiceButtons(choices, host)),
    );
  const picker = sides.find((side) => !side.race);
  const title = !choices.length
    ? `${picker?.name} is picking a race`
    : people.length > 1
      ? `${sides[seat ?? 0]?.name}, pick a race`
      : "Pick a race";
  const picked = sides.flatMap(({ name, emoji: face, race, greeting }) =>
    race
      ? h(
          "div.mf-herald",
          h("span.medal", emoji(face)),
          h(
            "p",
            h("b", name),
            ` · ${cards[race]?.portrait.name} `,
            gemIcon(race),
            greeting && h("i", `“${greeting}”`),
          ),
        )
      : [],
  );
  const races = Object.keys(tableau.racial_spells).map((race) => raceButton(race, tableau));
  return h("div.mf-races", picked, h("h2", title), h("div.mf-banners", races));
}

/**
 * @param {string} race
 * @param {import("./places.js").Tableau} tableau
 */
function raceButton(race, { cards, racial_spells }) {
  const { portrait, rules, flavor } = /** @type {Face} */ (cards[race]);
  const spell = /** @type {Face} */ (cards[racial_spells[race] ?? ""]);
  return h(
    "button.mf-banner",
    { type: "button", "data-spot": `race:${race}`, "data-colour": race },
    h("span.medal", emoji(portrait.emoji)),
    h("b", portrait.name),
    h("i", flavor),
    h("span", rules, " Your keep ignores ", gemIcon(race), ` ${race} blows.`),
    h("span", h("b", `${spell.portrait.name}, free once a turn: `), spell.rules),
  );
}
