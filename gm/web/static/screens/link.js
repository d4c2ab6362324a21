// Where a friend's link leads: a lobby that is filling, or a game to watch.

import { api, Refused } from "../lib/api.js";
import { attempt, dialog, notify } from "../lib/dialog.js";
import { button, emoji, fill, h } from "../lib/dom.js";
import { nameForm, noticeScreen } from "./door.js";
import { iconOf, openGame } from "./starting.js";

const POLL_MS = 1000;

/** @param {string} game */
export function inviteFriends(game) {
  dialog({ title: "Play with friends" }, () => [
    h("p", "You get a link. Whoever opens it takes a seat, and needs no account."),
    nameForm("Make a link", async (name) =>
      location.assign(`#/link/${(await api.invite({ game, name })).code}`),
    ),
  ]);
}

/**
 * @param {string} code
 * @param {Api<"Me"> | null} me
 */
export function shareBox(code, me) {
  const address = `${me?.address || location.origin}/#/link/${code}`;
  const input = h("input", {
    readonly: true,
    value: address,
    "aria-label": "Link",
  });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    input.select();
    const copying = navigator.clipboard?.writeText(address) ?? Promise.reject();
    notify(
      await copying.then(
        () => "The link is copied.",
        () => "The link is selected. Copy it from there.",
      ),
    );
  }
  const isLoopback = /^(localhost|127\.|\[::1)/.test(new URL(address).hostname);
  const warning = [
    "This link works only on this machine. To let in your network, run ",
    h("code", "gamemaster web --host 0.0.0.0"),
    " and put this machine's IP address in the link.",
  ];
  return [h("div.share", input, button("", "Copy", copy)), isLoopback && h("small", warning)];
}

/**
 * @param {string} code
 * @param {Api<"Me"> | null} me
 * @param {AbortSignal} signal
 */
export async function linkScreen(code, me, signal) {
  const content = h("div.stack");
  let user = me;
  let drawn = "";

  /** @param {string} name */
  async function follow(name) {
    if (!user) await api.becomeGuest({ name, code });
    user ??= await api.me();
    show(await api.follow(code, name));
  }

  /** @param {Api<"Link"> | undefined} link */
  function show(link) {
    if (!link || signal.aborted || drawn === JSON.stringify(link)) return;
    drawn = JSON.stringify(link);
    if (link.save) openGame(link.save, { replace: true });
    else if (link.is_seated) fill(content, seats(link), lobbyControls(link, user, show));
    else {
      const words = link.has_begun
        ? "This game is under way. You can look on."
        : `${link.names[0]} invites you to play.`;
      fill(content, h("p", words), seats(link), nameForm(link.has_begun ? "Watch" : "Take a seat", follow));
    }
  }

  /** @param {unknown} error */
  function giveUp(error) {
    if (!(error instanceof Refused && error.status === 404)) return;
    clearInterval(polling);
    fill(content, h("p", error.message));
  }

  const first = await api.link(code);
  const polling = setInterval(
    () => content.querySelector("form") ?? api.link(code).then(show, giveUp),
    POLL_MS,
  );
  signal.addEventListener("abort", () => clearInterval(polling));
  show(first);
  return noticeScreen(iconOf(first.game), first.title, content);
}

/** @param {Api<"Link">} link */
function seats({ names, seats: count, has_begun }) {
  const empty = Array.from({ length: has_begun ? 0 : count - names.length }, () =>
    h("li.empty", emoji("🪑"), "Free"),
  );
  return h(
    "ul.seats",
    { "aria-label": "Seats" },
    names.map((name) => h("li", emoji("🧙"), h("bdi", name))),
    empty,
  );
}

/**
 * @param {Api<"Link">} link
 * @param {Api<"Me"> | null} me
 * @param {(link: Api<"Link"> | undefined) => void} show
 */
function lobbyControls({ code, seats: count, is_host }, me, show) {
  const leave = button("", "Leave", async () => (await attempt(api.leave(code))) && location.assign("#/"));
  const begin = button(".primary", "Start, with bots in the free seats", async () =>
    show(await attempt(api.begin(code))),
  );
  return [
    h("p", { role: "status" }, "Send this link to your friends. The game begins when every seat is taken."),
    shareBox(code, me),
    h("div.actions", leave, is_host && count > 2 && begin),
  ];
}
