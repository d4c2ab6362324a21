// A first game teaches itself: one bubble at a time, beside what it speaks of, and never in the way.

import { button, h, set } from "./dom.js";

/** @typedef {{key: string, at: Element | null | undefined, words: Child}} Lesson */

const GAP = 14;

/** @type {() => void} */
let dismiss = () => {};
let showing = "";

/** @param {string} key */
const isLearned = (key) =>
  localStorage.getItem(`lesson ${key}`) !== null || localStorage.getItem("lessons") === "off";

/**
 * Shows the first that is new to this browser and has something to point at, and then the next.
 * @param {Lesson[]} lessons
 */
export function teach(lessons) {
  dismiss();
  const lesson = lessons.find(({ key, at }) => at?.isConnected && !isLearned(key));
  if (!lesson?.at) return;
  const { key, at, words } = lesson;
  /** @param {() => void} remember */
  const onward = (remember) => () => {
    remember();
    teach(lessons);
  };
  const bubble = h(
    "aside.lesson",
    { "aria-label": "Lesson", "aria-live": "polite" },
    h("p", words),
    h(
      "div.actions",
      button(
        ".quiet",
        "No lessons",
        onward(() => localStorage.setItem("lessons", "off")),
      ),
      button(".primary", "Got it", onward(lessonTaken)),
    ),
  );
  at.closest(".table")?.append(bubble);
  at.classList.add("taught");
  const follow = () => place(bubble, at.getBoundingClientRect());
  follow();
  addEventListener("resize", follow);
  showing = key;
  dismiss = () => {
    removeEventListener("resize", follow);
    bubble.remove();
    at.classList.remove("taught");
    showing = "";
  };
}

/** @param {string} key A lesson that the player has no more need of. */
export function learn(key) {
  localStorage.setItem(`lesson ${key}`, "");
}

/** Making a move is as good as having read the lesson that was up. */
export function lessonTaken() {
  if (showing) learn(showing);
  dismiss();
}

export function forgetLessons() {
  for (const key of Object.keys(localStorage)) if (key.startsWith("lesson")) localStorage.removeItem(key);
}

/**
 * @param {HTMLElement} bubble
 * @param {DOMRect} around
 */
function place(bubble, around) {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const middle = around.left + around.width / 2;
  const x = Math.max(8, Math.min(middle - width / 2, innerWidth - width - 8));
  const isBelow = around.top < innerHeight / 2.5;
  const y = isBelow ? around.bottom + GAP : around.top - height - GAP;
  set(bubble, { "--x": `${x}px`, "--y": `${y}px`, "--point": `${middle - x}px`, "data-below": isBelow });
}
