// What has just happened in the camp, played over it as it now stands, so that no move waits for it.

import { burst, glide, rise } from "../../lib/effects.js";

/** @typedef {import("./camp.js").Camp} Camp */
/** @typedef {import("../../lib/playback.js").Playback} Playback */

const STAGGER_MS = 70;
const RISE_MS = 450;

/**
 * @param {Api<"AnimagicaCue">[]} cues
 * @param {{camp: Camp, before: ReturnType<Camp["places"]>, cries: import("./cries.js").Cries, playback: Playback}} stage
 */
export function playCues(cues, { camp, before, cries, playback }) {
  const isDealt = cues.some((cue) => cue.kind === "dealt");
  if (isDealt) deal(camp.offers, playback);
  glideHome(camp, before, playback);
  /** @type {Map<Element, number>} */
  const queued = new Map();
  for (const { kind, name, words } of cues) {
    const element = camp.elementOf(name) ?? camp.purse;
    const piece = kind === "bought" && camp.pieceNamed(name);
    if (piece) {
      playback.sound("play");
      cries.write(playback, element, piece);
      cries.utter(piece);
    } else if (kind === "sold") playback.sound("heal", 2);
    else if (kind === "cast" || kind === "merged") {
      playback.sound(kind === "cast" ? "magic" : "win");
      burst(playback, name ? element : camp.element, kind === "cast" ? "✨" : "🌟");
    }
    if (!words) continue;
    const turn = queued.get(element) ?? 0;
    queued.set(element, turn + 1);
    playback
      .wait(turn * RISE_MS)
      .then(() => (element.isConnected ? rise(playback, element, words, "plain") : undefined));
  }
}

/**
 * @param {HTMLElement} offers
 * @param {Playback} playback
 */
function deal(offers, playback) {
  playback.sound("deal");
  [...offers.children].forEach((offer, place) => {
    const ms = 260 + place * STAGGER_MS;
    const edgeOn = { scale: "0 1", opacity: 0 };
    playback.animate(offer, [edgeOn, { ...edgeOn, offset: 1 - 260 / ms }, { scale: "1 1", opacity: 1 }], ms);
  });
}

/**
 * A card that is new comes from the offer of its name.
 * @param {Camp} camp
 * @param {ReturnType<Camp["places"]>} before
 * @param {Playback} playback
 */
function glideHome(camp, before, playback) {
  for (const { element, spot, name, centre } of camp.places()) {
    if (!spot.startsWith("piece")) continue;
    const was =
      before.find((each) => each.spot === spot) ??
      before.find((each) => each.name === name && each.spot.startsWith("offer"));
    if (was && Math.hypot(was.centre.x - centre.x, was.centre.y - centre.y) > 1)
      glide(playback, element, was.centre);
  }
}
