// A duel, on two grids that face each other. All the blows of a round fall together, as in the rules.

import { button, centreOf, emoji, fill, h, set } from "../../lib/dom.js";
import { bolt, burst, glide, lunge, present, rise, shake } from "../../lib/effects.js";
import { avatar, hearts } from "./ladder.js";
import { cardBack, figuresOf, pieceButton, signOf } from "./token.js";

/** @typedef {Api<"AnimagicaDeed">} Deed */
/** @typedef {Api<"AnimagicaStatus">} Status */

/** @type {Record<string, [title: string, sound: "win" | "lose" | "drum"]>} */
const OUTCOMES = { won: ["Victory!", "win"], lost: ["Defeat", "lose"], tied: ["A draw", "drum"] };
/** Later rounds hurry, since a stalemate can last thirty. */
const UNHURRIED_ROUNDS = 6;

export class DuelScreen {
  #round = h("p.round-count", { "aria-live": "off" });
  #foot = h("div.duel-foot");

  /**
   * @param {Api<"AnimagicaDuel">} duel
   * @param {Api<"AnimagicaTableau">} tableau
   * @param {import("../../lib/playback.js").Playback} playback
   * @param {import("./cries.js").Cries} cries
   */
  constructor(duel, tableau, playback, cries) {
    this.duel = duel;
    this.playback = playback;
    this.cries = cries;
    const me = tableau.ladder.find((rung) => rung.is_me);
    const rival = tableau.ladder.find((rung) => rung.seat === duel.rival_seat);
    this.plates = [me, rival].map(
      (rung, side) =>
        new Plate(rung, side ? duel.rival : "You", duel.vitality[side] ?? [0, 0], tableau.full_vitality),
    );
    this.cells = [true, false].map((isMine) =>
      Array.from({ length: 3 * duel.lanes.length }, (_, position) => {
        const row = isMine ? 5 + (position % 3) : 3 - (position % 3);
        return h("div.cell", { "--row": row, "--lane": Math.floor(position / 3) + 1 });
      }),
    );
    this.banners = duel.lanes.map((_, lane) =>
      h("div.lane-banner", { "--lane": lane + 1 }, `Lane ${lane + 1}`),
    );
    this.fighters = duel.fighters.map(
      (fighter) => new Fighter(fighter, fighter.is_mine ? "" : (rival?.back ?? "")),
    );
    for (const fighter of this.fighters) this.#cellOf(fighter)?.append(fighter.element);
    this.field = h("div.facing", this.cells, this.banners);
    const [mine, theirs] = this.plates;
    fill(
      this.#foot,
      mine?.element,
      button(".skip", "Skip ▸▸", () => playback.skip()),
    );
    this.element = h(
      "section.duel",
      { "aria-label": `Duel against ${duel.rival}`, "--lanes": duel.lanes.length },
      h("div.duel-head", theirs?.element, this.#round),
      this.field,
      this.#foot,
    );
  }

  /** @param {number} lingerMs How long the result waits to be dismissed. */
  async play(lingerMs) {
    await this.#reveal();
    for (const round of this.duel.rounds) await this.#fight(round);
    await this.#judge();
    await this.#dismissal(lingerMs);
  }

  /** @param {Fighter} fighter */
  #cellOf({ isMine, status }) {
    return this.cells[isMine ? 0 : 1]?.[status.position];
  }

