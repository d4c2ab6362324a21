// Daybreak: which screen a phase has, and when its beats can be played.

import { defineFigures } from "../../lib/card.js";
import { fill, h } from "../../lib/dom.js";
import { teach } from "../../lib/tour.js";
import { playBeats } from "./beats.js";
import { DeckScreen } from "./decks.js";
import { MatchScreen } from "./match.js";
import { rewardScreen } from "./rewards.js";

/** @param {Update} update */
const tableauOf = (update) => /** @type {Api<"DaybreakTableau">} */ (update.tableau);

/** @type {CreateBoard} */
export function createBoard(host) {
  defineFigures({
    ATK: ["Attack", "The damage that it deals. An attacker strikes first."],
    DEF: ["Defense", "It dies at 0. Wounds heal as each turn ends."],
  });
  const element = h("div.daybreak");
  const match = new MatchScreen(host);
  const decks = new DeckScreen(host);

  /** @param {HTMLElement} screen */
  function open(screen) {
    if (screen.parentElement !== element) fill(element, screen);
  }

  /** @param {Update} update */
  function show(update) {
    const tableau = tableauOf(update);
    if (tableau.phase === "reward") open(rewardScreen(tableau));
    else if (tableau.collection) {
      open(decks.element);
      decks.show(update, tableau, tableau.collection);
    } else {
      open(match.element);
      match.show(update, tableau);
    }
    teach(match.element.isConnected && update.choices.length ? match.lessons() : []);
  }

  /** @param {Update} update */
  async function play(update) {
    const tableau = tableauOf(update);
    teach([]);
    if (tableau.beats[0]?.kind === "deal") {
      open(match.element);
      match.showDeal(update, tableau);
    }
    if (match.element.isConnected && match.seat === update.seat)
      await playBeats(tableau, match, host.playback);
  }

  return { element, play, show };
}
