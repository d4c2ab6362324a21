// Where a board lies. It plays updates out one after another, and takes choices only in between.

import { createBoard as createPlainBoard } from "../../games/plain/board.js";
import { loadBoard } from "../../lib/assets.js";
import { blocks } from "../../lib/blocks.js";
import { button, fill, h } from "../../lib/dom.js";
import { capital } from "../../lib/fields.js";
import { Picker } from "../../lib/picker.js";
import { Playback } from "../../lib/playback.js";
import { pref, setPref } from "../../lib/prefs.js";
import { hideExplanation } from "../../lib/tooltip.js";

export class Table {
  playback = new Playback();
  #banner = h("div.banner");
  #surface = h("div.surface");
  #pace = button(".quiet", "", () => this.#changePace());
  #skip = button("", "Skip ▸▸", () => this.playback.skip());
  element = h("main.table", this.#banner, this.#surface, h("div.playing-controls", this.#pace, this.#skip));
  /** @type {Map<string, Board>} */
  #boards = new Map();
  #decision = "";

  /** @param {Omit<Host, "picker" | "playback">} powers */
  constructor(powers) {
    this.picker = new Picker(this.#surface, powers.choose);
    this.host = { ...powers, picker: this.picker, playback: this.playback };
  }

  /**
   * @param {Update} update
   * @param {boolean} isNews False to show it at once.
   */
  async present(update, isNews) {
    const board = await this.#boardFor(update);
    const focus = this.#focusedName();
    // Where all move at once, somebody else's move should not knock a card out of the player's hand.
    const decision = `${update.seat} ${update.decision}`;
    const held = decision === this.#decision ? this.picker.picked : null;
    this.#decision = decision;
    this.picker.offer([]);
    hideExplanation();
    if (isNews) {
      this.#showPace();
      this.element.setAttribute("aria-busy", "true");
      this.playback.begin();
      await board.play(update);
      this.element.removeAttribute("aria-busy");
    }
    board.show(update);
    fill(this.#banner, update.tableau?.banner.length ? blocks(update.tableau.banner) : null);
    this.picker.offer([...update.choices, ...(board.shortcuts?.(update) ?? [])]);
    if (held) this.picker.pick(held);
    this.element.dataset.revision = String(update.revision);
    if (focus !== null) this.#refocus(focus);
  }

  /** @param {Update} update */
  async #boardFor({ game, tableau }) {
    const name = tableau ? game : "";
    const board = this.#boards.get(name) ?? (tableau ? await loadBoard(game) : createPlainBoard)(this.host);
    this.#boards.set(name, board);
    // Boards have class names in common, so only this one's styles may hold.
    for (const sheet of document.querySelectorAll("[data-board]"))
      sheet.setAttribute("media", sheet.getAttribute("data-board") === game ? "all" : "not all");
    if (board.element.parentElement !== this.#surface) fill(this.#surface, board.element);
    return board;
  }

  /** Redrawing would otherwise send a keyboard's player back to the top of the page. */
  #focusedName() {
    const focused = this.#surface.querySelector(":focus-visible");
    return focused instanceof HTMLElement ? (focused.dataset.spot ?? "") : null;
  }

  /** @param {string} spot */
  #refocus(spot) {
    if (document.activeElement?.closest(".surface, input, dialog")) return;
    const same = this.picker.elementAt(spot);
    const next = same?.matches(".can-pick")
      ? same
      : this.#surface.querySelector(".can-pick, .choosable, .primary");
    if (next instanceof HTMLElement) next.focus();
  }

  #showPace() {
    this.#pace.textContent = `Pace: ${capital(pref("pace"))}`;
  }

  #changePace() {
    setPref("pace", { slow: "normal", normal: "fast" }[pref("pace")] ?? "slow");
    this.#showPace();
  }
}
