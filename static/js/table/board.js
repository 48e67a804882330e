// The board on the page, and the rule for replacing it: never an older board over a newer.
import { byId, parse } from "../lib/dom.js";
import { randomId } from "../lib/random.js";
import { createSignal } from "../lib/signal.js";
import { morphBoard } from "./morph.js";

export const tablePath = document.body.dataset.table;
// The ids of this page's taps begin with it.
export const pageId = randomId();
export const boardElement = () => byId("board");
export const boardData = () => boardElement().dataset;
export const lastEntryText = () => byId("said").textContent;

// Both give {now, next, own}: the two boards' data, and whether a tap here made the change.
export const beforeSwap = createSignal();
export const afterSwap = createSignal();

export const dataOf = (html) => ({ ...parse(html.slice(0, html.indexOf(">") + 1)).firstElementChild.dataset });
// Versions compare only within one run of the server.
export const isNewer = (one, other) => one.run !== other.run || +one.version > +other.version;

export function showBoard(html, savedTap) {
  const now = { ...boardData() };
  const next = dataOf(html);
  const newer = isNewer(next, now);
  if (!newer && next.query === now.query) return;
  // Another game, or a newer Companion: it has other styles and scripts.
  if (next.page !== now.page) return location.replace(tablePath);
  const swap = { now, next, own: !newer || next.tap === savedTap };
  beforeSwap.emit(swap);
  morphBoard(html);
  afterSwap.emit(swap);
}
