// The ladder, and what can be scouted from it.

import { dialog, onward } from "../../lib/dialog.js";
import { emoji, h } from "../../lib/dom.js";
import { ending } from "../../lib/moves.js";
import { explain } from "../../lib/tooltip.js";
import { spoken, tokenFace } from "./token.js";

/** @typedef {Api<"AnimagicaRung">} Rung */
/** @typedef {Api<"AnimagicaTableau">} Tableau */

const TOP = 4;

/**
 * @param {number} vitality
 * @param {number} full
 */
export function hearts(vitality, full) {
  const pips = Array.from({ length: full }, (_, pip) => h("i", { "data-lost": pip >= vitality }));
  const label = { role: "img", "aria-label": `${vitality} Vitality` };
  return h("span.hearts", label, h("b", vitality), h("span.pips", pips));
}

/** @param {Rung} rung */
export function avatar({ look }, label = "") {
  return h("span.avatar", emoji(look, label));
}

/** @param {Tableau} tableau */
export function ladder(tableau) {
  const rungs = tableau.ladder.map((rung) => {
    const { name, place, vitality } = rung;
    const open = () =>
      dialog({ title: name, look: ".reading.animagica-sheet" }, (close) => [
        report(rung),
        onward("Done", close),
      ]);
    const attributes = {
      type: "button",
      "data-me": rung.is_me,
      "data-out": Boolean(place),
      onclick: open,
    };
    const element = h(
      "button.rung.choosable",
      attributes,
      avatar(rung, `Scout ${name}`),
      h("bdi.who", name, rung.is_awaited && !rung.is_me && " ⋯"),
      place ? h("b.place", place) : hearts(vitality, tableau.full_vitality),
      h("span.fielded", rung.tier && h("span.market-tier", `★${rung.tier}`), clans(rung, 2)),
    );
    return h(
      "li",
      explain(element, () => h("div.animagica-sheet.scout-tip", h("h3", name), report(rung))),
    );
  });
  return h("ol.ladder", { "aria-label": "Ladder" }, rungs);
}

/**
 * @param {Rung} rung
 * @param {number} [most] With a limit, they go unnamed.
 */
function clans(rung, most) {
  return rung.clans
    .slice(0, most)
    .map(([name, look, count]) => h("span.clan", emoji(look), most ? count : `${count} ${name}`));
}

/** @param {Rung} rung */
function report(rung) {
  if (!rung.board.length) return h("p", "No duel fought yet.");
  const cells = rung.board.map((token) =>
    token
      ? explain(
          h("div.cell", { role: "img", "aria-label": spoken(token) }, tokenFace({ ...token, condition: "" })),
          spoken(token),
        )
      : h("div.cell"),
  );
  return h(
    "div.report",
    h("p.fielded", rung.tier && h("span.market-tier", `Market tier ${rung.tier}`), clans(rung)),
    h("div.formation", cells),
    h("small", rung.last_duel),
  );
}

/**
 * For an onlooker, or a player whose game is over.
 * @param {Update} update
 * @param {Tableau} tableau
 */
export function standings(update, tableau) {
  const me = tableau.ladder.find((rung) => rung.is_me);
  const isUnranked = update.people.some((person) => person.is_me && person.verdict && person.rank === null);
  const title =
    me?.place === "1st" ? "You reunite the clans!" : me?.place ? `You finish ${me.place}` : "The ladder";
  const entries = tableau.ladder.map((rung, index) =>
    h(
      "li.entry",
      { "data-me": rung.is_me, "data-top": index < TOP },
      h(
        "header",
        h("b.place", rung.place === "1st" ? emoji("👑", "1st") : index + 1),
        avatar(rung),
        h("bdi.who", rung.name),
        rung.vitality > 0 && hearts(rung.vitality, tableau.full_vitality),
      ),
      report(rung),
    ),
  );
  return h(
    "div.standings",
    { tabindex: 0, role: "region", "aria-label": "Standings" },
    h("h2", title),
    isUnranked && h("p.unranked", "This game is unranked, so your Rank stays as it was."),
    ending(update),
    h("ol.entries", entries),
  );
}
