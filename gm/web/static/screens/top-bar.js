// The bar above every screen.

import { button, emoji, fill, h } from "../lib/dom.js";
import { pref, setPref } from "../lib/prefs.js";
import { sound } from "../lib/sound.js";

/**
 * @param {Child} title
 * @param {Child[]} controls
 */
export function topBar(title, ...controls) {
  const home = h("a.button.round", { href: "#/", "aria-label": "Home" }, emoji("🃏"));
  return h("header.top-bar", home, h("h1", title), controls);
}

export function soundButton() {
  const element = button(".round", "", () => {
    setPref("sound", pref("sound") === "on" ? "off" : "on");
    sound("pick");
    draw();
  });
  function draw() {
    const isOn = pref("sound") === "on";
    fill(element, emoji(isOn ? "🔊" : "🔇"));
    element.ariaLabel = isOn ? "Mute" : "Unmute";
  }
  draw();
  return element;
}
