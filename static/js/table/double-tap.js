// Tells a finger's bounce, or its impatience, from a second tap that was meant.
import { afterSwap } from "./board.js";
import { isSameKey } from "./keys.js";
import { waiting } from "./queue.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
// Too soon after the answer to have read it.
const UNREAD_MS = 300;

let last = null;

// `queued` is what the tap put in the queue. A tap on an overlay has none, and is answered at once.
export function noteTap(tap, queued) {
  last = { ...tap, queued, answeredAt: queued ? null : tap.at };
}

afterSwap.listen(() => {
  if (last && !waiting.includes(last.queued)) last.answeredAt ??= performance.now();
});

export function isDoubleTap({ at, place, key }) {
  if (!last) return null;
  const quick = at - last.at < DOUBLE_TAP_MS;
  if (key && last.key && isSameKey(last.key, key)) {
    const doubled = !key.repeats && (quick || waiting.includes(last.queued));
    return doubled && { text: _("Tapped twice, taken once: {words}.", key), yes: _("Once more") };
  }
  // The first tap has put something else under the thumb.
  const near = place && last.place && Math.hypot(place.x - last.place.x, place.y - last.place.y) < DOUBLE_TAP_PX;
  const unread = last.answeredAt !== null && (quick || at - last.answeredAt < UNREAD_MS);
  return near && unread && { text: _("That looked like a double tap, so the second did nothing.") };
}
