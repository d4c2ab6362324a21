// The controls that every board has.

import { blocks } from "./blocks.js";
import { dialog, onward } from "./dialog.js";
import { button, emoji, h } from "./dom.js";
import { oneOf } from "./picker.js";

/**
 * A button for each choice, and one for each menu of them.
 * @param {Choice[]} choices
 * @param {Host} host
 */
export function choiceButtons(choices, host) {
  const menus = new Set(choices.flatMap((choice) => choice.menu ?? []));
  /** @param {string} menu */
  const open = async (menu) => {
    const chosen = await oneOf(
      choices.filter((choice) => choice.menu === menu),
      menu,
    );
    if (chosen) host.choose(chosen);
  };
  const single = choices.filter((choice) => !choice.menu);
  return [
    ...[...menus].map((menu) => button("", `${menu}…`, () => open(menu))),
    ...single.map((choice) =>
      button(choice.extra ? "" : ".primary", choice.label, () => host.choose(choice)),
    ),
  ];
}

/**
 * Undo and a hint, where the game allows them.
 * @param {Update} update
 * @param {Host} host
 */
export function helpButtons({ may_undo, may_hint, choices }, host) {
  if (!choices.length) return [];
  async function hint() {
    const advice = await host.ask("hint");
    if (advice)
      dialog({ title: "Advice", look: ".low" }, (close) => [blocks(advice), onward("Thanks", close)]);
  }
  return [
    toolButton("↩️", "Undo", () => host.act("undo"), { disabled: !may_undo }),
    may_hint && toolButton("💡", "Hint", hint),
  ];
}

/**
 * On a phone only its emoji shows.
 * @param {string} icon
 * @param {string} label
 * @param {() => unknown} work
 * @param {Attributes} [attributes]
 */
export function toolButton(icon, label, work, attributes) {
  return button(".tool", [emoji(icon), h("span", label)], work, { "aria-label": label, ...attributes });
}

/**
 * How it ended for each person, and where to go from here.
 * @param {Update} update
 */
export function ending({ over, people, save }) {
  const judged = people.filter((person) => person.verdict && (over || person.is_me));
  if (!judged.length) return null;
  const verdicts = judged.map(({ name, verdict, rank }) =>
    h("p", people.length > 1 && [h("bdi", name), ": "], h("b", verdict), rank !== null && ` · Rank ${rank}`),
  );
  return h(
    "div.ending",
    verdicts,
    h("div.actions", over && replayLink(save), h("a.button.primary", { href: "#/" }, "Play again")),
  );
}

/** @param {string} save */
export function replayLink(save) {
  return h("a.button", { href: `#/replay/${encodeURIComponent(save)}` }, "Replay");
}
