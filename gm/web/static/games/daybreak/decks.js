// Picking decks: a style to start from, and then any card or Lord of the collection.

import { inspection, readableCard } from "../../lib/card.js";
import { button, emoji, fill, h } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { explain } from "../../lib/tooltip.js";
import { AGE_NAMES, AGES } from "./ages.js";

const LORDS = AGES.length;

export class DeckScreen {
  #page = h("div.page");
  #footer = h("div.footer");
  element = h("div.decks", this.#page, this.#footer);
  /** An age, or `LORDS`. */
  #shelf = 0;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * @param {Update} update
   * @param {Api<"DaybreakTableau">} tableau
   * @param {Api<"DaybreakCollection">} collection
   */
  show(update, tableau, collection) {
    const { theme, styles, cards, lords, sizes, deck_size, obstacle } = collection;
    const mayPick = update.choices.length > 0;
    const shelves = [...sizes.map((size, age) => [AGE_NAMES[age], `${size}/${deck_size}`]), ["Lords", ""]];
    const tabs = shelves.map(([name, count], shelf) => {
      const open = () => {
        this.#shelf = shelf;
        this.show(update, tableau, collection);
      };
      const looks = { "data-age": AGES[shelf], "data-amiss": shelf < LORDS && sizes[shelf] !== deck_size };
      const state = { "aria-pressed": String(shelf === this.#shelf), "data-key": `shelf ${shelf}` };
      return button(".shelf", [name, h("small", count)], open, { ...looks, ...state });
    });
    const picks =
      this.#shelf === LORDS
        ? [...lords].sort((one, other) => one.age - other.age).map((lord) => this.#lord(lord))
        : cards.filter((each) => each.age === this.#shelf).map((each) => this.#card(each));
    const focused = this.#page.querySelector(":focus")?.getAttribute("data-key");
    this.#page.inert = !mayPick;
    fill(
      this.#page,
      h("header", h("p.label", theme), h("h2", "How will you spend the day?"), rivalOf(tableau.far)),
      h(
        "div.styles",
        styles.map((style) => this.#style(style)),
      ),
      h("div.shelves", h("h3", "Make it your own"), h("div", tabs)),
      h("ul.picks", picks),
    );
    const again = this.#page.querySelector(`[data-key="${focused}"]`);
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
    const chosen = styles.find((style) => style.is_chosen)?.name ?? "Your own decks";
    const begin = button(".primary", "Begin", () => this.host.act("ready"), { disabled: Boolean(obstacle) });
    fill(
      this.#footer,
      mayPick
        ? [h("p", { role: "status" }, obstacle.replace(/ \(DB-\d+\)/, "") || h("b", chosen)), begin]
        : h("p", { role: "status" }, "Waiting for ", h("bdi", tableau.far.name), " to pick."),
    );
  }

  /** @param {string} line */
  #act(line) {
    sound("pick");
    this.host.act(line);
  }

  /** @param {Api<"DaybreakStyle">} style */
  #style({ style, name, plan, lords, is_chosen }) {
    return h(
      "button.style.choosable",
      { type: "button", "data-age": style, "data-key": style, "aria-pressed": String(is_chosen) },
      { onclick: () => is_chosen || this.#act(`load ${style}`) },
      h("span.sky", h("i.sun"), h("i.hills"), h("i.hills.nearer")),
      h("b.style-name", name),
      h("span.plan", plan),
      h("span.powers", lords.map(power)),
    );
  }

  /** @param {Api<"DaybreakPick">} pick */
  #card({ number, face, copies, most }) {
    /** @type {(verb: string, sign: string, may: boolean) => HTMLElement} */
    const stepper = (verb, sign, may) =>
      button(".round", sign, () => may && this.#act(`${verb.toLowerCase()} ${number}`), {
        "aria-label": `${verb} ${face.portrait.name}`,
        "aria-disabled": !may && "true",
        "data-key": `${verb} ${number}`,
      });
    const pips = Array.from({ length: most }, (_, nth) => h("i", { "data-in": nth < copies }));
    const count = h("span.pips", { role: "img", "aria-label": `${copies} in the deck` }, pips);
    return pick(face, copies, stepper("Drop", "−", copies > 0), count, stepper("Add", "+", copies < most));
  }

  /** @param {Api<"DaybreakPick">} lord */
  #lord({ number, age, face, copies }) {
    const label = `${copies ? "Leads" : "Lead"} ${AGE_NAMES[age]}`;
    const state = { "aria-pressed": String(copies > 0), "data-key": `lord ${number}` };
    return pick(
      face,
      copies,
      button(copies ? ".primary" : "", label, () => copies || this.#act(`lord ${number}`), state),
    );
  }
}

/**
 * @param {Face} face
 * @param {number} copies
 * @param {Child[]} controls
 */
function pick(face, copies, ...controls) {
  return h("li.pick", { "data-out": !copies }, readableCard(face), h("div.actions", controls));
}

/** @param {Api<"DaybreakCard">} lord */
function power({ face, trait, sign }) {
  return explain(h("span.chip", emoji(sign), trait), () => inspection(face));
}

/** @param {Api<"DaybreakSide">} rival */
function rivalOf({ name, style, ages }) {
  const powers = ages.flatMap(({ lord }) => (lord.power ? power(lord.power) : []));
  return h(
    "p.scouting",
    h("span", "Against ", h("b", h("bdi", name)), `: ${style}`),
    h("span.powers", powers),
  );
}
