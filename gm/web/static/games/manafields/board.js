// Mana Fields: which screen is shown, and when beats can be played on it.

import { fill, h } from "../../lib/dom.js";
import { bindKeys } from "../../lib/keys.js";
import { teach } from "../../lib/tour.js";
import { Performance } from "./beats.js";
import { Duel } from "./duel.js";
import { lessons } from "./lessons.js";
import { raceScreen } from "./races.js";

/** @param {Update} update */
const tableauOf = (update) => /** @type {Api<"ManaFieldsTableau">} */ (update.tableau);

/** @type {CreateBoard} */
export function createBoard(host) {
  const element = h("div.manafields");
  /** @type {Duel | undefined} */
  let duel;

  host.picker.onPick = (source, choices) => {
    if (source) duel?.swapping.hold(null);
    duel?.aiming.show(source, choices);
  };
  bindKeys(host.signal, (key) => (key === "e" ? duel?.end : null));

  /** @param {Update} update */
  function lay(update) {
    duel ??= new Duel(host, update, tableauOf(update));
    if (duel.element.parentElement !== element) fill(element, duel.element);
    return duel;
  }

  /** @param {Update} update */
  function show(update) {
    const tableau = tableauOf(update);
    if (tableau.round) lay(update).show(update, tableau);
    else {
      duel = undefined;
      fill(element, raceScreen(update, tableau, host));
    }
    teach(duel && update.choices.length && !tableau.winners && !tableau.position ? lessons(duel) : []);
  }

  /** @param {Update} update */
  async function play(update) {
    const tableau = tableauOf(update);
    const isOpening = tableau.beats[0]?.beat === "opening";
    teach([]);
    if (!tableau.round || !(duel || isOpening)) return;
    const shown = lay(update);
    if (!isOpening && shown.nearSeat(update) !== shown.nearSeat(shown.update)) await shown.turnOver(update);
    await new Performance(shown, update, tableau).play();
  }

  return { element, play, show };
}
