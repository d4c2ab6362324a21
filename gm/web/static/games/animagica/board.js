// AniMagica: the camp while a player prepares, the duel when there is one, and the standings otherwise.

import { defineFigures } from "../../lib/card.js";
import { fill, h, set } from "../../lib/dom.js";
import { teach } from "../../lib/tour.js";
import { Camp } from "./camp.js";
import { Cries } from "./cries.js";
import { playCues } from "./cues.js";
import { DuelScreen } from "./duel.js";
import { ladder, standings } from "./ladder.js";
import { lessons } from "./lessons.js";
import { sideButtons, worn } from "./panels.js";

/** @typedef {Api<"AnimagicaTableau">} Tableau */

/** With an hourglass running, a duel's result does not wait longer than this. */
const LINGER_MS = 8000;

/** @param {Update} update */
const tableauOf = (update) => /** @type {Tableau} */ (update.tableau);

/** @type {CreateBoard} */
export function createBoard(host) {
  defineFigures({
    ATK: ["Attack", "A blow deals this, less the target's Defense."],
    DEF: ["Defense", "It is taken from each blow, and wears down by 1 for each attacker a round."],
    HP: ["Health", "It falls at 0, and is whole again for the next duel."],
  });
  const cries = new Cries(host.signal);
  const camp = new Camp(host);
  const side = h("div.side");
  const main = h("div.main");
  const grounds = h("div.grounds", side, main);
  const element = h("div.animagica", grounds);
  /** @type {Update | undefined} */
  let played;
  /** @type {WeakMap<Update, number>} When each arrived, since its time left was true only then. */
  const arrivals = new WeakMap();

  /** @param {Update} update */
  function dress(update) {
    const { vanities } = tableauOf(update);
    set(element, { "data-board": worn(vanities, "board"), "data-back": worn(vanities, "back") });
    if (!arrivals.has(update)) arrivals.set(update, Date.now());
  }

  /** @param {Update} update */
  async function watchDuel(update) {
    const tableau = tableauOf(update);
    if (!tableau.duel) return;
    teach([]);
    const screen = new DuelScreen(tableau.duel, tableau, host.playback, cries);
    grounds.inert = true;
    element.append(screen.element);
    await screen.play(update.seconds_left === null ? Infinity : LINGER_MS);
    screen.element.remove();
    grounds.inert = false;
    host.playback.resume();
  }

  /** @param {Update} update */
  function show(update) {
    const tableau = tableauOf(update);
    const before = camp.places();
    const watchAgain = () => {
      host.playback.begin();
      return watchDuel(update);
    };
    dress(update);
    fill(
      side,
      tableau.camp && ladder(tableau),
      sideButtons(tableau, { watchAgain, redress: () => dress(update) }),
    );
    set(grounds, { "data-out": !tableau.camp });
    if (tableau.camp) {
      if (camp.element.parentElement !== main) fill(main, camp.element);
      camp.show(update, tableau, tableau.camp, arrivals.get(update) ?? 0);
      if (played === update) playCues(tableau.cues, { camp, before, cries, playback: host.playback });
    } else fill(main, standings(update, tableau));
    teach(update.choices.length ? lessons(element, tableau) : []);
  }

  /** @param {Update} update */
  async function play(update) {
    played = update;
    dress(update);
    if (tableauOf(update).is_duel_news) await watchDuel(update);
  }

  return { element, play, show, shortcuts };
}

/**
 * Each is its offer's purchase, with a longer line and somewhere to be dropped.
 * @param {Update} update
 */
function shortcuts(update) {
  return (tableauOf(update).camp?.shortcuts ?? []).flatMap((shortcut) => {
    const purchase = update.choices.find((choice) => choice.source === shortcut.source);
    return purchase ? { ...purchase, ...shortcut } : [];
  });
}
