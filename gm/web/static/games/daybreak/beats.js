// Playing an update's beats out on the match that is shown.

import { card } from "../../lib/card.js";
import { centreOf, fill, h } from "../../lib/dom.js";
import { appear, bolt, burst, glide, lunge, present, rise, shake, vanish } from "../../lib/effects.js";
import { Piece, Throne } from "./pieces.js";

/** @typedef {import("./match.js").MatchScreen} MatchScreen */
/** @typedef {{from: Element, sign: string}} Magic Where the latest spell or power flies from, and as what. */

/**
 * @param {Api<"DaybreakTableau">} tableau
 * @param {MatchScreen} match
 * @param {Host["playback"]} playback
 */
export async function playBeats({ beats, outcome, hands, near, far }, match, playback) {
  const { lanes } = match;
  /** @type {Magic | undefined} */
  let magic;
  if (beats.length) match.clearOffers();
  for (const beat of beats) {
    if ("caption" in beat) fill(match.caption, beat.caption);
    switch (beat.kind) {
      case "ageing": {
        const isOwn = beat.camp === "near" && hands.length > 0;
        if (beat.begins_turn) {
          const words = isOwn ? "Your turn" : `${{ near, far }[beat.camp].name}'s turn`;
          fill(match.caption, words);
          for (const piece of lanes.element.querySelectorAll(`.${beat.camp} .piece`)) rouse(piece);
          if (isOwn) present(playback, lanes.element, h("p.daybreak-title", words), 800);
        }
        await match.manaOf(beat.camp).age(beat.mana, playback);
        break;
      }
      case "casting":
        magic = await cast(beat, match, playback);
        break;
      case "march":
        await march(beat, match, playback);
        break;
      case "charge":
        for (const spot of beat.spots) lanes.elementAt(spot)?.setAttribute("data-status", "attacking");
        playback.sound("drum");
        await playback.wait(450);
        break;
      case "impact":
        await impact(beat, beat.magical ? magic : undefined, match, playback);
        break;
      case "finale":
        playback.sound(outcome === "lost" ? "lose" : "win");
        await playback.wait(500);
    }
  }
}

/** @param {Element} piece */
function rouse(piece) {
  piece.setAttribute("data-status", "");
  piece.querySelector(".status-sign")?.remove();
}

/**
 * @param {Api<"DaybreakCasting">} beat
 * @param {MatchScreen} match
 * @param {Host["playback"]} playback
 * @returns {Promise<Magic>}
 */
async function cast({ camp, card: shown, age, cost, piece, lane, lord }, match, playback) {
  const { lanes } = match;
  const from = lanes.elementAt(lord) ?? (camp === "near" ? match.hands.hand : match.rival);
  match.manaOf(camp).spend(age, cost);
  playback.sound(piece ? "play" : "magic", 1.25 - 0.25 * age);
  if (piece) {
    const arrival = new Piece(piece, false);
    lanes.add(arrival, camp, lane);
    await (camp === "far"
      ? glide(playback, arrival.element, centreOf(from), 360)
      : appear(playback, arrival.element));
    if (age === 2) shake(playback, lanes.element, 4);
    if (camp === "far") await playback.wait(350);
  } else if (lord)
    await Promise.all([burst(playback, from, shown.sign), camp === "far" && playback.wait(550)]);
  else if (camp === "far") await present(playback, lanes.element, card(shown.face), 1400);
  return { from, sign: shown.sign };
}

/**
 * @param {Api<"DaybreakMarch">} beat
 * @param {MatchScreen} match
 * @param {Host["playback"]} playback
 */
async function march({ spot, camp, lane }, { lanes }, playback) {
  const piece = lanes.things.get(spot);
  if (!(piece instanceof Piece)) return;
  const from = centreOf(piece.element);
  lanes.add(piece, camp, lane);
  playback.sound("deal");
  await glide(playback, piece.element, from, 360);
}

/**
 * @param {Api<"DaybreakImpact">} beat
 * @param {Magic | undefined} magic
 * @param {MatchScreen} match
 * @param {Host["playback"]} playback
 */
async function impact({ marks, strikers }, magic, match, playback) {
  const { lanes } = match;
  const target = lanes.elementAt(marks[0]?.spot ?? "");
  if (!target) return;
  if (magic) await bolt(playback, magic.from, target, magic.sign);
  const blows = strikers.flatMap((spot) => lanes.elementAt(spot) ?? []);
  await Promise.all(blows.map((striker) => lunge(playback, striker, target)));
  await Promise.all(marks.map((each) => mark(each, match, playback)));
}

/**
 * @param {Api<"DaybreakMark">} mark
 * @param {MatchScreen} match
 * @param {Host["playback"]} playback
 */
async function mark({ spot, words, mood, attack, health, leaves }, { lanes }, playback) {
  const [thing, element] = [lanes.things.get(spot), lanes.elementAt(spot)];
  if (!thing || !element || (thing instanceof Throne && !thing.health)) return;
  const topples = thing instanceof Throne && health === 0;
  thing.change(attack ?? null, health);
  rise(playback, element, words, mood);
  if (mood === "harm") {
    playback.sound(topples ? "boom" : "hit");
    if (topples) burst(playback, element);
    await shake(playback, topples ? lanes.element : element, topples ? 12 : 6);
  } else if (mood === "good") playback.sound("heal");
  await playback.wait(topples ? 700 : 220);
  if (!leaves) return;
  playback.sound("fall");
  await vanish(playback, element);
  lanes.remove(spot);
}
