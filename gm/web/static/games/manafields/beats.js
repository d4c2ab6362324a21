// Plays an update's beats on the duel as it is shown. Whatever is left over, `show` then puts right.

import { card } from "../../lib/card.js";
import { centreOf, h, set } from "../../lib/dom.js";
import { appear, bolt, burst, glide, present, rise, shake, vanish } from "../../lib/effects.js";
import { along, drop, flash, fly } from "./motions.js";
import { COLOURS, chiefColour, total } from "./places.js";

/** @typedef {import("./places.js").Tableau} Tableau */

/** @type {Record<string, string>} */
const SHAPES = { four: "Four!", cross: "Cross!", five: "Five!" };
const HEAVY_HIT = 8;

export class Performance {
  /** @type {{from: {x: number, y: number}, colour: string, strength: number}} The blow or shot in flight. */
  #missile = { from: { x: 0, y: 0 }, colour: "", strength: 0 };

  /**
   * @param {import("./duel.js").Duel} duel
   * @param {Update} update
   * @param {Tableau} tableau
   */
  constructor(duel, update, tableau) {
    this.duel = duel;
    this.update = update;
    this.tableau = tableau;
    this.field = duel.field;
    this.playback = duel.host.playback;
  }

  async play() {
    this.duel.freeze();
    for (const beat of this.tableau.beats) {
      if (this.playback.isInstant) return;
      await this[beat.beat](/** @type {never} */ (beat));
    }
  }

  /** @param {Api<"ManaFieldsOpening">} beat */
  async opening({ gems, owners, mana }) {
    const { duel, field, tableau } = this;
    const rows = gems.map((row, index) => ({
      gems: row,
      owners: owners[index] ?? "",
      wire: [],
      is_torn: false,
      frozen_for: [],
    }));
    const sides = tableau.sides.map((side, seat) => ({
      ...side,
      hp: tableau.max_hp,
      mana: COLOURS.map(() => mana[seat] ?? 0),
    }));
    duel.show(
      { ...this.update, choices: [] },
      { ...tableau, rows, sides, pieces: [], open_nodes: [], winners: null },
    );
    this.playback.sound("deal");
    await drop(duel, [...field.cells.keys()], duel.nearSeat(this.update));
  }

  /** @param {Api<"ManaFieldsTurn">} beat */
  async turn({ seat, round, actions, caption }) {
    const { duel, playback } = this;
    await playback.wait(200);
    duel.showTurn(seat, round, actions);
    duel.say(h("b", `${caption}.`));
    if (seat === this.update.seat) playback.sound("turn");
    await present(playback, this.field.element, h("span.mf-call", caption), 750);
  }

  /** @param {Api<"ManaFieldsSwap">} beat */
  async swap({ cells, actions }) {
    const [one, other] = cells.map((name) => this.field.cells.get(name));
    if (!one || !other) return;
    const hasSlid = one.gem.classList.contains("leaning");
    this.#spend(actions);
    if (!hasSlid) {
      for (const { button } of [one, other]) button.classList.add("held-gem");
      await this.playback.wait(380);
    }
    const [first, second] = [one.gem.dataset.colour, other.gem.dataset.colour];
    set(one.gem, { class: "mf-gem", "data-colour": second });
    set(other.gem, { class: "mf-gem", "data-colour": first });
    this.playback.sound("pick");
    if (hasSlid) return;
    await Promise.all([
      glide(this.playback, one.gem, centreOf(other.button), 200),
      glide(this.playback, other.gem, centreOf(one.button), 200),
    ]);
    for (const { button } of [one, other]) button.classList.remove("held-gem");
  }

  /** @param {Api<"ManaFieldsMatch">} beat */
  async match({ seat, form, colour, cells, gained, falls, wires }) {
    const { playback, field } = this;
    const keep = this.duel.keeps[seat];
    const gems = cells.flatMap((name) => field.cells.get(name)?.gem ?? []);
    const middle = gems[gems.length >> 1];
    if (!keep || !middle) return;
    for (const gem of gems) gem.classList.add("matched");
    playback.sound("heal", 1.122 ** Math.min(falls, 8));
    const cry = SHAPES[form] ?? (falls > 1 ? `Cascade ×${falls}` : "");
    if (cry) rise(playback, middle, cry, "plain");
    const purse = keep.purseOf(colour);
    keep.addMana(COLOURS.map((each) => (each === colour ? gained : 0)));
    for (const gem of gems.slice(0, gained))
      fly(playback, { from: centreOf(gem), to: centreOf(purse), colour, ms: 420 });
    if (gained) playback.wait(420).then(() => rise(playback, purse, `+${gained}`, "plain"));
    this.#charge(wires);
    await playback.wait(cry ? 260 : 150);
  }

