// Playing out what happens on the field, a deed at a time.

import { card } from "../../lib/card.js";
import { fill, h } from "../../lib/dom.js";
import { appear, bolt, burst, lunge, present, rise, shake, vanish } from "../../lib/effects.js";
import { learn } from "../../lib/tour.js";

/** @typedef {import("./match.js").MatchScreen} MatchScreen */
/** @typedef {import("../../lib/playback.js").Playback} Playback */
/** @typedef {(deed: Api<"ArenaDeed">, match: MatchScreen, playback: Playback) => Promise<unknown>} Play */

/** @type {Record<string, string>} */
const BOLTS = {
  fire: "🔥",
  frost: "❄️",
  lightning: "⚡",
  poison: "🧪",
  arcane: "🔮",
  holy: "🌟",
  shadow: "🌑",
};

/**
 * @param {Api<"ArenaDeed">} deed
 * @param {MatchScreen} match
 * @param {Host} host
 */
export async function playDeed(deed, match, { playback }) {
  if (deed.caption) fill(match.caption, deed.caption);
  await PLAYS[deed.kind](deed, match, playback);
}

/** @type {Play} */
async function land({ target, figures, label, kind }, match, playback) {
  const [element, camp] = [match.elementAt(target), match.campAt(target)];
  match.pieceAt(target)?.change(figures);
  if (camp && figures[0]) camp.setHp(figures[0][1]);
  if (!element) return;
  const isHarm = kind === "attack" || kind === "harm";
  rise(playback, element, label, isHarm ? "harm" : /^\+/.test(label) ? "good" : "plain");
  if (!isHarm) {
    playback.sound(kind === "heal" ? "heal" : "pick");
    return playback.wait(420);
  }
  const isLastBlow = camp?.hp === 0;
  playback.sound(camp ? "boom" : "hit");
  burst(playback, element);
  await shake(playback, camp ? match.element : element, isLastBlow ? 18 : 6);
  return playback.wait(isLastBlow ? 900 : 240);
}

/** @type {Record<Api<"ArenaDeed">["kind"], Play>} */
const PLAYS = {
  async play({ card: face, mine, label }, match, playback) {
    if (!face) return;
    playback.sound("play");
    const held = [...match.hand.children].find(
      (each) => each.querySelector("[data-art]")?.getAttribute("data-art") === face.portrait.name,
    );
    if (mine) learn("play");
    if (mine && held) return held.remove();
    fill(match.caption, h("b", face.portrait.name), " is played.");
    const shown = h("div.presented", card(face), label && h("b.ribbon", label));
    return present(playback, match.field, shown, 1100 + Math.min(1100, 14 * face.rules.length));
  },

  async arrive({ pieces }, match, playback) {
    const come = pieces.map((piece) => (piece.mine ? match.mine : match.theirs).add(piece));
    return Promise.all(come.map(({ element }) => appear(playback, element)));
  },

  async attack(deed, match, playback) {
    const [attacker, target] = [match.elementAt(deed.source), match.elementAt(deed.target)];
    if (attacker && target) await lunge(playback, attacker, target);
    return land(deed, match, playback);
  },

  async harm(deed, match, playback) {
    const [source, target] = [match.elementAt(deed.source) ?? match.caption, match.elementAt(deed.target)];
    playback.sound("magic");
    if (target) await bolt(playback, source, target, BOLTS[deed.element] ?? "💢");
    return land(deed, match, playback);
  },

  heal: land,
  change: land,

  // What has left keeps its place until the battle ends, so that the rest stay where the eye expects them.
  async leave({ target, label }, match, playback) {
    const element = match.pieceAt(target)?.element;
    if (!element) return;
    playback.sound("fall");
    if (label) rise(playback, element, label, "plain");
    await vanish(playback, element);
    element.classList.add("fallen");
  },

  async battle({ caption }, match, playback) {
    playback.sound("drum");
    return present(playback, match.field, h("b.proclamation", caption), 650);
  },

  async phase({ card: face, label }, match, playback) {
    if (!face) return;
    playback.sound("omen");
    shake(playback, match.element, 12);
    return present(
      playback,
      match.field,
      h("div.presented", card(face), label && h("b.ribbon", `“${label}”`)),
      3800,
    );
  },

  rest: (_deed, _match, playback) => playback.wait(450),
  note: (_deed, _match, playback) => playback.wait(750),
};
