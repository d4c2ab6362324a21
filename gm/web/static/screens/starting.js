// Starting a game, and the form for one with choices to make.

import { api } from "../lib/api.js";
import { attempt, dialog } from "../lib/dialog.js";
import { form, h } from "../lib/dom.js";
import { capital, segments, selectField, textField } from "../lib/fields.js";
import { pref } from "../lib/prefs.js";

/** @type {Record<string, [icon: string, blurb: string]>} */
export const GAMES = {
  arena: ["⚔️", "One match against a bot, or two people at one screen."],
  daybreak: ["🌅", "Three lanes, three decks, and mana that ages."],
  manafields: ["💎", "A match-3 duel for ground, on charged wires."],
  animagica: ["🦊", "An auto-battler of animals, for eight."],
};

/** @param {string} game */
export const iconOf = (game) => GAMES[game]?.[0] ?? "🃏";

/** @param {string} save */
export function openGame(save, { replace = false } = {}) {
  location[replace ? "replace" : "assign"](`#/game/${encodeURIComponent(save)}`);
}

/**
 * A guest's ranked game would have no hints, so it is ranked only if they ask.
 * @param {Api<"Me">} me
 * @param {Api<"Start">} wanted
 */
export async function startGame(me, wanted) {
  const voice = (!me.is_owner && pref("voice")) || null;
  const update = await attempt(api.start({ voice, ranked: me.is_owner, ...wanted }));
  if (!update) return;
  if (!update.revision) localStorage.removeItem(`seen ${update.save} ${update.seat}`); // a name can be used again
  openGame(update.save);
}

/**
 * @param {Api<"Me">} me
 * @param {Api<"OnOffer">} offer
 */
export function openNewGame(me, { info, campaigns }) {
  /** @type {[string, string][]} */
  const ladders =
    info.name === "arena" ? [] : campaigns.map(({ name, title }) => [`campaign:${name}`, title]);
  /** @type {[string, string][]} */
  const levels = [1, 3, 5, 7, 10].map((level) => [`level:${level}`, `Bots of level ${level}`]);
  /** @type {[string, string][]} */
  const usual = info.name === "arena" ? [] : [["", "The usual bots"]];
  const opponents = [
    ...usual,
    ...ladders,
    ...levels,
    /** @type {[string, string]} */ (["players:2", "Two people at this screen"]),
  ];

  /** @param {Record<string, string>} values */
  function start({ theme, against = "", ranked, ...options }) {
    const [key, value] = against.split(":");
    startGame(me, {
      game: info.name,
      theme: theme?.trim() || null,
      options: Object.fromEntries(Object.entries(options).filter(([, given]) => given.trim())),
      ...(ranked && { ranked: ranked === "yes" }),
      ...(key && { [key]: key === "campaign" ? value : Number(value) }),
    });
  }

  const options = Object.entries(info.options).map(([name, help]) =>
    textField(capital(name), { name, maxlength: 100 }, help),
  );
  dialog({ title: info.title }, () =>
    form(
      { class: "stack" },
      start,
      textField("Theme", {
        name: "theme",
        maxlength: 200,
        placeholder: "Anything at all, or leave it empty",
      }),
      selectField("Against", "against", opponents, usual.length ? "" : "level:5"),
      !me.is_owner &&
        segments(
          "Counts for your Rank",
          "ranked",
          [
            ["no", "No, with hints"],
            ["yes", "Yes"],
          ],
          "no",
        ),
      options.length > 0 && h("details", h("summary", "Other rules"), h("div.stack", options)),
      h("button.button.primary", "Begin"),
    ),
  );
}
