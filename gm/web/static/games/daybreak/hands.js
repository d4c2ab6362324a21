// The player's three hands, of which one is open, each under a tab that holds its mana.

import { card, figure, playable } from "../../lib/card.js";
import { button, emoji, fill, h, set } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { explain } from "../../lib/tooltip.js";
import { AGE_NAMES, AGES } from "./ages.js";
import { Mana } from "./mana.js";
import { token } from "./pieces.js";

const MEANINGS = [
  "Dawn mana is new this turn. Whatever you leave becomes Day mana.",
  "Day mana has waited one turn. Whatever you leave becomes Dusk mana.",
  "Dusk mana has waited two turns or more. It buys the mightiest cards, and keeps.",
];

/** @param {Api<"DaybreakHeld">[]} [hand] */
const isCastable = (hand = []) => hand.some((held) => !held.obstacle);

export class Hands {
  mana = new Mana();
  tabs = h("div.pools", { role: "group", "aria-label": "Your mana and hands" });
  hand = h("div.hand", { role: "group" });
  cycle = button(
    ".cycle",
    [emoji("🔄"), h("span", "Cycle")],
    () => this.open((this.#age + 1) % AGES.length),
    {
      "aria-label": "Cycle to the next hand",
    },
  );
  #age = 0;
  /** @type {Api<"DaybreakHeld">[][]} */
  #hands = [];

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * @param {Api<"DaybreakTableau">} tableau
   * @param {boolean} isNewTurn Then, or when the open hand is spent, the oldest with something to cast opens.
   */
  show({ hands, near }, isNewTurn) {
    const isSpent = isCastable(this.#hands[this.#age]) && !isCastable(hands[this.#age]);
    const oldest = hands.map(isCastable).lastIndexOf(true);
    if ((isNewTurn || isSpent) && oldest >= 0) this.#age = oldest;
    else if (!hands[this.#age]?.length)
      this.#age = Math.max(
        0,
        hands.findIndex((hand) => hand.length > 0),
      );
    this.#hands = hands;
    this.mana.show(near.ages.map((age) => age.mana));
    fill(
      this.tabs,
      near.ages.map((age, place) => this.#tab(age, place)),
    );
    this.#draw();
  }

  /** @param {number} age */
  open(age) {
    this.#age = age;
    this.#draw();
    this.host.picker.pick(null);
    sound("deal");
    [...this.hand.children].forEach((held, place) => {
      const frames = [
        { opacity: 0, translate: "60px 30px" },
        { opacity: 1, translate: "0 0" },
      ];
      this.host.playback.animate(held, frames, 140 + 35 * place);
    });
  }

  /** @param {string} spot */
  heldAt(spot) {
    return this.#hands.flat().find((held) => held.spot === spot);
  }

  #draw() {
    const hand = this.#hands[this.#age] ?? [];
    [...this.tabs.children].forEach((tab, age) => {
      tab.ariaPressed = String(age === this.#age);
    });
    set(this.hand, { "aria-label": `Your ${AGE_NAMES[this.#age]} hand`, "--held": hand.length });
    fill(
      this.hand,
      hand.map(heldCard),
      !hand.length && this.#hands.length > 0 && h("p.empty", `Your ${AGE_NAMES[this.#age]} hand is empty.`),
    );
  }

  /**
   * @param {Api<"DaybreakAge">} age
   * @param {number} place
   */
  #tab({ mana, next_mana, hand_size }, place) {
    const hand = this.#hands[place] ?? [];
    const castable = hand.filter((held) => !held.obstacle).length;
    const backs = Array.from({ length: hand_size }, (_, nth) => h("i", { "data-castable": nth < castable }));
    const label = `${AGE_NAMES[place]}: ${mana} mana, ${next_mana} next turn; ${castable} of ${hand_size} cards can be cast`;
    const tab = h(
      "button.pool.choosable",
      { type: "button", "data-age": AGES[place], "aria-description": label, onclick: () => this.open(place) },
      this.mana.numbers[place],
      h("span.pool-name", AGE_NAMES[place], h("small", `next ${next_mana}`)),
      this.mana.pools[place],
      h("span.backs", backs),
    );
    return explain(tab, MEANINGS[place] ?? "");
  }
}

/**
 * It is drawn twice: a narrow screen shows the token, and a wide one the card.
 * @param {Api<"DaybreakHeld">} held
 */
function heldCard({ spot, card: shown, obstacle }) {
  const { face } = shown;
  const figures = face.figures.map(([label, value]) => figure(label, value));
  const element = h(
    "button.held",
    { type: "button", "data-spot": spot },
    card(face),
    token(shown, h("b.orb", { "data-age": face.element }, face.cost), h("span.figures", figures)),
  );
  return playable(element, face, obstacle);
}
