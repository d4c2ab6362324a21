// After a win on a ladder: one of the beaten joins the player.

import { card, inspection } from "../../lib/card.js";
import { h } from "../../lib/dom.js";
import { explain } from "../../lib/tooltip.js";

/** @param {Api<"DaybreakTableau">} tableau */
export function rewardScreen({ offers }) {
  const choices = offers.map((face, place) =>
    explain(
      h("button.offer", { type: "button", "data-spot": `offer:${place + 1}`, "--place": place }, card(face)),
      () => inspection(face),
    ),
  );
  return h(
    "div.rewards",
    h("i.rays"),
    h("header", h("p.label", "The spoils"), h("h2", "One of the beaten joins you")),
    h("div.offers", choices),
    h(
      "p",
      "Each is ",
      h("b", "Radiant"),
      ": stronger than before. A card starts in your hand, in every match.",
    ),
  );
}
