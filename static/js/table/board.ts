// The board on the page, and the address that goes with it.
import { byId } from "../lib/dom.js";
import { randomId } from "../lib/random.js";
import { createSignal } from "../lib/signal.js";
import { morphBoard } from "./morph.js";
import { addressOf, boardOf } from "./protocol.js";
import type { Board, Key } from "./types.js";

export { isNewer } from "./machine/boards.js";
export const tablePath = document.body.dataset.table as string;
export const pageId = randomId().slice(-10);
export const part = <T = HTMLElement>(id: string) => byId(id) as T;
export const boardData = () => part("board").dataset;
export const findButton = (id: string) => document.querySelector<HTMLElement>(`[data-key="${CSS.escape(id)}"]`);
export const keyOn = (button: HTMLElement): Key => JSON.parse(button.dataset.does as string);

// Gives {now, next}: the two boards' data attributes.
export const afterSwap = createSignal();

export const firstBoard = boardOf(
  boardData().board as string,
  [...part("board").querySelectorAll<HTMLElement>("[data-does]")].map(keyOn),
);

export function showBoard(board: Board) {
  // Another game, or a newer Companion: it has other styles and scripts.
  if (board.page !== firstBoard.page) return location.replace(tablePath);
  const now = { ...boardData() };
  morphBoard(board.html);
  afterSwap.emit({ now, next: boardData() });
  writeAddress(board);
}

/** So that a half-entered move survives a reload. */
export function writeAddress(board: Board) {
  const query = addressOf(board);
  const address = tablePath + (query && `?${query}`);
  if (address === location.pathname + location.search) return;
  // All screens off the main board share one entry in the history, so that Back returns to it.
  if (query && !location.search && !history.state?.aside) history.pushState({ aside: true }, "", address);
  else history.replaceState(history.state, "", address);
}