  /** @param {Api<"ManaFieldsFall">} beat */
  async fall({ seat, cells, gems }) {
    const { playback, field } = this;
    const pop = [{ scale: 1.15 }, { scale: 1.35, opacity: 1, offset: 0.3 }, { scale: 0, opacity: 0 }];
    await Promise.all(cells.map((name) => playback.animate(field.cells.get(name)?.gem, pop, 170)));
    field.showGems(gems);
    await drop(this.duel, cells, seat);
    playback.sound("deal", 0.4);
  }

  /** @param {Api<"ManaFieldsRedeal">} beat */
  async redeal({ gems, caption }) {
    this.duel.say(caption);
    await this.playback.wait(500);
    this.field.showGems(gems);
    this.playback.sound("deal");
    await flash(this.playback, this.field.gems, 600);
  }

  /** @param {Api<"ManaFieldsCast">} beat */
  async cast({ seat, spell, spot, rows, price, actions, caption }) {
    const { duel, playback, field } = this;
    const [keep, face] = [duel.keeps[seat], this.tableau.cards[spell]];
    if (!keep || !face) return;
    this.#spend(actions);
    keep.addMana(price.map((due) => -due));
    duel.say(caption);
    playback.sound("play");
    if (seat !== this.update.seat)
      await present(playback, field.element, h("span.mf-shown", card(face)), 1100);
    await bolt(playback, keep.crest, duel.elementAt(spot), face.portrait.emoji);
    const wires = rows.flatMap((row) => field.wires[row - 1] ?? []);
    for (const wire of wires) {
      if (spell === "frost") set(wire.element, { "data-frozen": true });
      if (spell === "rewire") set(wire.element, { "data-torn": false });
      wire.charge(wire.points);
    }
    const sweep = [{ backgroundColor: "#fffc" }, { backgroundColor: "#fff0" }];
    await Promise.all(wires.map((wire) => playback.animate(wire.element, sweep, 300)));
  }

  /** @param {Api<"ManaFieldsRelease">} beat */
  async release({ spot, wires, points }) {
    const { duel, playback, field } = this;
    const keep = duel.keepAt(spot);
    const to = centreOf(keep?.purseOf(chiefColour(points)) ?? duel.elementAt(spot));
    const live = wires.flatMap(({ row }) => field.wires[row - 1] ?? []).filter((wire) => total(wire.points));
    if (live.length) playback.sound("magic");
    const sparks = live.map(({ gauge, points: held }) =>
      fly(playback, { from: centreOf(gauge), to, colour: chiefColour(held), ms: 320 }),
    );
    this.#charge(wires);
    await Promise.all(sparks);
    this.#missile = { from: to, colour: chiefColour(points), strength: total(points) };
    keep?.addMana(points);
    COLOURS.forEach((colour, index) => {
      if (keep && points[index]) rise(playback, keep.purseOf(colour), `+${points[index]}`, "plain");
    });
  }

  /** @param {Api<"ManaFieldsOverload">} beat */
  async overload({ row, torn }) {
    const { playback, field } = this;
    const wire = field.wires[row - 1];
    if (!wire) return;
    playback.sound("boom");
    rise(playback, wire.element, torn ? "Torn!" : "Overload!", "harm");
    burst(playback, wire.gauge, "⚡");
    const blaze = [{ backgroundColor: "#ffe9a8" }, { backgroundColor: "#ff403000" }];
    await Promise.all([playback.animate(wire.element, blaze, 480), shake(playback, this.duel.slab, 5)]);
    set(wire.element, { "data-torn": torn });
    wire.charge([]);
  }