  async #reveal() {
    const { playback } = this;
    playback.sound("drum");
    await present(
      playback,
      this.field,
      h("span.animagica-title", h("small", "against"), this.duel.rival),
      1000,
    );
    playback.sound("deal");
    await Promise.all(this.fighters.map((fighter) => fighter.turnOver(playback)));
    await playback.wait(700);
  }

  /** @param {Api<"AnimagicaRound">} round */
  async #fight({ number, deeds, after }) {
    const { playback } = this;
    const pause = number > UNHURRIED_ROUNDS ? 0 : 420;
    fill(this.#round, number ? `Round ${number}` : "Opening");
    const isBlow = (/** @type {Deed} */ deed) => deed.kind === "blow" || deed.kind === "blocked";
    const first = deeds.findIndex(isBlow);
    const early = first < 0 ? deeds : deeds.slice(0, first);
    const late = first < 0 ? [] : deeds.slice(first).filter((deed) => !isBlow(deed));
    for (const wave of [early, deeds.filter(isBlow), late]) {
      if (!wave.length || (!pause && !wave.some(isBlow))) continue;
      await Promise.all(wave.map((deed) => this.#travel(deed)));
      this.#land(wave);
      await playback.wait(pause);
    }
    await this.#settle(after);
  }

  /** @param {Deed} deed */
  #travel({ kind, who, whom }) {
    const source = this.fighters[who ?? -1];
    const targets = whom.flatMap((number) => this.fighters[number] ?? []).filter((each) => each !== source);
    if (!source) return;
    const { token } = source.piece;
    const missile = { help: "✨", harm: "💢" }[/** @type {string} */ (kind)];
    const flights = targets.map(({ element }) => {
      if (!missile && token.kind === "melee") return lunge(this.playback, source.element, element);
      const own =
        token.kind === "shooter" ? "🔸" : token.element === "neutral" ? "🔮" : signOf(token.element);
      return bolt(this.playback, source.element, element, missile ?? own);
    });
    return Promise.all(flights);
  }

  /**
   * What falls on one fighter together is shown as one line.
   * @param {Deed[]} wave
   */
  #land(wave) {
    const { playback } = this;
    playback.sound(wave.some((deed) => deed.kind === "blow") ? "hit" : "magic");
    this.fighters.forEach((fighter, number) => {
      const deeds = wave.filter((deed) => deed.whom.includes(number));
      if (!deeds.length) return;
      const loss = deeds.reduce((sum, deed) => sum + deed.loss, 0);
      if (loss) fighter.show({ ...fighter.status, health: Math.max(0, fighter.status.health - loss) });
      if (deeds.some((deed) => deed.kind === "blow")) {
        shake(playback, fighter.element);
        burst(playback, fighter.element, deeds.some((deed) => deed.is_surge) ? "⚡" : "💥");
        rise(playback, fighter.element, `−${loss}`, "harm");
      } else rise(playback, fighter.element, deeds.at(-1)?.words ?? "", "plain");
    });
  }

  /** @param {Status[]} statuses */
  async #settle(statuses) {
    const { playback, cries } = this;
    const fallen = this.fighters.filter((fighter, number) => !fighter.hasFallen && !statuses[number]?.health);
    const steps = this.fighters.map((fighter, number) => {
      const [from, status] = [centreOf(fighter.element), statuses[number] ?? fighter.status];
      const hasMoved = status.position !== fighter.status.position;
      fighter.show(status);
      if (!hasMoved) return undefined;
      this.#cellOf(fighter)?.append(fighter.element);
      return glide(playback, fighter.element, from, 320);
    });
    for (const fighter of fallen) {
      fighter.fall();
      cries.write(playback, fighter.element, fighter.piece);
    }
    const [loudest] = fallen.toSorted((one, other) => other.piece.token.tier - one.piece.token.tier);
    if (loudest && !playback.isInstant) {
      playback.sound("fall");
      cries.utter(loudest.piece);
    }
    await Promise.all([...steps, playback.wait(loudest ? 900 : 0)]);
  }

  async #judge() {
    const { playback, duel } = this;
    fill(this.#round);
    for (const [lane, { outcome }] of duel.lanes.entries()) {
      const banner = this.banners[lane];
      if (!banner) continue;
      set(banner, { "data-outcome": outcome });
      fill(banner, `Lane ${lane + 1} ${outcome}`);
      playback.sound(outcome === "won" ? "turn" : "refuse");
      await playback.animate(banner, [{ scale: 1.5 }, { scale: 1 }], 320);
    }
    for (const plate of this.plates) plate.pay(playback);
  }

  /**
   * @param {number} lingerMs
   * @returns {Promise<unknown>}
   */
  #dismissal(lingerMs) {
    const { duel, playback } = this;
    const [title, fanfare] = OUTCOMES[duel.outcome] ?? ["", "drum"];
    playback.sound(fanfare);
    return new Promise((resolve) => {
      const onward = button(".primary", "Continue", () => resolve(true));
      const reasons = duel.lanes.map(({ outcome, why }, lane) =>
        h("li", { "data-outcome": outcome }, h("b", `Lane ${lane + 1} ${outcome}. `), why),
      );
      const verdict = h("div.verdict", { "data-outcome": duel.outcome, role: "status" });
      fill(verdict, h("header", h("h2", title), h("p", duel.result)), h("ul", reasons), onward);
      this.element.append(verdict);
      onward.focus({ preventScroll: true });
      if (playback.abandoned.aborted) resolve(false);
      playback.abandoned.addEventListener("abort", resolve);
      if (lingerMs < Infinity) setTimeout(resolve, lingerMs);
    });
  }
}

class Fighter {
  hasFallen = false;
  #bar = h("span.life");

  /**
   * @param {Api<"AnimagicaFighter">} fighter
   * @param {string} back The design that hides it until the duel begins. Empty for the player's own.
   */
  constructor({ is_mine, piece, opening }, back) {
    this.isMine = is_mine;
    this.piece = piece;
    this.status = opening;
    this.back = cardBack(back);
    this.element = pieceButton({ ...piece, token: { ...piece.token, condition: "" } }, {});
    this.element.append(this.#bar, this.back);
    this.show(opening);
  }

  /** @param {import("../../lib/playback.js").Playback} playback */
  async turnOver(playback) {
    await playback.wait(45 * this.status.position);
    await playback.animate(this.element, [{ scale: "1 1" }, { scale: "0 1" }], 130, "ease-in");
    this.back.remove();
    await playback.animate(this.element, [{ scale: "0 1" }, { scale: "1 1" }], 130);
  }

  /** @param {Status} status */
  show(status) {
    this.status = status;
    const stats = this.element.querySelector(".stats");
    if (stats) fill(stats, figuresOf(status, this.piece.token));
    set(this.#bar, { "--share": status.health / status.max_health });
    set(this.element, { "data-shielded": status.shielded, "data-poisoned": status.poisoned });
  }

  fall() {
    this.hasFallen = true;
    set(this.element, { "data-fallen": true });
    this.element.append(h("span.skull", emoji("💀", "fallen")));
  }
}

/** A duellist's name and Vitality. */
class Plate {
  #hearts = h("span");

  /**
   * @param {Api<"AnimagicaRung"> | undefined} rung
   * @param {string} name
   * @param {[number, number]} vitality Before and after.
   * @param {number} full
   */
  constructor(rung, name, [before, after], full) {
    this.loss = before - after;
    this.after = hearts(after, full);
    fill(this.#hearts, hearts(before, full));
    this.element = h("div.plate", rung && avatar(rung), h("bdi.who", name), this.#hearts);
  }

  /** @param {import("../../lib/playback.js").Playback} playback */
  pay(playback) {
    if (!this.loss) return;
    fill(this.#hearts, this.after);
    shake(playback, this.element, 9);
    rise(playback, this.#hearts, `−${this.loss}`, "harm");
  }
}
