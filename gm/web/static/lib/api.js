// The server's routes, with this browser's token.

export class Refused extends Error {
  /**
   * @param {number} status 0 if the server could not be reached.
   * @param {Partial<Api<"Refusal">>} refusal
   */
  constructor(status, refusal) {
    super(refusal.detail ?? `The server refused that (${status}).`);
    this.status = status;
    this.isQuestion = Boolean(refusal.is_question);
  }
}

/** @param {string} token */
export function setToken(token) {
  localStorage.setItem("token", token);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{body?: unknown, signal?: AbortSignal}} [extra]
 */
export async function request(method, path, { body, signal } = {}) {
  const headers = {
    Authorization: `Bearer ${localStorage.getItem("token")}`,
    "Content-Type": "application/json",
  };
  const response = await fetch(`/api${path}`, { method, headers, signal, body: JSON.stringify(body) }).catch(
    () => {
      throw new Refused(0, {
        detail: "The server cannot be reached. Nothing is lost: try again in a moment.",
      });
    },
  );
  if (!response.ok) throw new Refused(response.status, await response.json().catch(() => ({})));
  return response;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 */
async function json(method, path, body) {
  return (await request(method, path, { body })).json();
}

/** @param {string} save */
export const gamePath = (save) => `/games/${encodeURIComponent(save)}`;
/** @param {string} code */
const linkPath = (code) => `/links/${encodeURIComponent(code)}`;

export const api = {
  /** @type {() => Promise<Api<"Me"> | null>} */
  me: async () => (localStorage.getItem("token") ? json("GET", "/me") : null),
  /** @type {() => Promise<Api<"Catalogue">>} */
  catalogue: () => json("GET", "/catalogue"),
  /** @type {() => Promise<Api<"Finished">[]>} */
  history: () => json("GET", "/history"),
  /** @type {() => Promise<Api<"Saved">[]>} */
  games: () => json("GET", "/games"),
  /** @type {(wanted: Api<"Start">) => Promise<Update>} */
  start: (wanted) => json("POST", "/games", wanted),
  /** @type {(save: string) => Promise<Update>} */
  game: (save) => json("GET", gamePath(save)),
  /** @type {(save: string, action: Api<"Act">) => Promise<Update>} */
  act: (save, action) => json("POST", `${gamePath(save)}/actions`, action),
  /** @type {(save: string) => Promise<unknown>} */
  remove: (save) => request("DELETE", gamePath(save)),
  /** @type {(save: string, start: number) => Promise<Api<"ReplayPage">>} */
  replay: (save, start) => json("GET", `${gamePath(save)}/replay?start=${start}`),
  /** @type {(save: string) => Promise<string[]>} */
  art: (save) => json("GET", `${gamePath(save)}/art`),
  /** @type {() => Promise<string[]>} */
  sounds: () => json("GET", "/sounds"),
  /** @type {(path: string) => Promise<string>} An address for a file that needs the token. */
  file: async (path) => URL.createObjectURL(await (await request("GET", path)).blob()),

  /** @type {() => Promise<Api<"Door">>} */
  door: () => json("GET", "/guests"),
  /** @type {(arrival: Api<"Arrival">) => Promise<void>} */
  becomeGuest: async (arrival) => setToken((await json("POST", "/guests", arrival)).token),
  /** @type {(wanted: Api<"Invite">) => Promise<Api<"Link">>} */
  invite: (wanted) => json("POST", "/links", wanted),
  /** @type {(save: string) => Promise<Api<"Link">>} */
  letWatch: (save) => json("POST", `${gamePath(save)}/link`),
  /** @type {(code: string) => Promise<Api<"Link">>} */
  link: (code) => json("GET", linkPath(code)),
  /** @type {(code: string, name: string) => Promise<Api<"Link">>} */
  follow: (code, name) => json("POST", `${linkPath(code)}/seat`, { name }),
  /** @type {(code: string) => Promise<unknown>} */
  leave: (code) => request("DELETE", `${linkPath(code)}/seat`),
  /** @type {(code: string) => Promise<Api<"Link">>} */
  begin: (code) => json("POST", `${linkPath(code)}/start`),

  /** @type {() => Promise<Api<"OwnSettings">>} */
  settings: () => json("GET", "/settings"),
  /** @type {(change: Api<"ModelChange">) => Promise<Api<"OwnSettings">>} */
  setModel: (change) => json("PUT", "/settings/model", change),
  /** @type {(change: Api<"StoryChange">) => Promise<Api<"OwnSettings">>} */
  setStory: (change) => json("PUT", "/settings/story", change),
};
