// A finished game, to step through on its own board.

import { api } from "../lib/api.js";
import { attempt } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { Panel } from "./game/panel.js";
import { Table } from "./game/table.js";
import { soundButton, topBar } from "./top-bar.js";

/** @param {Visit} visit */
export async function replayScreen({ me, name, signal }) {
  const [final, { steps: firstSteps, count }] = await Promise.all([api.game(name), api.replay(name, 0)]);
  /** @type {(Api<"ReplayStep"> | undefined)[]} */
  const steps = [...firstSteps];
  const idle = async () => false;
  const table = new Table({
    me,
    signal,
    isLive: false,
    act: idle,
    choose: idle,
    ask: async () => undefined,
    ready: async () => final,
    tell: () => {},
  });
  const panel = new Panel(null);
  const summary = h("small");
  const slider = h("input", { type: "range", min: 0, max: count - 1, value: 0, "aria-label": "Step" });
  const position = h("output");
  let queue = Promise.resolve();
  let shown = -1;

  async function catchUp() {
    const place = slider.valueAsNumber;
    if (place === shown || signal.aborted) return;
    if (!steps[place]) {
      const start = Math.max(0, place - (firstSteps.length >> 1));
      const page = await attempt(api.replay(name, start));
      page?.steps.forEach((step, offset) => {
        steps[start + offset] = step;
      });
    }
    const step = steps[place];
    if (!step) return;
    summary.textContent = step.summary;
    position.value = `${place + 1} of ${count}`;
    panel.showOnly(step.log);
    await table.present(
      { ...final, ...step, revision: place, choices: [], over: false, since: null },
      place === shown + 1 && place > 0,
    );
    shown = place;
  }

  /** @param {number} by */
  function move(by) {
    slider.valueAsNumber += by;
    table.playback.abandon();
    queue = queue.then(catchUp).catch(reportError);
  }

  slider.addEventListener("change", () => move(0));
  signal.addEventListener("abort", () => table.playback.abandon());
  move(0);
  const controls = h(
    "nav.stepper",
    { "aria-label": "Replay" },
    button("", "◂ Back", () => move(-1)),
    slider,
    position,
    button(".primary", "Next ▸", () => move(1)),
  );
  return h(
    "div.game.replay",
    topBar([`Replay: ${final.title}`, summary], soundButton()),
    table.element,
    controls,
    panel.element,
  );
}
