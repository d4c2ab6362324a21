// What a first game points out, each thing when it first matters.

/**
 * @param {HTMLElement} board
 * @param {Api<"AnimagicaTableau">} tableau
 * @returns {import("../../lib/tour.js").Lesson[]}
 */
export function lessons(board, { turn }) {
  /** @type {(key: string, from: number, selector: string, words: string) => import("../../lib/tour.js").Lesson} */
  const lesson = (key, from, selector, words) => ({
    key: `animagica ${key}`,
    at: turn >= from ? board.querySelector(selector) : null,
    words,
  });
  return [
    lesson(
      "buy",
      1,
      ".offers .piece:nth-child(3)",
      "Hire an animal: drag it down to the Battlefield. Any unit costs 4 coins.",
    ),
    lesson("rows", 1, ".battlefield .piece", "Swords fight from Front. Bows and wands do best behind them."),
    lesson(
      "fight",
      1,
      ".camp:has(.battlefield .piece) .fight",
      "Spend your coins, then fight. They do the rest.",
    ),
    lesson(
      "lanes",
      2,
      ".lane:nth-child(2) .lane-head",
      "A new lane is open. Win more lanes than your rival, or lose 1 Vitality for each that they take.",
    ),
    lesson("upgrade", 2, ".upgrade", "An upgrade brings stronger animals, for the same 4 coins."),
    lesson(
      "tired",
      3,
      '.piece:has([data-condition="tired"])',
      "This one is tired: one more fall, and it misses a turn. A turn in the Refuge cures it.",
    ),
    lesson("sell", 4, ".refuge .piece", "Drag a card back to the Marketplace to sell it."),
    lesson("scout", 4, ".rung:not([data-me])", "Open a rival to see the board that they last fought with."),
    lesson(
      "aim",
      5,
      '.battlefield .piece:has([data-kind="shooter"])',
      "Drag a Shooter or Caster onto another lane's name, and it shoots there instead.",
    ),
  ];
}
