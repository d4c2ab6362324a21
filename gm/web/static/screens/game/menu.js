// A game's menu: what it can look up, and the ways out of it.

import { api } from "../../lib/api.js";
import { blocks } from "../../lib/blocks.js";
import { attempt, dialog, onward } from "../../lib/dialog.js";
import { button, emoji, form, h } from "../../lib/dom.js";
import { capital, textField } from "../../lib/fields.js";
import { shareBox } from "../link.js";
import { openSettings } from "../settings.js";

/** These need more words, or the board already shows them. */
const LEFT_OUT = ["inspect", "card", "hand", "cycle", "deck", "market", "refuge"];

/**
 * @param {Update} update
 * @param {Host} host
 */
export async function openMenu(update, host) {
  const isPlaying = update.seat !== null;
  /** @type {[icon: string, label: string, work: () => unknown][]} */
  const entries = [["⚙️", "Settings", () => openSettings(host.me)]];
  if (isPlaying) {
    entries.push(["📖", "Rules", () => lookUp(host, "Rules", "rules")]);
    entries.push(["🍿", "Invite someone to watch", () => letWatch(update.save, host.me)]);
  }
  if (update.over)
    entries.push(["🎞️", "Replay", () => location.assign(`#/replay/${encodeURIComponent(update.save)}`)]);
  else if (isPlaying) entries.push(["🏳️", "Concede", () => host.act("concede")]);
  const words = isPlaying
    ? update.lookups.map(({ word }) => word).filter((word) => !LEFT_OUT.includes(word))
    : [];
  /** @type {(() => unknown) | undefined} */
  const chosen = await dialog({ title: update.title }, (close) => [
    h(
      "div.options",
      entries.map(([icon, label, work]) => button(".option.row", [emoji(icon), label], () => close(work))),
    ),
    words.length > 0 && [
      h("h3.label", "Look up"),
      h(
        "div.actions.lookups",
        words.map((word) => button("", capital(word), () => close(() => lookUp(host, capital(word), word)))),
      ),
    ],
  ]);
  chosen?.();
}

/**
 * @param {Host} host
 * @param {string} title
 * @param {string} line
 */
async function lookUp(host, title, line) {
  const answer = await host.ask(line);
  if (!answer) return;
  /** @type {string | undefined} */
  const topic = await dialog({ title, look: ".reading" }, (close) => [
    h("div.scroll", { tabindex: 0 }, blocks(answer)),
    line.startsWith("rules") &&
      form({}, ({ topic }) => close(topic), textField("Look up a rule", { name: "topic", maxlength: 100 })),
    onward("Done", () => close()),
  ]);
  if (topic) lookUp(host, title, `rules ${topic}`);
}

/**
 * @param {string} save
 * @param {Api<"Me">} me
 */
async function letWatch(save, me) {
  const link = await attempt(api.letWatch(save));
  if (!link) return;
  dialog({ title: "Invite someone to watch" }, () => [
    h("p", "Whoever has this link sees the table as it is played, and nobody's hand."),
    shareBox(link.code, me),
  ]);
}
