// Settings: this browser's own, and for the owner the model and the story.

import { api, Refused } from "../lib/api.js";
import { attempt, dialog, notify } from "../lib/dialog.js";
import { button, fill, form, h } from "../lib/dom.js";
import { capital, segments, selectField, textField } from "../lib/fields.js";
import { pref, setPref } from "../lib/prefs.js";
import { forgetLessons } from "../lib/tour.js";

/**
 * @param {string[]} words
 * @returns {[string, string][]}
 */
const named = (words) => words.map((word) => [word, capital(word)]);

/** @param {Api<"Me">} me */
export async function openSettings(me) {
  const loaded = await attempt(Promise.all([api.catalogue(), me.is_owner ? api.settings() : null]));
  if (!loaded) return;
  const [{ voices }, own] = loaded;
  dialog({ title: "Settings" }, () => [
    browserForm(own ? [] : voices),
    own && [storyForm(own, voices), modelForm(own)],
  ]);
}

/** @param {string[]} voices For a guest, whose choice holds for their new games. */
function browserForm(voices) {
  /** @param {Event} event */
  const keep = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    setPref(/** @type {"pace" | "sound" | "voice"} */ (name), value);
  };
  const teachAgain = () => {
    forgetLessons();
    notify("Your next move brings the lessons back.");
  };
  return h(
    "form.stack",
    { onchange: keep },
    segments("Pace of battle", "pace", named(["slow", "normal", "fast", "instant"]), pref("pace")),
    segments("Sound", "sound", named(["on", "off"]), pref("sound")),
    voices.length > 0 &&
      selectField("Narrator of new games", "voice", [["", "The usual one"], ...named(voices)], pref("voice")),
    button(".quiet", "Show the lessons again", teachAgain),
  );
}

/**
 * @param {Api<"OwnSettings">} own
 * @param {string[]} voices
 */
function storyForm(own, voices) {
  const element = form(
    { class: "stack", onchange: () => element.requestSubmit() },
    (values) => attempt(api.setStory(/** @type {Api<"StoryChange">} */ (values))),
    h("h3", "Story"),
    selectField("Voice", "voice", named(voices), own.voice ?? "classic"),
    segments("How much is told", "story", named(["brief", "full", "epic"]), own.story),
  );
  return element;
}

/** @param {Api<"OwnSettings">} own */
function modelForm({ model, services }) {
  const [current = "", ...rest] = model.split(":");
  const details = h("div.stack");
  const verdict = h("p", { role: "status" });

  /** @param {string} chosen */
  function ask(chosen) {
    const service = services.find((each) => each.name === chosen);
    if (!service)
      return fill(details, h("small", "Decks come from the library, and the story from written lines."));
    const keyHelp = service.has_key
      ? "One is set. Leave this empty to keep it."
      : "It stays on the server, readable only by you.";
    fill(
      details,
      textField(
        "Model",
        { name: "name", required: true, value: chosen === current ? rest.join(":") : "" },
        service.advice,
      ),
      textField("Key", { name: "key", type: "password" }, keyHelp),
      textField("Address", {
        name: "address",
        value: service.address,
        placeholder: "The service's usual one",
      }),
    );
  }

  /** @param {Record<string, string>} values */
  async function store({ service = "", name = "", address = "", key = "" }) {
    verdict.textContent = "Trying it…";
    verdict.textContent = await api.setModel({ service, name, address, key }).then(
      ({ remarks }) => remarks.join(" ") || "Stored.",
      (error) => (error instanceof Refused ? capital(error.message) : Promise.reject(error)),
    );
  }

  /** @type {[string, string][]} */
  const options = services.map(({ name, title }) => [name, title]);
  const service = selectField("Service", "service", [["offline", "No model"], ...options], current);
  service.addEventListener("change", ({ target }) => ask(/** @type {HTMLSelectElement} */ (target).value));
  ask(current);
  return form(
    { class: "stack" },
    store,
    h("h3", "Model"),
    service,
    details,
    h("button.button", "Store and try"),
    verdict,
  );
}
