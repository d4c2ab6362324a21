// Which screen the address asks for.

import { api, Refused, setToken } from "./lib/api.js";
import { closeDialogs } from "./lib/dialog.js";
import { h } from "./lib/dom.js";
import { adoptPace } from "./lib/prefs.js";
import { hideExplanation } from "./lib/tooltip.js";
import { doorScreen, noticeScreen } from "./screens/door.js";
import { gameScreen } from "./screens/game/screen.js";
import { homeScreen } from "./screens/home.js";
import { linkScreen } from "./screens/link.js";
import { replayScreen } from "./screens/replay.js";

/** @type {Record<string, (visit: Visit) => Promise<HTMLElement>>} */
const SCREENS = { game: gameScreen, replay: replayScreen };

let leaving = new AbortController();

/** @param {AbortSignal} signal */
async function chooseScreen(signal) {
  const [, route = "", part = ""] = location.hash.split("/");
  const name = new URLSearchParams(`name=${part}`).get("name") ?? ""; // this, unlike decodeURIComponent, never throws
  const me = await api.me().catch((error) => {
    if (error instanceof Refused && error.status === 401) return null;
    throw error;
  });
  if (route === "link") return linkScreen(name, me, signal);
  if (!me) return doorScreen();
  adoptPace(me.pace);
  return (SCREENS[route] ?? homeScreen)({ me, name, signal });
}

async function navigate() {
  if (location.hash.startsWith("#token=")) {
    const given = new URLSearchParams(location.hash.slice(1));
    const game = given.get("game");
    setToken(given.get("token") ?? "");
    // So that the token is in no bookmark or screenshot.
    history.replaceState(null, "", game ? `/#/game/${encodeURIComponent(game)}` : "/#/");
  }
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  closeDialogs();
  hideExplanation();
  document.title = "gamemaster";
  const screen = await chooseScreen(signal).catch((error) => {
    if (!(error instanceof Refused)) throw error;
    return noticeScreen("🕯️", "Not here", h("p", error.message));
  });
  if (signal.aborted) return;
  document.getElementById("screen")?.replaceChildren(screen);
  scrollTo(0, 0);
}

addEventListener("hashchange", navigate);
navigate();
