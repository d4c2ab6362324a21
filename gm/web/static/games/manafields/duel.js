// A duel as it stands: the field between its two keeps, the book, and the turn's buttons.

import { button, fill, h, set } from "../../lib/dom.js";
import { choiceButtons, ending, helpButtons, toolButton } from "../../lib/moves.js";
import { Aiming } from "./aiming.js";
import { openBook, spellButtons } from "./book.js";
import { Field } from "./field.js";
import { Keep } from "./keep.js";
import { foretell } from "./preview.js";
import { Sandbox } from "./sandbox.js";
import { Swapping } from "./swapping.js";

/** @typedef {import("./places.js").Tableau} Tableau */

const TURNING = "manafields turning";

/** @param {Update} update */
const isHotSeat = ({ people }) => people.filter((person) => person.is_me).length > 1;

export class Duel {
  keeps = [new Keep(0), new Keep(1)];
  #words = h("p.mf-words", { role: "status" });
  #book = h("div.mf-book", { role: "group", "aria-label": "Spells" });
  #round = h("b");
  #actions = h("span.mf-actions", { role: "img" });
  #tools = h("div.mf-tools");
  #ending = h("div.mf-ending");
  #unmark = () => {};
  /** @type {Child} */
  #prompt = null;
  /** @type {Child} */
  #idle = null;
  /** The change of row that leads down the screen. */
  downward = -1;
  actions = 0;

