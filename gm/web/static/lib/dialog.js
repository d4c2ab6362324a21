// What is laid over a screen: dialogs, questions, and short notices.

import { Refused } from "./api.js";
import { button, h } from "./dom.js";
import { hideExplanation } from "./tooltip.js";

const NOTICE_MS = 4500;

/**
 * @template T
 * @param {{title: Child, look?: string, signal?: AbortSignal}} options `look` is classes, such as ".wide".
 * @param {(close: (answer?: T) => void) => Child} content
 * @returns {Promise<T | undefined>} Once it is closed.
 */
export function dialog({ title, look = "", signal }, content) {
  if (signal?.aborted) return Promise.resolve(undefined);
  hideExplanation();
  return new Promise((resolve) => {
    /** @param {T} [answer] */
    function close(answer) {
      element.close();
      element.remove();
      resolve(answer);
    }
    const heading = h("h2", { id: `title-${document.querySelectorAll("dialog").length}` }, title);
    const element = h(`dialog.sheet${look}`, { "aria-labelledby": heading.id, onclose: () => close() });
    const shut = button(".round.shut", "×", () => close(), { "aria-label": "Close" });
    element.append(h("div.sheet-body", heading, content(close)), shut);
    signal?.addEventListener("abort", () => close());
    document.body.append(element);
    element.showModal();
  });
}

export function closeDialogs() {
  for (const element of document.querySelectorAll("dialog")) element.close();
}

/**
 * The button that ends a dialog.
 * @param {string} label
 * @param {() => void} close
 * @param {Child[]} others
 */
export function onward(label, close, ...others) {
  return h("div.actions.onward", others, button(".primary", label, close, { autofocus: true }));
}

/**
 * @param {string} question
 * @param {string} yes
 */
export async function confirmed(question, yes) {
  const answer = await dialog({ title: question, look: ".question" }, (close) =>
    h(
      "div.actions",
      button("", "Cancel", () => close(), { autofocus: true }),
      button(".primary", yes, () => close(true)),
    ),
  );
  return answer === true;
}

export function hideNotice() {
  document.querySelector(".notice")?.remove();
}

/** @param {string} words */
export function notify(words) {
  hideNotice();
  const notice = h("p.notice", { role: "alert", popover: "manual" }, words);
  ([...document.querySelectorAll("dialog")].at(-1) ?? document.querySelector("main") ?? document.body).append(
    notice,
  );
  notice.showPopover();
  setTimeout(() => notice.remove(), NOTICE_MS + 30 * words.length);
}

/**
 * Tells the player of a refusal, and then gives nothing.
 * @template T
 * @param {Promise<T>} work
 */
export async function attempt(work) {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    notify(error.message);
    return undefined;
  }
}
