// Keys that stand for a board's buttons.

/**
 * They rest while the player types, or reads a dialog.
 * @param {AbortSignal} signal
 * @param {(key: string) => Element | null | undefined} buttonOf It is given the key in lower case.
 */
export function bindKeys(signal, buttonOf) {
  /** @param {KeyboardEvent} event */
  function press({ key, ctrlKey, metaKey, altKey, repeat }) {
    const isBusy = document.activeElement?.matches("input") || document.querySelector("dialog");
    if (isBusy || ctrlKey || metaKey || altKey || repeat) return;
    const target = buttonOf(key.toLowerCase());
    if (!(target instanceof HTMLButtonElement && target.isConnected)) return;
    target.focus();
    target.click();
  }
  addEventListener("keydown", press, { signal });
}
