// From taps, drags and keys to a choice. It knows no game, only these attributes:
//   data-spot="hand:2"  what a choice names as its source or its target
//   data-drop           where a source that needs no target is dropped
//   data-why="…"        why a spot cannot be picked
//   data-preview        a finger's first tap only picks this up, since it is too small to read

import { dialog, hideNotice, notify } from "./dialog.js";
import { button, h } from "./dom.js";
import { drag } from "./drag.js";
import { sound } from "./sound.js";
import { hideExplanation, showExplanation } from "./tooltip.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Picker {
  /** @type {Choice[]} */
  #choices = [];
  #pointer = "";
  /** @type {string | null} */
  picked = null;
  /** @type {(source: string | null, choices: Choice[]) => void} For a board that shows what is picked up. */
  onPick = () => {};

  /**
   * @param {HTMLElement} root
   * @param {(choice: Choice) => unknown} choose
   */
  constructor(root, choose) {
    this.root = root;
    this.choose = choose;
    root.addEventListener("pointerdown", (event) => this.#press(event));
    root.addEventListener("click", (event) => this.#tap(event));
    root.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {Choice[]} choices */
  offer(choices) {
    this.#choices = choices;
    this.pick(null);
  }

  /** @param {string | null} source */
  pick(source) {
    if (source) hideNotice(); // or the last card's refusal would seem to be this one's
    this.picked = source;
    const sources = new Set(this.#choices.map((choice) => choice.source));
    const open = source === null ? [] : this.#from(source);
    const targets = new Set(open.map((choice) => choice.target));
    for (const element of this.#all("[data-spot]")) {
      const { spot = "" } = element.dataset;
      element.classList.toggle("can-pick", sources.has(spot));
      element.classList.toggle("picked", spot === source);
      element.classList.toggle("lit", targets.has(spot));
    }
    for (const zone of this.#all("[data-drop]")) zone.classList.toggle("open", targets.has(null));
    this.onPick(source, open);
  }

  /** @param {string} spot */
  elementAt(spot) {
    return this.#all(`[data-spot="${CSS.escape(spot)}"]`)[0];
  }

  /** @param {string} selector */
  #all(selector) {
    return [.../** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll(selector))];
  }

  /** @param {string} source */
  #from(source) {
    return this.#choices.filter((choice) => choice.source === source);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#pointer = event.pointerType;
    const element = closest(event.target, ".can-pick");
    if (!element || event.button) return;
    drag(event, element, {
      start: () => this.pick(element.dataset.spot ?? null),
      over: (under) => {
        for (const each of this.#all(".lit, .aimed")) each.classList.toggle("aimed", each.contains(under));
      },
      drop: (under) => this.#drop(under) || this.pick(null),
    });
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const element = closest(event.target, "[data-spot]");
    const { spot = "", why } = element?.dataset ?? {};
    if (spot === this.picked ? this.#make(null) : this.#drop(event.target)) return;
    const open = spot === this.picked ? [] : this.#from(spot);
    this.pick(open.length ? spot : null);
    if (!element || !open.length) {
      if (why) refuse(why);
      return;
    }
    const isByKey = !event.detail;
    if (open.some((choice) => choice.target)) {
      if (isByKey) this.#all(".lit")[0]?.focus();
    } else if (!isByKey && this.#pointer === "touch" && "preview" in element.dataset)
      showExplanation(element);
    else this.#make(null);
    sound("pick");
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Escape" && this.picked) {
      this.elementAt(this.picked)?.focus();
      this.pick(null);
    }
    const step = ARROWS[event.key];
    if (!step || !closest(event.target, "[data-spot]")) return;
    const stops = this.#all(this.picked ? ".lit, .picked" : ".can-pick");
    const place = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    stops.at((place + step) % stops.length)?.focus();
    event.preventDefault();
  }

  /** @param {EventTarget | null} under */
  #drop(under) {
    const target = closest(under, ".lit")?.dataset.spot;
    return target ? this.#make(target) : Boolean(closest(under, "[data-drop]")) && this.#make(null);
  }

  /** @param {string | null} target */
  #make(target) {
    const fitting = this.#from(this.picked ?? "").filter((choice) => choice.target === target);
    if (!fitting.length) return false;
    hideExplanation();
    this.pick(null);
    oneOf(fitting).then((choice) => choice && this.choose(choice));
    return true;
  }
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {string} why */
function refuse(why) {
  sound("refuse");
  notify(why);
}

/**
 * @param {Choice[]} choices
 * @returns {Promise<Choice | undefined>}
 */
export async function oneOf(choices, title = "Which way?") {
  if (choices.length === 1) return choices[0];
  return dialog({ title }, (close) =>
    h(
      "div.options",
      choices.map((each) =>
        button(".option", [h("b", each.label), h("small", each.detail)], () => close(each)),
      ),
    ),
  );
}