  /**
   * @param {Host} host
   * @param {Update} update
   * @param {Tableau} tableau
   */
  constructor(host, update, tableau) {
    this.host = host;
    this.update = update;
    this.tableau = tableau;
    this.field = new Field(tableau);
    this.end = button(
      ".primary.mf-end",
      "End turn",
      () => this.end.ariaDisabled === "true" || host.act("end"),
    );
    this.slab = h("div.mf-slab", this.keeps[1]?.wall, this.field.element, this.keeps[0]?.wall);
    this.element = h(
      "div.mf-duel",
      { "--columns": this.field.columns, "--rows": this.field.rows },
      this.keeps[1]?.camp,
      h("div.mf-stage", this.slab, this.#ending),
      this.keeps[0]?.camp,
      this.#words,
      this.#book,
      h("div.mf-turn", h("p.mf-round", this.#round, this.#actions), host.isLive && this.end, this.#tools),
    );
    this.swapping = new Swapping(this);
    this.aiming = new Aiming(this);
    this.sandbox = new Sandbox(this);
  }

  /**
   * @param {Update} update
   * @param {Tableau} tableau
   */
  show(update, tableau) {
    [this.update, this.tableau] = [update, tableau];
    const mayAct = update.choices.some((choice) => choice.line === "end");
    const isEditing = this.sandbox.isOpen && tableau.position !== null && mayAct;
    this.orient(update);
    this.field.show(tableau);
    for (const keep of this.keeps) keep.show(tableau);
    this.showTurn(tableau.mover, tableau.round, tableau.actions);
    const { mana = [] } = tableau.sides[update.seat ?? tableau.mover] ?? {};
    fill(this.#book, isEditing ? this.sandbox.palette() : spellButtons(tableau, mana));
    this.sandbox.showTargets(isEditing);
    this.swapping.offer(isEditing ? [] : update.choices);
    set(this.end, { "aria-disabled": !mayAct && "true" });
    this.#showTools(update, tableau);
    this.#showEnding(update, tableau);
    const advice = isEditing ? "Choose a brush, and then where it goes." : "Swipe a gem, or pick a spell.";
    this.#idle = [
      h("b", `${tableau.caption}${tableau.winners ? "" : "."} `),
      tableau.warning || (mayAct && advice),
    ];
    this.prompt(null);
  }

  /** While beats play, nothing can be chosen. */
  freeze() {
    this.swapping.offer([]);
    this.field.clearMarks();
    this.say(null);
    this.end.ariaDisabled = "true";
  }

  /**
   * A player sits at the near end. Two at one screen may choose to have it turned for each of them.
   * @param {Update} update
   */
  nearSeat(update) {
    return isHotSeat(update) && localStorage.getItem(TURNING) !== "on" ? 0 : (update.seat ?? 0);
  }

  /** @param {Update} update */
  orient(update) {
    const near = this.nearSeat(update);
    this.downward = near ? 1 : -1;
    set(this.element, { "data-near": near, "data-own": isHotSeat(update) ? 0 : near });
  }

  /** @param {Update} update */
  async turnOver(update) {
    const { playback } = this.host;
    const tilt = (/** @type {number} */ degrees) => ({
      transform: `perspective(1400px) rotateX(${degrees}deg)`,
    });
    await playback.animate(this.slab, [tilt(0), tilt(90)], 260, "ease-in");
    this.orient(update);
    await playback.animate(this.slab, [tilt(-90), tilt(0)], 260);
  }

  /**
   * @param {number} seat
   * @param {number} round
   * @param {number} actions
   */
  showTurn(seat, round, actions) {
    set(this.element, { "data-mover": seat });
    set(this.#actions, { "data-seat": seat });
    for (const { camp, seat: own } of this.keeps) set(camp, { "data-moving": own === seat });
    this.#round.textContent = `Round ${round}`;
    this.showActions(actions);
  }

  /** @param {number} left */
  showActions(left) {
    const length = Math.max(left, this.tableau.most_actions);
    this.actions = left;
    this.#actions.ariaLabel = `Actions left: ${left}`;
    fill(
      this.#actions,
      Array.from({ length }, (_, pip) => h("i", { "data-on": pip < left })),
    );
  }

  /** @param {Child} words */
  say(words) {
    fill(this.#words, h("span", words));
  }

  /** @param {Child} words What stands whenever nothing is being foretold. */
  prompt(words) {
    this.#prompt = words;
    this.foretell();
  }

  /** @param {Choice} choice */
  previewOf(choice) {
    return this.tableau.previews[choice.line];
  }

  /** @param {Choice} [choice] Without one, the marks are cleared. */
  foretell(choice) {
    const preview = choice && this.previewOf(choice);
    this.#unmark();
    this.#unmark = preview ? foretell(this, preview) : () => {};
    this.say(preview?.words ?? this.#prompt ?? this.#idle);
  }

  /** @param {string} spot */
  keepAt(spot) {
    return this.keeps.find((keep) => keep.wall.dataset.spot === spot);
  }

  /** @param {string} spot */
  elementAt(spot) {
    return this.keepAt(spot)?.wall ?? this.field.elementAt(spot);
  }

  redraw() {
    this.show(this.update, this.tableau);
    this.host.picker.offer(this.update.choices);
  }

  /**
   * @param {Update} update
   * @param {Tableau} tableau
   */
  #showTools(update, tableau) {
    const isTurning = localStorage.getItem(TURNING) === "on";
    const toggleTurning = async () => {
      localStorage.setItem(TURNING, isTurning ? "off" : "on");
      this.host.playback.begin();
      if (update.seat) await this.turnOver(update);
      this.redraw();
      this.say(isTurning ? "The board stays as it is." : "The board turns over for whoever has the turn.");
    };
    fill(
      this.#tools,
      toolButton("📖", "Book", () => openBook(tableau, this.host)),
      this.host.isLive && helpButtons(update, this.host),
      this.host.isLive &&
        isHotSeat(update) &&
        toolButton("🔃", "Turn over", toggleTurning, { "aria-pressed": isTurning }),
      tableau.position !== null && update.choices.length > 0 && this.sandbox.toggle(),
    );
  }

  /**
   * @param {Update} update
   * @param {Tableau} tableau
   */
  #showEnding(update, { winners, caption }) {
    const onward = h(
      "div.actions",
      choiceButtons(
        update.choices.filter((choice) => choice.line === "next"),
        this.host,
      ),
    );
    const [winner] = winners ?? [];
    const isWatching = update.seat === null || isHotSeat(update);
    const title =
      winner === undefined ? "A draw" : isWatching ? caption : winner === update.seat ? "Victory" : "Defeat";
    fill(
      this.#ending,
      winners && this.host.isLive && [h("h2", title), ending(update) ?? h("p", caption), onward],
    );
  }
}
