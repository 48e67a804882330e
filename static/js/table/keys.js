// What a button means, as plain data that outlasts the button.
import { byId } from "../lib/dom.js";

export const findButton = (key) => document.querySelector(`[data-key="${CSS.escape(key)}"]`);
export const withoutSeat = (line) => line.replace(/^\d /, "");

function wordsOn(button) {
  const words = (button.dataset.words ?? button.getAttribute("aria-label") ?? button.textContent).trim();
  return /\p{L}/u.test(words) ? words : `${words} (${byId("status")?.firstElementChild?.textContent})`;
}

export function readKey(button) {
  const { key, move, draft, post, go, repeat, movesOn } = button.dataset;
  return {
    key,
    move,
    draft,
    post,
    go,
    verb: withoutSeat(move ?? draft ?? "").split(" ")[0],
    words: wordsOn(button),
    dim: button.hasAttribute("aria-disabled"),
    toggles: Boolean(move) && button.hasAttribute("aria-pressed"),
    repeats: repeat !== undefined,
    movesOn: movesOn !== undefined || go !== undefined,
    say: button.closest("[data-say]")?.dataset.say,
  };
}

// The Purrear key is one key for drawing, whoever is up, and another for discarding.
export const isSameKey = (seen, now) => seen.key === now.key && (!seen.verb || !now.verb || seen.verb === now.verb);
