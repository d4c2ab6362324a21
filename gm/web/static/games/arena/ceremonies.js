// The moments that wait for the player: a new deck, a rival, a verdict and a scene.

import { blocks } from "../../lib/blocks.js";
import { cardGrid } from "../../lib/card.js";
import { dialog, onward } from "../../lib/dialog.js";
import { button, emoji, fill, h } from "../../lib/dom.js";
import { redealButtons } from "./deck.js";

/**
 * @param {Exclude<Api<"ArenaTableau">["beats"][number], Api<"ArenaDeed">>} beat
 * @param {Update} update
 * @param {Host} host
 */
export async function holdCeremony(beat, update, host) {
  switch (beat.kind) {
    case "deck":
      return reveal(beat, host);
    case "scene":
      return scene(beat, host);
    case "meeting":
      return meeting(beat, host);
    case "verdict":
      return verdict(beat, update, host);
  }
}

/**
 * @param {Api<"ArenaDealing">} dealing
 * @param {Host} host
 */
async function reveal({ theme, cards, is_guesswork }, host) {
  const { playback } = host;
  const grid = cardGrid(cards);
  const backs = [...grid.children];
  for (const each of backs) each.classList.add("face-down");
  grid.addEventListener("pointerdown", () => playback.skip());
  /** @type {Promise<string | undefined>} */
  const answer = dialog({ title: theme, look: ".wide", signal: playback.abandoned }, (close) => {
    const actions = onward("Take this deck", () => close());
    // The deck is often dealt before the first rival is made, and cannot be changed until then.
    host.ready().then(({ tableau }) => {
      if (tableau?.game === "arena" && tableau.may_redeal)
        actions.prepend(...redealButtons(close, is_guesswork));
    });
    const warning = "I do not know this theme, so these cards are guesswork. You can teach it to me.";
    return [is_guesswork && h("p.warning", warning), grid, actions];
  });
  answer.then(() => playback.skip());
  for (const [place, each] of backs.entries()) {
    await playback.animate(each, [{ rotate: "y 0deg" }, { rotate: "y 90deg" }], 130, "ease-in");
    each.classList.remove("face-down");
    playback.sound("deal", 1 + place / 20);
    await playback.animate(
      each,
      [
        { rotate: "y -90deg", scale: 1.12 },
        { rotate: "y 0deg", scale: 1 },
      ],
      170,
    );
  }
  const line = await answer;
  if (!line) return undefined;
  return (await host.act(line)) ? "redealt" : undefined;
}

/**
 * @param {Api<"ArenaScene">} told
 * @param {Host} host
 */
async function scene({ title, text }, host) {
  for (const words of text) host.tell(words);
  await dialog(
    { title: title || "The story goes on", look: ".reading.scene", signal: host.playback.abandoned },
    (close) => [
      h(
        "div.scroll",
        { tabindex: 0 },
        text.map((words) => h("p", words)),
      ),
      onward("Go on", close),
    ],
  );
}

/**
 * @param {Api<"ArenaMeeting">} met
 * @param {Host} host
 */
async function meeting({ number, is_boss, rival, emoji: face, theme, greeting, ground, warnings }, host) {
  host.playback.sound(is_boss ? "omen" : "drum");
  host.tell(greeting && `“${greeting}”`, `Match ${number}: ${rival}`);
  const title = [
    h("span.medal", emoji(face)),
    h("span.label", is_boss ? `Match ${number}: the boss` : `Match ${number}`),
    rival,
  ];
  await dialog(
    { title, look: `.ceremony${is_boss ? ".boss" : ""}`, signal: host.playback.abandoned },
    (close) => [
      h("p", `with ${theme}`),
      greeting && h("blockquote", `“${greeting}”`),
      warnings.map((words) => h("p.warning", words)),
      h(
        "div.place",
        h("span.medal", emoji(ground.emoji)),
        h("p", h("b", ground.name), h("i", ground.flavor), ground.rules),
      ),
      onward("To battle", close),
    ],
  );
}

/**
 * @param {Api<"ArenaVerdict">} end
 * @param {Update} update
 * @param {Host} host
 */
async function verdict({ won, title, last_words, is_last_chance, has_post_mortem, honour }, update, host) {
  host.playback.resume();
  host.playback.sound(won ? "win" : "lose");
  const [word, how = ""] = title.split(/, (?=[^,]*$)/);
  const postMortem = h("div.post-mortem", { role: "status" });
  async function lookInto() {
    fill(postMortem, h("p", "Playing the match again, many ways…"));
    const answer = await host.ask("why");
    fill(postMortem, answer && blocks(answer));
  }
  if (has_post_mortem && host.isLive)
    fill(postMortem, button("", [emoji("🔍"), "What decided it?"], lookInto));
  const heading = [
    h("span.medal", emoji(won ? "🏆" : won === null ? "🤝" : "🏚️")),
    word,
    h("span.label", how),
  ];
  await dialog(
    { title: heading, look: `.ceremony${won ? ".won" : ".lost"}`, signal: host.playback.abandoned },
    (close) => [
      last_words && h("blockquote", last_words),
      honour && h("p.warning", honour),
      is_last_chance && h("p.warning", "Two losses in a row: one more ends your campaign."),
      postMortem,
      onward(won && !update.over && update.people.length === 1 ? "Claim your rewards" : "Go on", close),
    ],
  );
}
