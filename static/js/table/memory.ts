// What outlasts the page: its taps, a half-entered move, and whose phone this is.
import { readStored, writeStored } from "../lib/storage.js";
import { boardData, firstBoard, tablePath } from "./board.js";
import { releasedTaps } from "./released.js";
import type { State, Tap } from "./types.js";

type Taps = Pick<State, "waiting" | "held">;

const [TAPS, ME] = [`taps ${tablePath}`, `me ${tablePath}`];
const ownIds = new Set<string>();

const storedTaps = (): Taps => readStored(TAPS) ?? { waiting: [], held: [] };
// A draft is for one tab and one game.
const draftsKey = () => `drafts ${tablePath} ${boardData().opened}`;

/** Other tabs' taps are left as they are. */
export function saveTaps({ waiting, held }: Taps) {
  for (const { id } of [...waiting, ...held]) ownIds.add(id);
  const stored = storedTaps();
  const merged = (theirs: Tap[], own: Tap[]) => [...theirs.filter(({ id }) => !ownIds.has(id)), ...own];
  const all = { waiting: merged(stored.waiting, waiting), held: merged(stored.held, held) };
  writeStored(TAPS, all.waiting.length + all.held.length ? all : null);
}

export function saveDrafts({ parked, board }: State) {
  writeStored(draftsKey(), board.halfEntered ? [...parked, board.query] : parked, "sessionStorage");
}

/** The cookie tells the server, which opens the board on that person where several enter at once. */
export function saveMe(person: number) {
  writeStored(ME, person);
  // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store.
  document.cookie = `me=${person}; path=${tablePath}; max-age=34560000; samesite=lax`;
}

export function load(): Taps & Pick<State, "me" | "parked"> {
  const [old, stored, me] = [releasedTaps(tablePath), storedTaps(), readStored(ME)];
  const taps = { waiting: [...old.waiting, ...stored.waiting], held: [...old.held, ...stored.held] };
  saveTaps(taps);
  if (me) saveMe(me);
  const drafts: string[] = readStored(draftsKey(), "sessionStorage") ?? [];
  return { ...taps, me, parked: drafts.filter((query) => query !== firstBoard.query) };
}
