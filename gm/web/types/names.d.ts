// The names that the page's JSDoc uses. `api.d.ts` is made from the API's schema by `npm run types`.

import type { Picker } from "../static/lib/picker.js";
import type { Playback } from "../static/lib/playback.js";
import type { components } from "./api.js";

declare global {
  type Api<Name extends keyof components["schemas"]> = components["schemas"][Name];
  type Update = Api<"Update">;
  type Choice = Api<"Choice">;
  type Face = Api<"CardFace">;
  type Block = Update["board"][number];

  type Child = Node | string | number | false | null | undefined | Child[];
  type Attributes = {
    [name: string]: string | number | boolean | null | undefined | ((event: Event) => unknown);
  };
  type ElementOf<Selector extends string> = (
    Selector extends `${infer Tag}.${string}`
      ? Tag
      : Selector
  ) extends infer Tag extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[Tag]
    : HTMLElement;

  interface Visit {
    me: Api<"Me">;
    /** What the address names, such as a save. */
    name: string;
    /** Aborted when the player leaves the screen. */
    signal: AbortSignal;
  }

  /** What a board is given. */
  interface Host {
    me: Api<"Me">;
    signal: AbortSignal;
    /** False in a replay. */
    isLive: boolean;
    picker: Picker;
    playback: Playback;
    /** These two show a refusal to the player, and then give false. */
    act(line: string): Promise<boolean>;
    choose(choice: Choice): Promise<boolean>;
    /** The answer to a command, such as `hint`. */
    ask(line: string): Promise<Block[] | undefined>;
    /** The latest update, as soon as the game waits for nothing that is being made. `act` then answers it. */
    ready(): Promise<Update>;
    /** Adds a paragraph to the story. */
    tell(words: string, heading?: string): void;
  }

  interface Board {
    element: HTMLElement;
    /** Animates the way from what is shown, which may be nothing yet, to this update. */
    play(update: Update): Promise<void>;
    /** Draws it as it stands, whatever was shown before. */
    show(update: Update): void;
    /** More choices for the picker, each a line of several moves. */
    shortcuts?(update: Update): Choice[];
  }

  type CreateBoard = (host: Host) => Board;
}
