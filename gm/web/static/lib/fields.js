// The parts of a form, each with its label.

import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {Attributes} attributes
 * @param {Child} [help]
 */
export function textField(label, attributes, help) {
  const input = h("input", { type: "text", autocomplete: "off", ...attributes });
  return h("label.field", h("span.label", label), input, help && h("small", help));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 */
export function selectField(label, name, options, chosen) {
  const entries = options.map(([value, words]) => h("option", { value, selected: value === chosen }, words));
  return h("label.field", h("span.label", label), h("select", { name }, entries));
}

/**
 * One of a few, side by side.
 * @param {string} label
 * @param {string} name
 * @param {[value: string, label: Child, disabled?: boolean][]} options
 * @param {string} chosen
 */
export function segments(label, name, options, chosen) {
  const radios = options.map(([value, words, disabled]) =>
    h(
      "label",
      h("input", { type: "radio", name, value, checked: value === chosen, disabled }),
      h("span", words),
    ),
  );
  return h("fieldset.segments", h("legend.label", label), h("div", radios));
}

/** @param {string} word */
export function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
