// A sandboxed frame may be refused storage. The boards then remember things for as long as it is shown.

try {
  localStorage.getItem("pace");
} catch {
  const kept = new Map();
  const value = {
    getItem: (/** @type {string} */ key) => kept.get(key) ?? null,
    setItem: kept.set.bind(kept),
  };
  Object.defineProperty(window, "localStorage", { value });
}

/** Every result has a frame of its own, so each would teach the first lesson again. */
export function skipLessons() {
  localStorage.setItem("lessons", "off");
}
