// Keeps the keyboard's focus on the board when it is replaced: on the same key, or else the heading.
import { afterSwap, beforeSwap, boardElement } from "./board.js";
import { findButton } from "./board.js";

// Null if the focus was outside the board, and empty if it was inside but not on a key.
let focusedKey = null;

beforeSwap.listen(() => {
  const focused = document.activeElement;
  focusedKey = boardElement().contains(focused) ? focused.dataset.key ?? "" : null;
});

afterSwap.listen(() => {
  if (focusedKey !== null && document.activeElement.dataset.key !== focusedKey) {
    const target = findButton(focusedKey) ?? boardElement().querySelector("h2");
    if (target?.matches("h2")) target.tabIndex = -1;
    // Android ignores preventScroll.
    const { scrollX, scrollY } = window;
    target?.focus({ preventScroll: true });
    scrollTo(scrollX, scrollY);
  }
  focusedKey = null;
});
