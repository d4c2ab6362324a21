// The home screen: go on with a game, or start one.

import { api } from "../lib/api.js";
import { card } from "../lib/card.js";
import { button, emoji, form, h } from "../lib/dom.js";
import { segments } from "../lib/fields.js";
import { pref, setPref } from "../lib/prefs.js";
import { inviteFriends } from "./link.js";
import { historyList, savesList } from "./saves.js";
import { openSettings } from "./settings.js";
import { GAMES, iconOf, openNewGame, startGame } from "./starting.js";
import { soundButton, topBar } from "./top-bar.js";

const FANNED = 3;

/** @param {Visit} visit */
export async function homeScreen({ me }) {
  const [{ games, themes }, saves, history] = await Promise.all([
    api.catalogue(),
    api.games(),
    api.history(),
  ]);
  const campaigns = games.find(({ info }) => info.name === "arena")?.campaigns ?? [];
  const running = saves.filter((save) => !save.over);
  const stories = campaigns.filter((each) => each.is_story);
  const settings = button(".round", emoji("⚙️"), () => openSettings(me), { "aria-label": "Settings" });
  return h(
    "div.page",
    topBar("gamemaster", soundButton(), settings),
    h(
      "main.home",
      running.length > 0 && section("Continue", savesList(running)),
      hero(
        me,
        themes,
        campaigns.filter((each) => !each.is_story),
      ),
      section(
        "More of the Arena",
        h(
          "div.tiles",
          stories.map((story) => storyTile(me, story)),
          dailyTile(me),
          duelTile(),
        ),
      ),
      section(
        "Every game",
        h(
          "div.tiles",
          games.map((offer) => gameTile(me, offer)),
        ),
      ),
      history.length > 0 && section("History", historyList(history, saves)),
    ),
    h("footer", "Emoji by OpenMoji, under CC BY-SA 4.0. Set in Fraunces and Nunito."),
  );
}

/**
 * @param {string} title
 * @param {Child} content
 */
function section(title, content) {
  return h("section", h("h2", title), content);
}

/**
 * @param {Api<"Me">} me
 * @param {Api<"Suggestion">[]} themes
 * @param {Api<"Campaign">[]} ladders
 */
function hero(me, themes, ladders) {
  const input = h("input", { name: "theme", maxlength: 200, autocomplete: "off", "aria-label": "Theme" });
  input.placeholder = "Any theme: pirate cats, Norse gods…";
  const blurb = h("small");
  const describe = () => {
    const chosen = new FormData(start).get("campaign");
    blurb.textContent = ladders.find((each) => each.name === chosen)?.blurb ?? "";
  };
  /** @param {Record<string, string>} values */
  const begin = ({ theme = "", campaign = "normal" }) => {
    setPref("ladder", campaign);
    startGame(me, { game: "arena", theme: theme.trim() || "Random", campaign });
  };
  /** @param {string} theme */
  const suggest = (theme) => () => {
    input.value = theme;
    start.querySelector("button")?.focus();
  };
  /** @type {[string, Child, boolean][]} */
  const rungs = ladders.map(({ name, title, is_locked }) => [
    name,
    [is_locked && emoji("🔒", "Locked:"), title],
    is_locked,
  ]);
  const start = form(
    { onchange: describe },
    begin,
    h("div.summon", input, h("button.button.primary", "Deal my deck")),
    h(
      "div.chips",
      themes
        .slice(FANNED)
        .map((each) => button(".chip", [emoji(each.emoji), each.theme], suggest(each.theme))),
    ),
    segments("Ladder", "campaign", rungs, pref("ladder")),
    blurb,
  );
  describe();
  const fan = themes
    .slice(0, FANNED)
    .map((each) => h("button", { type: "button", onclick: suggest(each.theme) }, sample(each)));
  const pitch = h("p.pitch", "Name anything. You get twelve cards of it, ten rivals, and a story.");
  return h(
    "section.hero",
    h("div", h("p.label", "Summoner's Arena"), h("h2", "What will you summon?"), pitch, start),
    h("div.fan", fan),
  );
}

/**
 * @param {Api<"Suggestion">} suggestion
 * @returns {HTMLElement}
 */
function sample({ theme, emoji: face, blurb }) {
  const element = ["fire", "arcane", "frost", "poison", "holy"][theme.length % 5] ?? "";
  const blank = { cost: "", rarity: "", figures: [], copies: 1, rules: "", honours: "", notes: [] };
  return card({
    ...blank,
    portrait: { name: theme, emoji: face },
    shape: "unit",
    element,
    kind: "A deck of twelve",
    flavor: blurb,
  });
}

/**
 * @param {string} icon
 * @param {string} title
 * @param {string} words
 * @param {Child[]} actions
 */
function tile(icon, title, words, ...actions) {
  return h(
    "article.tile",
    h("span.medal", emoji(icon)),
    h("h3", title),
    h("p", words),
    h("div.actions", actions),
  );
}

/**
 * @param {Api<"Me">} me
 * @param {Api<"Campaign">} story
 */
function storyTile(me, { name, title, blurb, is_locked }) {
  const begin = () => startGame(me, { game: "arena", campaign: name });
  return tile(
    "📖",
    title,
    blurb,
    button("", "Begin the story", begin, { disabled: is_locked, "aria-label": `Begin the story: ${title}` }),
  );
}

/** @param {Api<"Me">} me */
function dailyTile(me) {
  const begin = () => startGame(me, { game: "arena", daily: true, ranked: true });
  return tile(
    "📅",
    "The daily run",
    "One theme and one ladder of rivals, the same for everyone today.",
    button("", "Play today's", begin),
  );
}

function duelTile() {
  return tile(
    "🤝",
    "A duel",
    "Send a friend a link. You each name a theme, and hands stay private.",
    button("", "Invite a friend", () => inviteFriends("arena")),
  );
}

/**
 * @param {Api<"Me">} me
 * @param {Api<"OnOffer">} offer
 */
function gameTile(me, offer) {
  const { name, title } = offer.info;
  const play = button("", "Play", () => openNewGame(me, offer), { "aria-label": `Play ${title}` });
  const invite = button(".quiet", "With friends", () => inviteFriends(name), {
    "aria-label": `${title} with friends`,
  });
  return tile(iconOf(name), title, GAMES[name]?.[1] ?? "", play, invite);
}
