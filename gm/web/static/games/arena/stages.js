// The screens between matches: a theme to name, rewards, a story's choice, and the legacy.

import { api, gamePath } from "../../lib/api.js";
import { cardGrid, readableCard } from "../../lib/card.js";
import { attempt } from "../../lib/dialog.js";
import { button, emoji, form, h } from "../../lib/dom.js";
import { capital } from "../../lib/fields.js";
import { replayLink, toolButton } from "../../lib/moves.js";
import { explain } from "../../lib/tooltip.js";
import { startGame } from "../../screens/starting.js";
import { openDeck } from "./deck.js";

/** @type {Record<string, [title: string, advice: string, verb: string]>} */
const REWARDS = {
  upgrade: ["Upgrade a card", "Each can grow in either of two ways. Take one.", "Take"],
  remove: ["Remove a card", "It makes room for a new one.", "Remove"],
  choose: ["Take a new card", "It joins your deck for the rest of the campaign.", "Take"],
};

/**
 * @param {Update} update
 * @param {Api<"ArenaTableau">} tableau
 * @param {Host} host
 */
export function stageScreen(update, tableau, host) {
  const content = () => {
    if (tableau.legacy) return legacy(update, tableau, tableau.legacy, host);
    if (tableau.crossroads) return crossroads(tableau.crossroads, update.choices, host);
    if (tableau.offers.length) return rewards(update, tableau, host);
    if (update.waiting) return null;
    if (tableau.stage === "theme" && update.choices.length) return themeForm(host);
    return [
      h("span.medal", emoji("⏳")),
      h("h2", `${tableau.actor} is choosing ${tableau.stage === "theme" ? "a theme" : "a reward"}`),
    ];
  };
  return h(
    "div.stage",
    { "data-stage": tableau.stage, tabindex: 0, role: "region", "aria-label": capital(tableau.stage) },
    h("div", content()),
  );
}

/** @param {Host} host */
function themeForm(host) {
  const input = h("input", {
    name: "theme",
    required: true,
    maxlength: 190,
    autocomplete: "off",
    "aria-label": "Theme",
  });
  input.placeholder = "Any theme: pirate cats, Norse gods…";
  return [
    h("span.medal", emoji("🔮")),
    h("h2", "What will you summon?"),
    form(
      { class: "summon" },
      ({ theme }) => host.act(`theme ${theme}`),
      input,
      h("button.button.primary", "Deal my deck"),
    ),
    button(".quiet", "Surprise me", () => host.act("theme Random")),
  ];
}

/**
 * @param {Update} update
 * @param {Api<"ArenaTableau">} tableau
 * @param {Host} host
 */
function rewards({ may_undo }, tableau, host) {
  const [title, advice, verb] = REWARDS[tableau.stage] ?? ["", "", ""];
  const step = Object.keys(REWARDS).indexOf(tableau.stage) + 1;
  const offers = tableau.offers.map(({ before, ways }) =>
    h(
      "li.offer",
      before && h("div.before", h("span.label", "Now"), readableCard(before)),
      ways.map(({ line, face, note }, place) => {
        const take = button(".choosable", verb, () => host.act(line), {
          disabled: !host.isLive,
          "data-line": line,
        });
        take.ariaLabel = `${verb} ${face.portrait.name} ${face.honours}. ${face.rules} ${note}`;
        return h(
          "div.way",
          before && h("span.label", place ? "or" : "becomes"),
          readableCard(face, before),
          note && h("p.note", note),
          take,
        );
      }),
    ),
  );
  const tools = [
    toolButton("↩️", "Undo", () => host.act("undo"), { disabled: !may_undo }),
    toolButton("🗂️", "Deck", () => openDeck(tableau, host)),
  ];
  return [
    h("p.label", `Reward ${step} of 3`),
    h("h2", title),
    h("p", advice),
    h("ul.offers", offers),
    h("div.actions", tools),
  ];
}

/**
 * @param {Api<"ArenaCrossroads">} scene
 * @param {Choice[]} choices
 * @param {Host} host
 */
function crossroads({ title, text, question }, choices, host) {
  const options = choices.map((choice) =>
    button(".option.choosable", choice.label, () => host.choose(choice)),
  );
  const prose = text.map((words) => h("p", words));
  return h(
    "div.scene",
    title && h("h2", title),
    prose,
    h("h3", question || "What do you do?"),
    h("div.options", options),
  );
}

/**
 * @param {Update} update
 * @param {Api<"ArenaTableau">} tableau
 * @param {Api<"ArenaLegacy">} honoured
 * @param {Host} host
 */
function legacy({ save }, { bouts, deck }, { title, tally, honours, opens }, host) {
  async function keep() {
    const href = await attempt(api.file(`${gamePath(save)}/picture`));
    if (href) h("a", { href, download: "legacy.png" }).click();
  }
  const record = bouts.map(({ won, words }) =>
    explain(h("li.medal", { tabindex: 0 }, emoji(won ? "🏆" : "🏚️", words)), words),
  );
  const next =
    opens &&
    button("", `Climb ${capital(opens)}`, () => startGame(host.me, { game: "arena", campaign: opens }));
  const again = h("a.button.primary", { href: "#/" }, "Play again");
  return [
    h("p.label", "You will be remembered as"),
    h("h2.legend", title),
    h("ol.record", { "aria-label": "Your matches" }, record),
    h("p", tally),
    h(
      "dl.facts",
      Object.entries(honours).map(([label, text]) => [h("dt", label), h("dd", text)]),
    ),
    host.isLive && h("div.actions", button("", "Keep as a picture", keep), replayLink(save), next, again),
    cardGrid(deck),
  ];
}