  /** @param {Api<"ManaFieldsAttack">} beat */
  async attack({ spot, bomb }) {
    const { duel, playback } = this;
    const unit = duel.elementAt(spot);
    await playback.animate(unit, [{ scale: 1 }, { scale: 1.35 }, { scale: 1 }], 260);
    this.#missile = { from: centreOf(unit), colour: "", strength: 0 };
    if (!bomb) return;
    const target = duel.elementAt(bomb);
    await bolt(playback, unit, target, "💣");
    playback.sound("boom");
    shake(playback, duel.slab, 4);
    await burst(playback, target);
  }

  /** @param {Api<"ManaFieldsBlock">} beat */
  async block({ spot, amount, own_charge, wires }) {
    const shield = this.field.pieces.get(spot);
    if (!shield) return;
    await this.#blowTo(shield.element, amount);
    shield.update({ charge: shield.drawn.charge - own_charge });
    this.#charge(wires);
    if (amount) rise(this.playback, shield.element, `Blocks ${amount}`, "good");
    if (amount) await flash(this.playback, shield.element);
  }

  /** @param {Api<"ManaFieldsImpact">} beat */
  async impact({ spot, cause, amount, hp }) {
    const { duel, playback, field } = this;
    const [target, piece] = [duel.elementAt(spot), field.pieces.get(spot)];
    if (cause === "blow") await this.#blowTo(target, amount);
    if (cause === "shot") await fly(playback, { ...this.#missile, to: centreOf(target), ms: 240 });
    duel.keepAt(spot)?.setHealth(hp);
    piece?.update({ hp });
    if (cause === "healing") {
      rise(playback, target, `+${amount}`, "good");
      return playback.wait(110);
    }
    rise(playback, target, amount ? `−${amount}` : "Ignored", amount ? "harm" : "plain");
    if (amount) playback.sound(amount >= HEAVY_HIT ? "boom" : "hit");
    if (amount >= HEAVY_HIT) burst(playback, target);
    shake(playback, target, Math.min(amount, 10));
    await playback.wait(amount >= HEAVY_HIT || cause === "blow" || cause === "shot" ? 330 : 130);
    if (hp || !piece) return;
    playback.sound("fall");
    await vanish(playback, target);
    target.remove();
  }

  /** @param {Api<"ManaFieldsArrival">} beat */
  async arrival({ piece }) {
    this.playback.sound("drum");
    await appear(this.playback, this.field.add(piece, this.tableau).element);
  }

  /** @param {Api<"ManaFieldsStep">} beat */
  async step({ spot, line, column, actions }) {
    const unit = this.field.pieces.get(spot);
    if (!unit) return;
    const from = centreOf(unit.element);
    this.#spend(actions);
    unit.update({ line, column });
    await glide(this.playback, unit.element, from, 300);
  }

  /** @param {Api<"ManaFieldsGround">} beat */
  async ground({ owners }) {
    this.field.showGround(owners);
    await this.playback.wait(220);
  }

  /** @param {Api<"ManaFieldsEnd">} beat */
  async end({ winners }) {
    const { playback, duel, update } = this;
    const fallen = duel.keeps.filter((keep) => !winners.includes(keep.seat));
    await Promise.all([shake(playback, duel.slab, 12), ...fallen.map((keep) => burst(playback, keep.wall))]);
    playback.sound(update.people.some(({ is_me, seat }) => is_me && winners.includes(seat)) ? "win" : "lose");
    await playback.wait(500);
  }

  /**
   * The blow goes on from there, with what is left of it.
   * @param {Element} target
   * @param {number} taken
   */
  async #blowTo(target, taken) {
    const { from, colour, strength } = this.#missile;
    const to = along(from, target);
    await fly(this.playback, { from, to, colour, strength, ms: 200 + Math.abs(to.y - from.y) / 2 });
    this.#missile = { from: to, colour, strength: strength - taken };
  }

  /** @param {Api<"ManaFieldsWire">[]} wires */
  #charge(wires) {
    for (const { row, points } of wires) {
      this.field.wires[row - 1]?.charge(points);
      flash(this.playback, this.field.wires[row - 1]?.element, 420);
    }
  }

  /** @param {number} actions */
  #spend(actions) {
    this.duel.showActions(this.duel.actions - actions);
  }
}
