// Tells whether a tap repeats what another phone has just entered.
import { beforeSwap, boardData } from "./board.js";
import { isOwnTap } from "./ids.js";

const RECENT_MS = 2500;
// Longer where a second report would take the first one back.
const RECENT_TOGGLE_MS = 10000;
const MOST_ENTRIES = 6;

// Other phones' latest entries, as {words, at}.
let entries = [];

beforeSwap.listen(({ version, tap, last }) => {
  if (version === boardData().version || isOwnTap(tap)) return;
  entries = [...entries, { words: last.split(/[ =,]/), at: performance.now() }].slice(-MOST_ENTRIES);
});

const seatIn = (words) => (/^\d$/.test(words[0]) ? words[0] : null);

export function isSecondReport(button) {
  const key = button.dataset.key.split(" ");
  const draft = (new URLSearchParams(boardData().query).get("draft") ?? "").split(" ");
  // A key or a draft that names its player is about that player alone.
  const seat = seatIn(key) ?? seatIn(draft);
  const since = performance.now() - (button.getAttribute("aria-pressed") === "true" ? RECENT_TOGGLE_MS : RECENT_MS);
  return entries.some(
    ({ words, at }) => at > since && (!seat || seat === words[0]) && key.every((word) => words.includes(word)),
  );
}

export function forgetReports() {
  entries = [];
}
