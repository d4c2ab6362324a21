// Beside the board: the story as it is told, the log with its sums, and a box to type in.

import { blocks } from "../../lib/blocks.js";
import { button, emoji, fill, form, h, set } from "../../lib/dom.js";

const MOST_ENTRIES = 150;

export class Panel {
  #story = h("div.feed.story", { role: "log", "aria-label": "Story", tabindex: 0 });
  #log = h("div.feed", { role: "region", "aria-label": "Log", tabindex: 0, hidden: true });
  #latest = h("span", "The story");
  #tips = h("div.tips");
  #tabs = [this.#story, this.#log].map((feed) =>
    button(".tab", feed.ariaLabel, () => this.#turnTo(feed), { "aria-pressed": !feed.hidden && true }),
  );
  /** @type {Map<number, HTMLElement>} */
  #told = new Map();
  /** On a phone the panel is a drawer, and this its handle. */
  #handle = button(".handle", [emoji("📜"), this.#latest], () => this.open(!this.isOpen));
  element = h(
    "aside.panel",
    { "aria-label": "Game master" },
    this.#handle,
    h("div.tabs", this.#tabs),
    this.#story,
    this.#log,
    this.#tips,
  );

  /** @param {((line: string) => Promise<boolean>) | null} send Null for someone who only looks on. */
  constructor(send) {
    this.open(false);
    if (!send) return;
    const input = h("input", { name: "line", required: true, maxlength: 990, autocomplete: "off" });
    set(input, {
      "aria-label": "Ask, say something, or type a move",
      placeholder: "Ask anything, or type a move",
    });
    /** @param {Record<string, string>} values */
    const submit = async ({ line = "", how }) => {
      this.add(h("p.own", how ? `“${line}”` : line));
      // By the time that it is answered, the player may have begun another.
      if ((await send(how ? `say ${line}` : line)) && input.value.trim() === line.trim()) input.value = "";
    };
    const buttons = [h("button.button", "Send"), h("button.button", { name: "how", value: "say" }, "Say")];
    this.element.append(form({ class: "talk" }, submit, input, buttons));
  }

  get isOpen() {
    return this.element.hasAttribute("data-open");
  }

  /** @param {boolean} isOpen */
  open(isOpen) {
    set(this.element, { "data-open": isOpen });
    this.#handle.ariaExpanded = String(isOpen);
    for (const feed of [this.#story, this.#log]) feed.scrollTop = feed.scrollHeight;
  }

  /** @param {HTMLElement} entry */
  add(entry) {
    this.#latest.textContent = entry.textContent;
    append(this.#story, entry);
  }

  /** @param {Block[]} tips Each is for one decision, so they replace the last. */
  advise(tips) {
    fill(
      this.#tips,
      tips.map((tip) => blocks([tip])).filter((tip) => tip.textContent),
    );
  }

  /** @param {Block[]} lines */
  log(lines) {
    if (lines.length) append(this.#log, blocks(lines));
  }

  /** @param {Block[]} lines For a replay, which has no story. */
  showOnly(lines) {
    fill(this.#log, blocks(lines));
    this.#latest.textContent = "What happened in this step";
    this.#turnTo(this.#log);
  }

  /**
   * A story that grows replaces what there was of it.
   * @param {Api<"Story"> | null} story
   */
  tell(story) {
    if (!story?.text) return;
    const entry = this.#told.get(story.revision) ?? h("p.told");
    if (entry.textContent === story.text && !entry.ariaBusy) return;
    this.#told.set(story.revision, entry);
    entry.textContent = this.#latest.textContent = story.text;
    set(entry, { "aria-busy": !story.finished });
    append(this.#story, entry);
    if (story.finished) for (const notice of story.notices) this.add(h("p.aside", notice));
  }

  /** @param {HTMLElement} shown */
  #turnTo(shown) {
    [this.#story, this.#log].forEach((feed, place) => {
      feed.hidden = feed !== shown;
      this.#tabs[place]?.setAttribute("aria-pressed", String(feed === shown));
    });
    shown.scrollTop = shown.scrollHeight;
  }
}

/**
 * @param {HTMLElement} feed
 * @param {HTMLElement} entry
 */
function append(feed, entry) {
  if (entry.parentElement !== feed) feed.append(entry);
  if (feed.childElementCount > MOST_ENTRIES) feed.firstElementChild?.remove();
  feed.scrollTop = feed.scrollHeight;
}
