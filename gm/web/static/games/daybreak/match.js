// A match as it stands: the rival, the lanes, the hands and the turn's buttons.

import { cardGrid } from "../../lib/card.js";
import { dialog, onward } from "../../lib/dialog.js";
import { button, emoji, fill, h, set } from "../../lib/dom.js";
import { bindKeys } from "../../lib/keys.js";
import { choiceButtons, ending, helpButtons, toolButton } from "../../lib/moves.js";
import { explain } from "../../lib/tooltip.js";
import { AGE_NAMES, AGES } from "./ages.js";
import { Hands } from "./hands.js";
import { Lanes } from "./lanes.js";
import { Mana } from "./mana.js";
import { FULL_HEALTH } from "./pieces.js";

/** @type {Record<string, [sign: string, title: string]>} */
const OUTCOMES = { won: ["🌅", "Victory"], lost: ["🌑", "Defeat"], over: ["🌗", "The day is done"] };

export class MatchScreen {
  /** @type {number | null | undefined} Whose side is drawn nearest. */
  seat;
  lanes = new Lanes();
  rivalMana = new Mana();
  rival = h("div.rival");
  caption = h("p.caption", { "aria-live": "polite" });
  #buttons = h("div.buttons");
  #tools = h("div.tools");
  #finale = h("div.finale");
  /** @type {Api<"DaybreakTableau"> | undefined} */
  #tableau;
  #turn = "";

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.hands = new Hands(host);
    const { tabs, cycle, hand } = this.hands;
    const dock = h("div.dock", this.caption, tabs, hand, h("div.turn", cycle, this.#tools, this.#buttons));
    this.element = h("div.match", this.rival, this.lanes.element, dock, this.#finale);
    host.picker.onPick = (source, choices) => this.#showPicked(source, choices);
    bindKeys(
      host.signal,
      (key) => ({ c: cycle, e: this.#buttons.lastElementChild })[key] ?? hand.children[Number(key) - 1],
    );
  }

  /**
   * @param {Update} update
   * @param {Api<"DaybreakTableau">} tableau
   */
  show(update, tableau) {
    const { phase, round, near, is_night, outcome } = tableau;
    const turn = `${update.seat} ${round} ${near.is_active}`;
    this.#tableau = tableau;
    this.seat = update.seat;
    set(this.element, {
      "data-phase": phase,
      "data-night": is_night,
      "data-outcome": outcome || null,
      "data-looking-on": update.seat === null,
    });
    this.lanes.show(tableau);
    this.hands.show(tableau, turn !== this.#turn);
    this.#turn = turn;
    this.#showRival(tableau);
    this.#showButtons(update, tableau);
    this.#showFinale(update, tableau);
    fill(this.caption, tableau.prompt);
  }

  /**
   * The table before the first turn, from which its beats start.
   * @param {Update} update
   * @param {Api<"DaybreakTableau">} tableau
   */
  showDeal(update, tableau) {
    /** @type {(side: Api<"DaybreakSide">) => Api<"DaybreakSide">} */
    const bare = (side) => ({
      ...side,
      is_active: false,
      ages: side.ages.map((age) => ({
        ...age,
        mana: 0,
        pieces: [],
        lord: { ...age.lord, health: FULL_HEALTH, threat: 0 },
      })),
    });
    const [near, far] = [bare(tableau.near), bare(tableau.far)];
    this.show(update, { ...tableau, near, far, round: 0, prompt: "", outcome: "", buttons: [] });
  }

  /** Nothing that was foreseen or offered stays up while beats are played. */
  clearOffers() {
    this.lanes.arrows.draw([]);
    for (const threat of this.element.querySelectorAll(".threat")) threat.remove();
    for (const each of this.#buttons.children) each.ariaDisabled = "true";
  }

  /** @param {"near" | "far"} camp */
  manaOf(camp) {
    return camp === "near" ? this.hands.mana : this.rivalMana;
  }

  /** @returns {import("../../lib/tour.js").Lesson[]} */
  lessons() {
    const at = (/** @type {string} */ selector) => this.element.querySelector(selector);
    const { phase, near } = this.#tableau ?? {};
    const isCasting = phase === "opening" || phase === "closing";
    const hasAged = near?.ages.slice(1).some((age) => age.mana > 0);
    const lessons = {
      block: [
        phase === "block" && at(".far [data-status=attacking]"),
        "Drag your creature onto an attacker to block it. The attacker strikes first; a skull marks who would die.",
      ],
      goal: [at(".lane:nth-child(2) .far .bust"), "Each lane has an enemy Lord. Bring all three to 0."],
      cast: [
        isCasting && at(".held:not([data-why])") && this.hands.hand,
        "Drag a card into any lane. It can block at once, and attack from your next turn.",
      ],
      age: [
        isCasting && this.hands.tabs,
        "Or wait. Mana that you leave ages from Dawn to Day to Dusk, and older mana buys far stronger cards.",
      ],
      cycle: [
        isCasting && hasAged && this.hands.cycle,
        "You hold a hand for each age, and each takes only its own mana. Cycle through them, or tap a pool.",
      ],
      attack: [
        at(".near [data-status=ready]"),
        "Drag it forward to attack this lane's Lord. An attacker cannot block in your rival's next turn.",
      ],
      power: [
        isCasting && at(".near .power:not([data-why])"),
        "While a Lord lives, their power works once a turn, for mana of this lane's age.",
      ],
    };
    return Object.entries(lessons).map(([key, [where, words]]) => ({
      key: `daybreak ${key}`,
      at: where instanceof Element ? where : null,
      words: String(words),
    }));
  }

  /** @param {Api<"DaybreakTableau">} tableau */
  #showRival({ far, round, is_night }) {
    this.rivalMana.show(far.ages.map((age) => age.mana));
    const pools = far.ages.map(({ mana, next_mana, hand_size }, age) =>
      explain(
        h("span.purse", { "data-age": AGES[age] }, this.rivalMana.numbers[age], this.rivalMana.pools[age]),
        `${far.name} has ${mana} ${AGE_NAMES[age]} mana, and ${next_mana} next turn. Cards in that hand: ${hand_size}.`,
      ),
    );
    fill(
      this.rival,
      h("span.rival-name", h("b", h("bdi", far.name)), h("small", far.style)),
      h("span.purses", pools),
      h("span.round", is_night ? "Nightfall" : "Round", h("b", round || 1)),
    );
  }

  /**
   * @param {Update} update
   * @param {Api<"DaybreakTableau">} tableau
   */
  #showButtons(update, tableau) {
    const { host } = this;
    const buttons = tableau.buttons.map(({ label, line }, place, { length }) => {
      const look = place === length - 1 ? ".primary" : "";
      const each = button(look, label, () => each.ariaDisabled === "true" || host.act(line));
      return each;
    });
    const waiting = button(".primary", "Waiting…", () => {}, { "aria-disabled": "true" });
    fill(this.#buttons, buttons.length ? buttons : waiting);
    fill(
      this.#tools,
      helpButtons(update, host),
      toolButton("🗂️", "Decks", () => openDecks(tableau)),
    );
  }

  /**
   * @param {Update} update
   * @param {Api<"DaybreakTableau">} tableau
   */
  #showFinale(update, { outcome, prompt }) {
    const [sign, title] = OUTCOMES[outcome] ?? [];
    const onwards = h("div.actions", choiceButtons(update.choices, this.host));
    const isRewarded = outcome === "won" && update.choices.length > 0;
    fill(
      this.#finale,
      sign && [
        h("h2", h("span.medal", emoji(sign)), title),
        ending(update) ?? [h("p", prompt, isRewarded && " A reward is waiting."), onwards],
      ],
    );
  }

  /**
   * @param {string | null} source
   * @param {Choice[]} choices
   */
  #showPicked(source, choices) {
    const lane = AGES.findIndex((age) => source === `spell:${age}`);
    const face =
      this.hands.heldAt(source ?? "")?.card.face ?? this.#tableau?.near.ages[lane]?.lord.power?.face;
    const age = AGES.indexOf(face?.element ?? "");
    this.hands.mana.reserve(age, Number(face?.cost));
    const isCreature = Boolean(face?.figures.length);
    const mayReplace = isCreature && choices.some((choice) => choice.target?.startsWith("piece:"));
    const advice = mayReplace ? "In a full lane, it replaces the creature that you choose." : face?.rules;
    if (face) fill(this.caption, h("b", `${face.portrait.name}.`), ` ${advice || "Choose a lane."}`);
    else if (choices.length && this.#tableau?.phase === "block")
      fill(this.caption, "Choose an attacker to block.");
    else fill(this.caption, this.#tableau?.prompt);
  }
}

/** @param {Api<"DaybreakTableau">} tableau */
function openDecks({ near, far }) {
  dialog({ title: "The decks", look: ".wide" }, (close) => [
    [near, far].map((side) => [
      h("h3", h("bdi", side.name), h("small", ` ${side.style}`)),
      cardGrid(side.deck),
    ]),
    onward("Close", close),
  ]);
}
