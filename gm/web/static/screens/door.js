// The screens for someone who is not let in, or not yet.

import { api } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { emoji, form, h } from "../lib/dom.js";
import { textField } from "../lib/fields.js";
import { pref, setPref } from "../lib/prefs.js";
import { topBar } from "./top-bar.js";

/**
 * @param {string} icon
 * @param {string} title
 * @param {Child[]} content
 */
export function noticeScreen(icon, title, ...content) {
  const sheet = h("section.sheet.alone", h("span.medal", emoji(icon)), h("h2", title), content);
  return h("div.page", topBar("gamemaster"), h("main", sheet));
}

/**
 * @param {string} action
 * @param {(name: string) => Promise<unknown>} submit
 */
export function nameForm(action, submit) {
  /** @param {Record<string, string>} values */
  const send = ({ name = "" }) => {
    setPref("name", name);
    return attempt(submit(name));
  };
  const field = textField("Your name", { name: "name", required: true, maxlength: 32, value: pref("name") });
  return form({ class: "stack" }, send, field, h("button.button.primary", action));
}

export async function doorScreen() {
  if ((await api.door()).admits_anyone) {
    const enter = nameForm("Come in", async (name) => {
      await api.becomeGuest({ name });
      location.reload();
    });
    return noticeScreen(
      "🃏",
      "Welcome to the table",
      h("p", "You need no account. This browser keeps your games."),
      enter,
    );
  }
  const advice = ["If this server is yours, open the link that ", h("code", "gamemaster web"), " printed."];
  return noticeScreen("🚪", "This table is by invitation", h("p", "Ask your host for a link. ", advice));
}
