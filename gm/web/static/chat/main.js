// The table in a chat. The player may move on it, and the assistant is then told what happened.

import { createBoard as animagica } from "../games/animagica/board.js";
import { createBoard as arena } from "../games/arena/board.js";
import { createBoard as daybreak } from "../games/daybreak/board.js";
import { createBoard as manafields } from "../games/manafields/board.js";
import { confirmed, notify } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { Status } from "../screens/game/status.js";
import { Table } from "../screens/game/table.js";
import { BOARDS } from "./assets.js";
import { act, connect, inform, read, say } from "./client.js";
import { skipLessons } from "./storage.js";

const POLL_MS = 2000;
const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

/**
 * @param {string} save
 * @param {number | null} since
 * @returns {Promise<Update>}
 */
async function fetchUpdate(save, since = null) {
  return JSON.parse(
    await read(`boards/${encodeURIComponent(save)}${since === null ? "" : `?since=${since}`}`),
  );
}

class ChatTable {
  #isActing = false;

  /** @param {Update} first */
  constructor(first) {
    const { signal } = new AbortController();
    this.shown = first;
    this.status = new Status(signal);
    this.table = new Table({
      me: /** @type {Api<"Me">} */ ({}), // only starting a game needs it, which is the assistant's job here
      signal,
      isLive: true,
      act: (line) => this.#act(line),
      choose: async ({ line, warning }) =>
        (!warning || (await confirmed(warning, "Do it"))) && this.#act(line),
      ask: (line) => this.#ask(line),
      ready: () => this.#ready(),
      tell: () => {},
    });
    this.table.element.append(this.status.element);
    fill(screen, h("div.game", this.table.element));
  }

  /**
   * @param {Update} update
   * @param {boolean} isNews
   */
  async present(update, isNews) {
    this.shown = update;
    this.status.show({ ...update, waiting: false });
    await this.table.present(update, isNews);
    this.status.show(update);
    if (update.waiting) await this.present(await this.#ready(), true);
  }

  async #ready() {
    let update = this.shown;
    while (update.waiting) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      update = await fetchUpdate(update.save, this.shown.revision);
    }
    return update;
  }

  /**
   * @param {string} line
   * @returns {Promise<Block[] | undefined>}
   */
  async #ask(line) {
    const { _meta, content } = await act(this.shown.save, line);
    if (!_meta?.reply) notify(content[0]?.text ?? "");
    return _meta?.reply;
  }

  /** @param {string} line */
  async #act(line) {
    if (this.#isActing) return false;
    this.#isActing = true;
    try {
      return await this.#move(line);
    } catch (error) {
      notify(error instanceof Error ? error.message : String(error));
      return false;
    } finally {
      this.#isActing = false;
    }
  }

  /** @param {string} line */
  async #move(line) {
    const { save, revision } = this.shown;
    const latest = await fetchUpdate(save);
    if (latest.revision !== revision) {
      this.present(latest, false);
      throw new Error("The game has moved on since that was shown, so nothing was done.");
    }
    const { isError, content, structuredContent: result } = await act(save, line);
    if (isError) throw new Error(content[0]?.text);
    await inform(`The player made the move \`${line}\` on the board. Do not repeat it.\n${content[0]?.text}`);
    if (result?.request || result?.over)
      say(`I moved on the board of ${save}. Go on from there.`).catch(() =>
        notify("Ask your game master to go on."),
      );
    this.present(await fetchUpdate(save, revision), true);
    return true;
  }
}

/** @param {import("./client.js").ToolResult} result */
async function show({ structuredContent: result, _meta }) {
  if (!result || result.request || _meta?.reply?.length) return; // there is nothing new to look at
  const news = await fetchUpdate(result.save, _meta?.since);
  // A chat that is opened again shows the game as it stands.
  const isFresh = news.revision === _meta?.revision;
  const update = isFresh ? news : await fetchUpdate(result.save);
  await new ChatTable(update).present(update, isFresh && update.since !== update.revision);
}

Object.assign(BOARDS, { arena, daybreak, manafields, animagica });
skipLessons();
connect((result) => show(result).catch((error) => fill(screen, h("p", error.message))));
