// The board on the page, and the rule for replacing it: never an older board over a newer.
import { byId } from "../lib/dom.js";
import { createSignal } from "../lib/signal.js";
import { localiseTimes } from "../page/times.js";

export const tablePath = document.body.dataset.table;
export const boardElement = () => byId("board");
export const boardData = () => boardElement().dataset;
export const findButton = (key) => document.querySelector(`[data-key="${CSS.escape(key)}"]`);
export const lastEntryText = () => byId("said").textContent;

// Gives the data of a board that is about to replace this one.
export const beforeSwap = createSignal();
// Follows every swap on the page, whether or not the board changed.
export const afterSwap = createSignal();

document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  const index = tasks.findIndex((task) => task.target === boardElement());
  if (index < 0) return;
  const next = tasks[index].fragment.querySelector("#board")?.dataset;
  const now = boardData();
  if (!next || (next.run === now.run && +next.version < +now.version)) {
    tasks.splice(index, 1);
  } else if (next.page !== now.page) {
    // Another game, or a newer Companion: it has other styles and scripts.
    tasks.splice(index, 1);
    location.replace(tablePath);
  } else {
    beforeSwap.emit(next);
  }
});

document.addEventListener("htmx:after:swap", () => afterSwap.emit());
afterSwap.listen(localiseTimes);
