// A match as it stands: both camps, the tell, the forecast, the hand and the turn's buttons.

import { Arrows } from "../../lib/arrows.js";
import { card, playable } from "../../lib/card.js";
import { button, emoji, fill, h, hueOf, set } from "../../lib/dom.js";
import { bindKeys } from "../../lib/keys.js";
import { ending, helpButtons, toolButton } from "../../lib/moves.js";
import { explain, HOW_TO_ASK } from "../../lib/tooltip.js";
import { Camp } from "./camp.js";
import { openDeck, openDossier } from "./deck.js";

/** @type {Record<string, string>} */
const SIGNS = {
  nothing: "😴",
  sweep: "🌪️",
  siege: "🏹",
  giant: "🦣",
  crowd: "👥",
  snare: "🪤",
  swift: "💨",
  wall: "🧱",
  works: "🏗️",
  troops: "🪖",
  trick: "🎩",
  sight: "👁️",
};
/** The lead in HP from which `finish` is offered. The server decides whether it may be used. */
const CLEAR_LEAD = 10;

export class MatchScreen {
  #tell = h("p.tell");
  #ground = h("button.ground", { type: "button" });
  #backdrop = h("div.backdrop");
  #mana = h("span.mana", { role: "img" });
  #prompt = h("div.prompt");
  #tools = h("div.tools");
  #ending = h("div");
  caption = h("p.caption");
  hand = h("div.hand", { role: "group", "aria-label": "Your hand" });
  /** @type {Api<"ArenaTableau"> | undefined} */
  #tableau;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.theirs = new Camp("theirs", () => this.#tableau && openDossier(this.#tableau));
    this.mine = new Camp("mine", () => this.#tableau && openDeck(this.#tableau, host));
    this.theirs.element.append(this.#tell);
    this.mine.element.append(explain(this.#mana, "Your mana. What you do not spend carries over."));
    this.end = button(".primary.end", "End turn", () => this.end.ariaDisabled === "true" || host.act("end"));
    const middle = h("div.middle", this.#ground, this.caption);
    this.field = h(
      "div.field",
      { "data-drop": true },
      this.#backdrop,
      this.theirs.row,
      middle,
      this.mine.row,
    );
    this.arrows = new Arrows(this.field);
    const dock = h(
      "div.dock",
      this.#prompt,
      this.mine.element,
      this.hand,
      h("div.turn", this.#tools, this.end),
      this.#ending,
    );
    this.element = h("div.match", this.theirs.element, this.field, dock);
    host.picker.onPick = (source, choices) => this.#showPicked(source, choices);
    bindKeys(host.signal, (key) => (key === "e" ? this.end : host.picker.elementAt(`hand:${key}`)));
  }

  /**
   * @param {Update} update
   * @param {Api<"ArenaTableau">} tableau
   */
  show(update, tableau) {
    const { ground, tell, mana, hand } = tableau;
    this.#tableau = tableau;
    set(this.element, {
      "--hue": hueOf(ground.name),
      "data-looking-on": update.seat === null || update.over,
    });
    this.theirs.show(tableau.theirs);
    this.mine.show(tableau.mine);
    fill(this.#backdrop, emoji(ground.emoji));
    fill(
      this.#ground,
      emoji(ground.emoji),
      h("span", h("b", ground.name), h("small", `Turn ${tableau.turn}`)),
    );
    explain(this.#ground, () =>
      h("p.gloss", h("b", `${ground.name}:`), ` ${ground.rules} `, h("i", ground.flavor)),
    );
    fill(this.#tell, tell && [emoji(SIGNS[tell.sign] ?? ""), h("span", tell.text)]);
    fill(this.#mana, h("b", mana), h("small", "mana"));
    this.#mana.ariaLabel = `${mana} mana`;
    fill(
      this.hand,
      hand.map((held, place) => heldCard(held, place, hand.length)),
    );
    fill(this.#ending, this.host.isLive && ending(update));
    this.#showButtons(update, tableau);
    this.#showForecast(tableau);
  }

  /** @param {string} spot */
  pieceAt(spot) {
    return this.mine.pieces.get(spot) ?? this.theirs.pieces.get(spot);
  }

  /** @param {string} spot */
  campAt(spot) {
    return { "fortress:mine": this.mine, "fortress:theirs": this.theirs }[spot];
  }

  /** @param {string} spot */
  elementAt(spot) {
    return this.pieceAt(spot)?.element ?? this.campAt(spot)?.fortress;
  }

  clearForecast() {
    this.arrows.draw([]);
    this.end.ariaDisabled = "true";
    for (const camp of [this.mine, this.theirs]) {
      camp.foretell(camp.hp);
      for (const piece of camp.pieces.values()) piece.foretell(null);
    }
  }

  /** @returns {import("../../lib/tour.js").Lesson[]} */
  lessons() {
    const playable = this.hand.querySelector(":not([data-why]) > .card") && this.hand;
    const tell = this.#tableau?.tell?.force ? this.#tell : null;
    return [
      {
        key: "goal",
        at: this.theirs.fortress,
        words: `This is your rival's fortress. Bring it to 0 before yours falls. ${HOW_TO_ASK}`,
      },
      {
        key: "tell",
        at: tell,
        words: "Your rival has already chosen this turn's cards. This is a true sign of them.",
      },
      {
        key: "play",
        at: playable,
        words: "Drag a card to the field, or tap it.",
      },
      {
        key: "order",
        at: this.mine.row.querySelector(".piece:has(.order)"),
        words:
          "Units fight by themselves, in the order of these numbers. Arrows show whom they would attack.",
      },
      {
        key: "end",
        at: this.end,
        words: "End your turn to see the rival's cards, and then the battle. Unspent mana carries over.",
      },
    ];
  }

  /**
   * @param {Update} update
   * @param {Api<"ArenaTableau">} tableau
   */
  #showButtons(update, tableau) {
    const { host } = this;
    const mayAct = update.choices.length > 0;
    const isLopsided =
      Math.abs(tableau.mine.hp - tableau.theirs.hp) >= CLEAR_LEAD && update.people.length === 1;
    fill(
      this.#tools,
      helpButtons(update, host),
      toolButton("🗂️", "Deck", () => openDeck(tableau, host)),
      mayAct && isLopsided && toolButton("⏩", "Finish", () => host.act("finish")),
    );
    this.end.textContent = mayAct || !host.isLive ? "End turn" : "Their turn";
    set(this.end, {
      "aria-disabled": !mayAct && "true",
      "data-only": mayAct && tableau.hand.every((held) => held.obstacle),
    });
  }

  /** @param {Api<"ArenaTableau">} tableau */
  #showForecast({ forecast, mine, theirs, ground, stage }) {
    const notes = [
      ...mine.notes.map((note) => ` Your ${lower(note)}`),
      ...theirs.notes.map((note) => ` Their ${lower(note)}`),
    ];
    const lead = forecast?.doubt ? `Before ${forecast.doubt}` : "Certain, if you end now";
    fill(
      this.caption,
      forecast ? [h("b", `${lead}: `), forecast.text] : stage === "action" && ground.rules,
      notes,
    );
    explain(this.caption, this.caption.textContent ?? "");
    const attacks = forecast?.attacks ?? [];
    /** @type {import("../../lib/arrows.js").Arrow[]} */
    const arrows = [];
    for (const [side, camp] of Object.entries({ mine: this.mine, theirs: this.theirs })) {
      camp.foretell(forecast?.health[`fortress:${side}`] ?? camp.hp);
      for (const [spot, piece] of camp.pieces) {
        const order = attacks.findIndex(([source]) => source === spot);
        const target = attacks[order]?.[1] ?? "";
        const name =
          this.pieceAt(target)?.piece.face.portrait.name ??
          (this.campAt(target) ? "the fortress" : "a newcomer");
        piece.foretell({ order: order + 1, target: name, health: forecast?.health[spot] });
        const [to, aimed] = [this.elementAt(target), this.elementAt(piece.piece.aimed_at)];
        if (to) arrows.push({ from: piece.element, to, kind: side });
        if (aimed) arrows.push({ from: piece.element, to: aimed, kind: "aiming" });
      }
    }
    this.arrows.element.classList.toggle("crowded", arrows.length > 9);
    this.arrows.draw(arrows);
  }

  /**
   * @param {string | null} source
   * @param {Choice[]} choices
   */
  #showPicked(source, choices) {
    if (!source) return fill(this.#prompt);
    if (!choices.some((choice) => choice.target))
      return fill(this.#prompt, h("b", "Tap it again, or the field, to play it."));
    const [kind, number] = source.split(":");
    const face =
      kind === "hand" ? this.#tableau?.hand[Number(number) - 1]?.face : this.pieceAt(source)?.piece.face;
    fill(this.#prompt, h("b", "Choose a lit target."), h("span", `${face?.portrait.name}. ${face?.rules}`));
  }
}

/** @param {string} words */
const lower = (words) => words.charAt(0).toLowerCase() + words.slice(1);

/**
 * @param {Api<"ArenaHeld">} held
 * @param {number} place
 * @param {number} count
 */
function heldCard({ face, obstacle }, place, count) {
  const attributes = { "data-spot": `hand:${place + 1}`, "data-preview": true };
  const element = h(
    "button.held",
    { type: "button", "--lean": place - (count - 1) / 2 },
    attributes,
    card(face),
  );
  return playable(element, face, obstacle);
}
