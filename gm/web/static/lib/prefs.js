// What this browser remembers of its player.

const DEFAULTS = { pace: "normal", sound: "on", name: "", voice: "", ladder: "normal" };

/** @param {keyof DEFAULTS} key */
export function pref(key) {
  return localStorage.getItem(key) ?? DEFAULTS[key];
}

/**
 * @param {keyof DEFAULTS} key
 * @param {string} value
 */
export function setPref(key, value) {
  localStorage.setItem(key, value);
}

/**
 * The server's setting holds until the player chooses another here.
 * @param {string} pace
 */
export function adoptPace(pace) {
  DEFAULTS.pace = pace;
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
