// Preparation: the Marketplace, the Battlefield, the Refuge, and the dock beneath them.

import { dialog } from "../../lib/dialog.js";
import { button, centreOf, emoji, fill, h, set } from "../../lib/dom.js";
import { helpButtons, toolButton } from "../../lib/moves.js";
import { explain } from "../../lib/tooltip.js";
import { hourglass } from "./hourglass.js";
import { hearts } from "./ladder.js";
import { kindOf, pieceButton } from "./token.js";

/** @typedef {Api<"AnimagicaCamp">} CampState */

const ROWS = ["Front", "Middle", "Back"];
const LANES = [1, 2, 3];

export class Camp {
  #sign = h("header.stall-sign");
  offers = h("div.offers");
  #sell = overlay("area:market");
  #field = h("div.battlefield", { role: "group", "aria-label": "Battlefield", "data-drop": true });
  #refugeSign = h("h3.label");
  #sheltered = h("div.sheltered");
  #boons = h("ul.boons");
  #prompt = h("p.prompt", { "aria-live": "polite" });
  #dock = h("div.dock");
  purse = h("span.purse", { role: "img" });
  /** @type {CampState | undefined} */
  #state;
  #idlePrompt = "";
  #drawn = "";

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    explain(this.purse, "Your coins. You get more each turn, and keep what is left, less a fee of 1.");
    explain(
      this.#refugeSign,
      "Nobody here fights. They shed all Fatigue, lay Eggs, mate, and merge in threes.",
    );
    const market = h("section.market", { "aria-label": "Marketplace" }, this.#sign, this.offers, this.#sell);
    const refuge = h(
      "section.refuge",
      { "aria-label": "Refuge", "data-drop": true },
      this.#refugeSign,
      this.#sheltered,
      this.#boons,
      overlay("area:refuge", emoji("⛺"), "Rest in the Refuge"),
    );
    this.element = h("div.camp", market, this.#field, refuge, this.#prompt, this.#dock);
    host.picker.onPick = (source, choices) => this.#showPicked(source, choices);
  }

  /**
   * @param {Update} update
   * @param {Api<"AnimagicaTableau">} tableau
   * @param {CampState} state
   * @param {number} arrivedAt
   */
  show(update, tableau, state, arrivedAt) {
    const { choices } = update;
    this.#state = state;
    this.#idlePrompt = advice(update, tableau, state);
    // A rival's move changes nothing here, and drawing again would break a drag.
    const drawn = JSON.stringify([state, update.decision, update.may_undo]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    fill(this.purse, emoji("🪙"), h("b", state.coins));
    this.purse.ariaLabel = `${state.coins} coins`;
    this.#showMarket(state, choices);
    fill(
      this.#field,
      LANES.map((lane) => this.#lane(lane, tableau.turn, state, choices)),
    );
    fill(this.#refugeSign, `Refuge ${state.refuge.length}/${state.room}`);
    fill(
      this.#sheltered,
      state.refuge.map((piece) => owned(piece, state)),
    );
    fill(
      this.#boons,
      state.boons.map((boon) => h("li", boon)),
    );
    const me = tableau.ladder.find((rung) => rung.is_me);
    const auto = choices.find((choice) => choice.line === "auto");
    fill(
      this.#dock,
      hourglass(tableau, update.seconds_left, arrivedAt),
      me && explain(hearts(me.vitality, tableau.full_vitality), "Your Vitality. At 0 you are out."),
      h(
        "div.tools",
        helpButtons(update, this.host),
        toolButton("🧩", "Arrange", () => this.host.act("auto"), { disabled: !auto }),
      ),
      button(".primary.fight", "Fight!", () => this.#fight(state), { disabled: !choices.length }),
    );
  }

  /** Where each card is now, for it to glide from once the camp is drawn again. */
  places() {
    const pieces = /** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll(".piece"));
    return [...pieces].map((element) => {
      const { spot = "", name = "" } = element.dataset;
      return { element, spot, name, centre: centreOf(element) };
    });
  }

  /** @param {string} name Of namesakes, the newest that the player owns is meant, or else an offer. */
  elementOf(name) {
    const age = (/** @type {string} */ spot) => Number(spot.match(/^piece:.(\d+)/)?.[1] ?? 0);
    const namesakes = this.places().filter((place) => place.name === name);
    return namesakes.sort((one, other) => age(other.spot) - age(one.spot))[0]?.element;
  }

  /** @param {string} name */
  pieceNamed(name) {
    return this.#pieces().find((piece) => piece.token.name === name);
  }

  #pieces() {
    const { refuge = [], field = [] } = this.#state ?? {};
    return [...refuge, ...field.flatMap((position) => position.unit ?? [])];
  }

  /**
   * @param {CampState} state
   * @param {Choice[]} choices
   */
  #showMarket({ market, tier, refresh_price, upgrade_price }, choices) {
    /** @type {(icon: string, label: string, price: number, why: string) => HTMLElement} */
    const service = (icon, label, price, why) => {
      const line = label.toLowerCase();
      const attributes = { disabled: !choices.some((choice) => choice.line === line) };
      const parts = [emoji(icon), h("span", label), h("span.price", price)];
      return explain(
        button(`.chip.${line}`, parts, () => this.host.act(line), attributes),
        why,
      );
    };
    fill(
      this.#sign,
      h("h3", h("span.long", "Marketplace "), h("small", `Tier ${tier}`)),
      upgrade_price !== null &&
        service(
          "⏫",
          "Upgrade",
          upgrade_price,
          "Stronger cards, at the same price. It costs 1 less each turn.",
        ),
      service("🔄", "Refresh", refresh_price, "New offers."),
      this.purse,
    );
    set(this.offers, { "--count": market.length, "--half": Math.max(3, Math.ceil(market.length / 2)) });
    fill(this.offers, market.map(stall));
  }

  /**
   * @param {number} lane
   * @param {number} turn
   * @param {CampState} state
   * @param {Choice[]} choices
   */
  #lane(lane, turn, state, choices) {
    const positions = state.field.slice(3 * (lane - 1), 3 * lane);
    const cells = positions.map(({ spot, opens_on, unit, spells }, row) => {
      if (opens_on > turn) return h("div.cell.closed", h("span.row", emoji("🔒"), ` Turn ${opens_on}`));
      const power = unit && choices.find((choice) => choice.line === `use ${unit.id}`);
      const place = overlay(spot);
      place.ariaLabel = `Lane ${lane}, ${ROWS[row]}`;
      return h(
        "div.cell",
        unit ? owned(unit, state) : h("span.row", ROWS[row]),
        spells.length > 0 && explain(h("span.rune", emoji("✨", "A spell lies here")), spells.join(" ")),
        power &&
          button(".round.use", emoji("⚡"), () => this.host.choose(power), { "aria-label": power.label }),
        place,
      );
    });
    const head = h(
      "div.lane-head",
      `Lane ${lane}`,
      overlay(`lane:${lane}`, emoji("🎯"), `Aim at lane ${lane}`),
    );
    return h("div.lane", { "data-closed": lane > turn }, head, cells);
  }

  /**
   * @param {string | null} source
   * @param {Choice[]} choices
   */
  #showPicked(source, choices) {
    const [kind, key = ""] = source?.split(":") ?? [];
    const state = this.#state;
    if (!state) return;
    const piece =
      kind === "offer"
        ? state.market[Number(key) - 1]?.piece
        : this.#pieces().find((each) => each.id === key);
    fill(this.#sell, emoji("🪙"), `Sell for ${state.sale_prices[key] ?? 0}`);
    if (!piece) return fill(this.#prompt, this.#idlePrompt);
    const { name, rules } = piece.token;
    const again = choices.find((choice) => !choice.target)?.menu?.toLowerCase();
    fill(
      this.#prompt,
      h(
        "span",
        h("b", name),
        `, ${kindOf(piece.token)}. ${rules} `,
        again && h("i", `Press it again to ${again}.`),
      ),
    );
  }

  /** @param {CampState} state */
  async #fight({ idle, fight }) {
    const title = `${idle === 1 ? "A unit" : `${idle} units`} would sit this duel out`;
    /** @type {string | undefined} */
    const line = idle
      ? await dialog({ title, look: ".question" }, (close) =>
          h(
            "div.actions",
            button("", "Let them rest", () => close(fight)),
            button(".primary", "Arrange and fight", () => close("fight"), { autofocus: true }),
          ),
        )
      : fight;
    if (line) this.host.act(line);
  }
}

/**
 * A target that shows only while something can be dropped on it.
 * @param {string} spot
 * @param {Child[]} label
 */
function overlay(spot, ...label) {
  return h("button.overlay", { type: "button", "data-spot": spot }, label);
}

/**
 * @param {Api<"AnimagicaPiece">} piece
 * @param {CampState} state
 */
function owned(piece, state) {
  return pieceButton(piece, { "data-spot": `piece:${piece.id}` }, [
    `Sells for: ${state.sale_prices[piece.id]}`,
  ]);
}

/**
 * @param {Api<"AnimagicaOffer"> | null} offer
 * @param {number} place
 */
function stall(offer, place) {
  if (!offer) return h("span.sold", "Sold");
  const { piece, price, owned, obstacle } = offer;
  const copies = owned > 0 && `You own ${owned}: Three that rest together merge, at double strength.`;
  const attributes = {
    "data-spot": `offer:${place + 1}`,
    "data-why": obstacle || null,
    "data-preview": true,
  };
  const element = pieceButton(piece, attributes, copies ? [copies] : []);
  element.append(
    h("span.price", { role: "img", "aria-label": `Costs ${price}` }, price),
    h("span.tier", { role: "img", "aria-label": `Tier ${piece.token.tier}` }, "★".repeat(piece.token.tier)),
  );
  if (owned) element.append(h("span.twin", `Own ${owned}`));
  return element;
}

/**
 * @param {Update} update
 * @param {Api<"AnimagicaTableau">} tableau
 * @param {CampState} state
 */
function advice({ choices }, { ladder }, { idle }) {
  const awaited = ladder.filter((rung) => rung.is_awaited && !rung.is_me).map((rung) => rung.name);
  if (!choices.length) return awaited.length ? `Waiting for ${awaited.join(", ")}…` : "";
  /** @param {string} menu */
  const may = (menu) => choices.some((choice) => choice.menu === menu);
  if (may("Cast")) return "A spell waits in your Refuge. Drag it to where it should work.";
  if (idle) return "Drag your units from the Refuge to the Battlefield, or press Arrange.";
  return may("Buy")
    ? "Drag an offer to the Battlefield or the Refuge to buy it."
    : "Fight when you are ready.";
}
