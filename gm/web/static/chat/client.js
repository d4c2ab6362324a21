// The line to the chat client that shows this page: MCP Apps, which is JSON-RPC over postMessage.

const PROTOCOL = "2026-01-26";

/**
 * @typedef {{isError?: boolean, content: {text: string}[],
 *   _meta?: {since: number | null, revision: number, reply?: Block[]},
 *   structuredContent?: {save: string, over: boolean, request: object | null}}} ToolResult
 */

/** @type {Map<number, {resolve: (result: never) => void, reject: (error: Error) => void}>} */
const awaited = new Map();
let lastId = 0;

/** @param {object} message */
const send = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

/**
 * @template T
 * @param {string} method
 * @param {object} params
 * @returns {Promise<T>}
 */
function ask(method, params) {
  return new Promise((resolve, reject) => {
    awaited.set(++lastId, { resolve, reject });
    send({ id: lastId, method, params });
  });
}

/** @param {(result: ToolResult) => void} onResult Given that of the call which this page is shown for. */
export async function connect(onResult) {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.jsonrpc !== "2.0") return;
    if (data.method === "ui/notifications/tool-result") onResult(data.params);
    else if (data.method && "id" in data)
      send({ id: data.id, result: {} }); // a ping, or a goodbye
    else if (data.error) awaited.get(data.id)?.reject(new Error(data.error.message));
    else awaited.get(data.id)?.resolve(/** @type {never} */ (data.result));
    if (!data.method) awaited.delete(data.id);
  });
  const appInfo = { name: "gamemaster", version: "1" };
  await ask("ui/initialize", { appInfo, appCapabilities: {}, protocolVersion: PROTOCOL });
  send({ method: "ui/notifications/initialized" });
  new ResizeObserver(() =>
    send({ method: "ui/notifications/size-changed", params: { height: document.body.offsetHeight } }),
  ).observe(document.body);
}

/** @param {string} path */
export async function read(path) {
  /** @type {{contents: [{text: string}]}} */
  const { contents } = await ask("resources/read", { uri: `gamemaster://${path}` });
  return contents[0].text;
}

/** @type {(save: string, line: string) => Promise<ToolResult>} */
export const act = (save, line) => ask("tools/call", { name: "act", arguments: { save, line } });

/**
 * For the assistant to know when it next speaks. Not every client takes it.
 * @param {string} text
 */
export const inform = (text) =>
  ask("ui/update-model-context", { content: [{ type: "text", text }] }).catch(() => {});

/**
 * As the player, so that the assistant speaks now.
 * @param {string} text
 */
export const say = (text) => ask("ui/message", { role: "user", content: [{ type: "text", text }] });
