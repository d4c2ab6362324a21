// What the page fetches when it is first wanted. A chat's frame has its own way, in `chat/assets.js`.

/**
 * @param {HTMLImageElement} image
 * @param {string} character
 */
export function drawEmoji(image, character) {
  image.src = `/emoji/${encodeURIComponent(character)}`;
}

/** @type {Map<string, Promise<CreateBoard>>} */
const loaded = new Map();

/**
 * A game's board is `games/NAME/board.js`, with `board.css` beside it.
 * @param {string} game
 */
export function loadBoard(game) {
  const load = async () => {
    const link = document.createElement("link");
    link.dataset.board = game;
    const styled = new Promise((resolve) => {
      const href = `/games/${game}/board.css`;
      document.head.append(
        Object.assign(link, { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
      );
    });
    const [{ createBoard }] = await Promise.all([import(`/games/${game}/board.js`), styled]);
    return createBoard;
  };
  const board = loaded.get(game) ?? load();
  loaded.set(game, board);
  return board;
}
