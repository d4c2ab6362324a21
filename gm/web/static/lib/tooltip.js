// Whatever is hovered, held or focused explains itself.

import { fill, h, set } from "./dom.js";

const HOVER_MS = 280;
const HOLD_MS = 380;
const MARGIN = 8;

export const HOW_TO_ASK = `${matchMedia("(hover: hover)").matches ? "Hover over" : "Hold"} anything to learn what it means.`;

/** @type {WeakMap<Element, () => Child>} */
const explanations = new WeakMap();
const tip = h("div.tooltip", { id: "tooltip", role: "tooltip", popover: "manual" });
/** @type {Element | null} */
let subject = null;
let timer = 0;
let wasHeld = false;

/**
 * @template {Element} E
 * @param {E} element
 * @param {string | (() => Child)} what
 */
export function explain(element, what) {
  explanations.set(element, typeof what === "string" ? () => h("p.gloss", what) : what);
  element.setAttribute("data-explains", "");
  return element;
}

export function hideExplanation() {
  clearTimeout(timer);
  subject?.removeAttribute("aria-describedby");
  subject = null;
  tip.remove();
}

/** @param {Element} element */
export function showExplanation(element) {
  hideExplanation();
  const content = element.isConnected && explanations.get(element)?.();
  if (!content || document.body.classList.contains("dragging")) return;
  subject = element;
  element.setAttribute("aria-describedby", tip.id);
  fill(tip, content);
  (element.closest("dialog, main") ?? document.body).append(tip);
  tip.showPopover();
  const clearance = Number(getComputedStyle(element).getPropertyValue("--clearance"));
  place(element.getBoundingClientRect(), tip.getBoundingClientRect(), clearance);
}

/**
 * Above it if there is room, or else below, or beside.
 * @param {DOMRect} around
 * @param {DOMRect} size
 * @param {number} clearance Pixels above it that must stay in sight. A style sets them with `--clearance`.
 */
function place(around, { width, height }, clearance) {
  let x = around.left + (around.width - width) / 2;
  let y = around.top - clearance - height - MARGIN;
  if (y < MARGIN) y = around.bottom + MARGIN;
  if (y + height > innerHeight) {
    x = around.right + width + MARGIN < innerWidth ? around.right + MARGIN : around.left - width - MARGIN;
    y = around.top + (around.height - height) / 2;
  }
  /** @type {(value: number, room: number) => string} */
  const within = (value, room) => `${Math.max(MARGIN, Math.min(value, room - MARGIN))}px`;
  set(tip, { "--x": within(x, innerWidth - width), "--y": within(y, innerHeight - height) });
}

/** @param {Event} event */
const explainable = ({ target }) => (target instanceof Element ? target.closest("[data-explains]") : null);

addEventListener("pointerover", (event) => {
  const element = explainable(event);
  if (event.pointerType === "touch" || (element && element === subject)) return;
  hideExplanation();
  if (element) timer = setTimeout(() => showExplanation(element), HOVER_MS);
});
addEventListener("pointerdown", (event) => {
  const element = explainable(event);
  hideExplanation();
  wasHeld = false;
  if (!element || event.pointerType !== "touch") return;
  timer = setTimeout(() => {
    wasHeld = true;
    showExplanation(element);
  }, HOLD_MS);
});
addEventListener("pointerup", () => clearTimeout(timer));
addEventListener("pointercancel", () => wasHeld || hideExplanation());
addEventListener("contextmenu", (event) => explainable(event) && event.preventDefault());
addEventListener(
  "click",
  (event) => {
    const element = explainable(event);
    if (wasHeld)
      event.stopPropagation(); // a hold is only a question
    else if (element && !element.closest(".can-pick, .lit, .button, .choosable")) showExplanation(element);
    wasHeld = false;
  },
  { capture: true },
);
addEventListener("focusin", (event) => {
  const element = explainable(event);
  if (element?.matches(":focus-visible")) showExplanation(element);
});
addEventListener("focusout", hideExplanation);
addEventListener("keydown", (event) => event.key === "Escape" && hideExplanation());
