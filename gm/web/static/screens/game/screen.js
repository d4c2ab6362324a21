// A game being played or watched: its table, its panel, and the session that feeds both.

import { api, Refused } from "../../lib/api.js";
import { fetchArt, forgetArt } from "../../lib/art.js";
import { blocks } from "../../lib/blocks.js";
import { attempt, confirmed, dialog, notify, onward } from "../../lib/dialog.js";
import { button, h } from "../../lib/dom.js";
import { sound } from "../../lib/sound.js";
import { lessonTaken } from "../../lib/tour.js";
import { soundButton, topBar } from "../top-bar.js";
import { openMenu } from "./menu.js";
import { Panel } from "./panel.js";
import { Session } from "./session.js";
import { Status } from "./status.js";
import { Table } from "./table.js";

/** After a longer absence, the board is shown as it stands. */
const LONGEST_GAP = 8;
const ART_MS = 10_000;
const CONCEDES = /^\W*(concede|resign|surrender)\b/i;

/** @param {Visit} visit */
export async function gameScreen({ me, name, signal }) {
  return new GameScreen(me, await api.game(name), signal).element;
}

class GameScreen {
  #queue = Promise.resolve();
  #isActing = false;
  #summary = h("small");

  /**
   * @param {Api<"Me">} me
   * @param {Update} first
   * @param {AbortSignal} signal
   */
  constructor(me, first, signal) {
    this.shown = first;
    this.signal = signal;
    this.status = new Status(signal);
    this.panel = new Panel(first.seat === null ? null : (line) => this.#type(line));
    this.table = new Table({
      me,
      signal,
      isLive: true,
      act: (line) => this.#act(line),
      choose: (choice) => this.#choose(choice),
      ask: async (line) => (await attempt(this.session.act(line, this.shown)))?.reply?.blocks,
      ready: async () => {
        this.shown = await this.session.ready();
        return this.shown;
      },
      tell: (words, heading) => {
        if (heading) this.panel.add(h("h2.chapter", heading));
        if (words) this.panel.add(h("p.told", words));
      },
    });
    this.session = new Session(first, signal, {
      update: (update) => this.#receive(update),
      story: (update) => this.#enqueue(async () => this.#showStory(update)),
      online: (isOnline) => this.status.setOnline(isOnline),
      ended: (why) =>
        dialog({ title: "This game cannot go on" }, () => [
          h("p", why),
          onward("Home", () => location.assign("#/")),
        ]),
    });
    const menu = button(".round", "☰", () => openMenu(this.shown, this.table.host), {
      "aria-label": "Menu",
    });
    const bar = topBar(
      [first.title, this.#summary],
      this.status.offline,
      this.status.clock,
      soundButton(),
      menu,
    );
    this.table.element.append(this.status.element);
    this.table.element.addEventListener("pointerdown", () => this.panel.isOpen && this.panel.open(false));
    this.element = h("div.game", bar, this.table.element, this.panel.element);
    signal.addEventListener("abort", () => this.table.playback.abandon());
    forgetArt();
    if (me.has_art) this.#keepFetchingArt();
    this.#receive(first);
  }

  /** @param {() => Promise<void>} work */
  #enqueue(work) {
    this.#queue = this.#queue.then(() => (this.signal.aborted ? undefined : work())).catch(reportError);
  }

  /** @param {Update} update */
  #receive(update) {
    // Alone, a move can only have come from another tab or the terminal, and this one should catch up.
    const isAlone = update.people.every((person) => person.is_me);
    if (isAlone && !this.shown.waiting) this.table.playback.abandon();
    this.status.setClock(update);
    this.#enqueue(() => this.#present(update));
  }

  /** @param {Update} update */
  async #present(update) {
    const key = `seen ${update.save} ${update.seat}`;
    const gap = update.revision - (update.since ?? Number(localStorage.getItem(key) ?? 0));
    const isOvertaken = this.session.latest.revision - update.revision > 2 && !update.waiting;
    const wasIdle = !this.shown.choices.length;
    this.shown = update;
    this.status.show({ ...update, waiting: false });
    if (this.table.host.me.has_art) fetchArt(update.save).catch(() => {}); // an emoji will do
    await this.table.present(update, gap > 0 && gap <= LONGEST_GAP && !isOvertaken);
    if (this.signal.aborted) return;
    localStorage.setItem(key, String(update.revision));
    this.#summary.textContent = `${update.seat === null ? "Watching: " : ""}${update.summary}`;
    this.panel.log(update.log);
    for (const notice of update.notices) this.panel.add(h("p.aside", notice));
    this.panel.advise(update.tips);
    this.#showStory(update);
    this.#announceTurn(update, wasIdle);
    await this.#passTheScreen(update);
  }

  /** @param {Update} update */
  #showStory(update) {
    this.panel.tell(update.story);
    if (update.revision === this.shown.revision) this.status.show(update);
  }

  /**
   * @param {Update} update
   * @param {boolean} wasIdle
   */
  #announceTurn({ title, choices, people }, wasIdle) {
    const isCalled = choices.length > 0 && people.some((person) => !person.is_me);
    document.title = `${isCalled ? "Your turn · " : ""}${title}`;
    if (isCalled && wasIdle) sound("turn");
  }

  /** @param {Update} update */
  async #passTheScreen({ people, seat, private_hands }) {
    const awaited = people.filter((person) => person.is_me && person.awaited);
    const [next] = awaited;
    if (!next || awaited.some((person) => person.seat === seat)) return;
    if (private_hands) {
      const title = `Pass the screen to ${next.name}`;
      await dialog({ title, look: ".curtain", signal: this.signal }, (close) => onward("I am ready", close));
    }
    this.session.moveTo(next.seat);
  }

  #keepFetchingArt() {
    const timer = setInterval(() => document.hidden || fetchArt(this.shown.save).catch(() => {}), ART_MS);
    this.signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Choice} choice */
  async #choose({ line, warning }) {
    return (!warning || (await confirmed(warning, "Do it"))) && this.#act(line);
  }

  /** @param {string} line */
  async #type(line) {
    const choice = this.shown.choices.find((each) => each.line === line.trim().toLowerCase());
    return choice ? this.#choose(choice) : this.#act(line, (why) => this.panel.add(h("p.aside", why)));
  }

  /**
   * @param {string} line
   * @param {(why: string) => void} complain
   * @returns {Promise<boolean>} Whether it was done.
   */
  async #act(line, complain = notify) {
    if (CONCEDES.test(line) && !(await confirmed("Give up this match?", "Concede"))) return false;
    const isTalk = /^(say|ask) |\?$/i.test(line); // a model may take a while over it, and play can go on
    if (this.#isActing && !isTalk) return false;
    this.#isActing ||= !isTalk;
    lessonTaken();
    const outcome = await this.session.act(line, this.shown).catch((/** @type {unknown} */ error) => error);
    this.#isActing &&= isTalk;
    if (outcome instanceof Refused) {
      if (outcome.isQuestion) return (await confirmed(outcome.message, "Yes")) && this.#act("yes");
      complain(outcome.message);
      return false;
    }
    if (outcome instanceof Error) throw outcome;
    const { reply, notices } = /** @type {Update} */ (outcome);
    if (reply?.blocks.length) this.panel.add(h("div.answer", blocks(reply.blocks)));
    if (reply) for (const notice of notices) this.panel.add(h("p.aside", notice));
    return true;
  }
}
