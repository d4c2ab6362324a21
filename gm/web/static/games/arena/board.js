// Summoner's Arena: which screen a stage has, and the order in which its beats are played.

import { defineFigures } from "../../lib/card.js";
import { fill, h } from "../../lib/dom.js";
import { teach } from "../../lib/tour.js";
import { playDeed } from "./battle.js";
import { holdCeremony } from "./ceremonies.js";
import { MatchScreen } from "./match.js";
import { stageScreen } from "./stages.js";

/** @param {Update} update */
const tableauOf = (update) => /** @type {Api<"ArenaTableau">} */ (update.tableau);

/** @type {CreateBoard} */
export function createBoard(host) {
  defineFigures({
    ATK: ["Attack", "An attack deals this, less the target's Defense, and at least 1."],
    DEF: ["Defense", "It is taken from every attack on it."],
    HP: ["Health", "It falls at 0. Damage stays from one battle to the next."],
    SPD: ["Speed", "The fastest attack first, and of equals the oldest."],
  });
  const element = h("div.arena");
  const match = new MatchScreen(host);
  const isInMatch = () => match.element.parentElement === element;

  /** @param {Update} update */
  function show(update) {
    const tableau = tableauOf(update);
    const isDuelsEnd = tableau.stage === "over" && !tableau.legacy;
    if (tableau.stage === "action" || isDuelsEnd) {
      if (!isInMatch()) fill(element, match.element);
      match.show(update, tableau);
    } else fill(element, stageScreen(update, tableau, host));
    teach(isInMatch() && update.choices.length ? match.lessons() : []);
  }

  /** @param {Update} update */
  async function play(update) {
    const tableau = tableauOf(update);
    teach([]);
    match.clearForecast();
    let canFollow = isInMatch();
    for (const beat of tableau.beats) {
      if (!("caption" in beat)) {
        if ((await holdCeremony(beat, update, host)) === "redealt") return;
        host.playback.resume();
        canFollow = false; // whatever comes next is on a field that is not drawn yet
      } else if (canFollow) await playDeed(beat, match, host);
    }
  }

  return { element, play, show };
}
