// What outlasts the page, and the browser being closed: its taps and its half-entered moves.
import { randomId } from "../lib/random.js";
import { readStored, writeStored } from "../lib/storage.js";
import { tablePath } from "./board.js";
import type { Draft, Kept, State, Tap } from "./machine/state.js";

type Taps = Omit<Kept, "drafts">;

const table = document.body.dataset.memory ?? tablePath;
const [TAPS, DRAFTS, PHONE] = [`taps ${table}`, `drafts ${table}`, "phone"];
const ownIds = new Set<string>();

const storedTaps = (): Taps => readStored(TAPS) ?? { waiting: [], early: [], held: [] };

/** The same in every tab, so that a phone knows its own Undo after a reload. */
export const phoneId: string = readStored(PHONE) ?? randomId().slice(-8);
writeStored(PHONE, phoneId);

export function save(before: State, after: State) {
  const differs = (name: keyof State) => before[name] !== after[name];
  if (differs("waiting") || differs("early") || differs("held")) saveTaps(after);
  const hasDraft = before.board.halfEntered || after.board.halfEntered;
  if (differs("drafts") || (hasDraft && (differs("board") || differs("waiting")))) saveDrafts(after);
}

/** Other tabs' taps are left as they are. */
function saveTaps(own: Taps) {
  const all = storedTaps();
  const lists = ["waiting", "early", "held"] as const;
  for (const list of lists) for (const { id } of own[list]) ownIds.add(id);
  const isOthers = ({ id }: Tap) => !ownIds.has(id);
  for (const list of lists) all[list] = [...all[list].filter(isOthers), ...own[list]];
  writeStored(TAPS, lists.some((list) => all[list].length > 0) && all);
}

/** A waiting tap carries the draft on, or finishes it, so the board's is then out of date. */
function saveDrafts({ drafts, waiting, board: { halfEntered, query, version } }: State) {
  const isCurrent = halfEntered && waiting.every(({ key }) => key.kind === "go");
  const all = isCurrent ? [...drafts, { query, version }] : drafts;
  writeStored(DRAFTS, all.length > 0 && all);
}

/** Tells which taps are still stored, whenever another tab has changed that. */
export function watchOtherTabs(onChange: (ids: string[]) => void) {
  addEventListener("storage", ({ key }) => {
    if (key === TAPS) onChange(Object.values(storedTaps()).flatMap((taps) => taps.map(({ id }) => id)));
  });
}

/** Without the draft that the page has opened on. */
export function load(opened: string): Kept {
  const taps = storedTaps();
  saveTaps(taps);
  const drafts: Draft[] = readStored(DRAFTS) ?? [];
  return { ...taps, drafts: drafts.filter(({ query }) => query !== opened) };
}
