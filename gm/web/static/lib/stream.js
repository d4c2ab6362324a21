// Server-sent events, read with `fetch` because `EventSource` cannot send a token.

import { Refused, request } from "./api.js";

/** The server pings every 15 s, so a longer silence is a connection that died unnoticed. */
const SILENCE_MS = 40_000;

/**
 * Each event's data, until the stream ends or breaks. A refusal is thrown.
 * @param {string} path
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<unknown>}
 */
export async function* events(path, signal) {
  const { body } = await request("GET", path, { signal });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (reader) {
    const silence = setTimeout(() => reader.cancel(), SILENCE_MS);
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    clearTimeout(silence);
    if (value === undefined) return;
    const messages = (unread + value).split("\n\n");
    unread = messages.pop() ?? "";
    for (const message of messages) {
      const data = message.split("\n").find((line) => line.startsWith("data: "));
      if (!data) continue;
      const parsed = JSON.parse(data.slice("data: ".length));
      if (message.startsWith("event: refusal")) throw new Refused(410, parsed);
      yield parsed;
    }
  }
}
