// Dragging with a mouse, a pen or a finger. A copy follows the pointer, and the original stays.

import { h, set } from "./dom.js";
import { hideExplanation } from "./tooltip.js";

const SLACK = 9;

/**
 * Nothing happens unless the pointer travels, so a tap stays a click.
 * @param {PointerEvent} down
 * @param {HTMLElement} element
 * @param {{start: () => void, over: (under: Element | null) => void, drop: (under: Element | null) => void}} on
 */
export function drag(down, element, on) {
  const ending = new AbortController();
  const { signal } = ending;
  /** @type {HTMLElement | undefined} */
  let ghost;

  /** @param {PointerEvent} event */
  function move({ clientX: x, clientY: y }) {
    if (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < SLACK) return;
    if (!ghost) {
      hideExplanation();
      ghost = ghostOf(element);
      document.body.classList.add("dragging");
      on.start();
    }
    set(ghost, { "--x": `${x}px`, "--y": `${y}px` });
    on.over(document.elementFromPoint(x, y));
  }

  /** @param {PointerEvent} event */
  function end({ type, clientX, clientY }) {
    ending.abort();
    if (!ghost) return;
    ghost.remove();
    document.body.classList.remove("dragging");
    addEventListener("click", (click) => click.stopPropagation(), {
      capture: true,
      signal: AbortSignal.timeout(0),
    });
    on.drop(type === "pointerup" ? document.elementFromPoint(clientX, clientY) : null);
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/**
 * It stays beside the original, so that the board's styles still fit it.
 * @param {HTMLElement} element
 */
function ghostOf(element) {
  const copy = /** @type {HTMLElement} */ (element.cloneNode(true));
  copy.removeAttribute("data-spot");
  const size = { "--width": `${element.offsetWidth}px`, "--height": `${element.offsetHeight}px` };
  const ghost = h("div.ghost", { popover: "manual", inert: true, ...size }, copy);
  element.parentElement?.append(ghost);
  ghost.showPopover();
  return ghost;
}
