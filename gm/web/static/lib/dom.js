// Elements from data. A string only ever becomes a text node, so nobody's words can become markup.

import { drawEmoji } from "./assets.js";

const HUES = [6, 28, 46, 140, 168, 195, 215, 255, 285, 330];

/**
 * @template {string} S
 * @param {S} selector A tag and its classes, such as "button.primary".
 * @param {(Attributes | Child)[]} parts Plain objects are attributes: `onclick` listens, `--x` sets a CSS variable.
 * @returns {ElementOf<S>}
 */
export function h(selector, ...parts) {
  const [tag = "div", ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const part of parts) {
    if (part?.constructor === Object) set(element, /** @type {Attributes} */ (part));
    else element.append(...nodes(/** @type {Child} */ (part)));
  }
  return /** @type {ElementOf<S>} */ (element);
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return child || child === 0 ? [String(child)] : [];
}

/**
 * OpenMoji's drawing, which is the same on every device. Without a label it is decoration.
 * @param {string} character
 */
export function emoji(character, label = "") {
  const image = h("img.emoji", { alt: label, draggable: "false" });
  drawEmoji(image, character || "✨");
  return image;
}

/**
 * @param {string} classes Such as ".primary", or none.
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(classes, label, onclick, attributes = {}) {
  return h(`button.button${classes}`, { type: "button", onclick: () => onclick(), ...attributes }, label);
}

/**
 * @param {Attributes} attributes
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  const element = h("form", attributes, children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(
      Object.fromEntries(
        [...new FormData(element, event.submitter)].map(([key, value]) => [key, String(value)]),
      ),
    );
  });
  return element;
}

/**
 * A steady colour for a name.
 * @param {string} name
 */
export function hueOf(name) {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 3593, 7);
  return HUES[hash % HUES.length] ?? 0;
}

/** @param {Element} element */
export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
