// Whether a touch is a tap. The clock can only say that it is none, and the person is then told.
import { take } from "./queue.js";
import { isShut, newTap, type Touch, tell, type Work } from "./state.js";

const BOUNCE_MS = 300;
const BOUNCE_PX = 24;

export function touch(state: Work, input: Touch) {
  const { key, words } = input;
  if (isBounce(state, input)) {
    state.effects.push({ type: "swallow" });
    if (state.lastTouch?.key && state.lastTouch.key.kind !== "go") state.outcome = "bounced";
    return;
  }
  state.outcome = undefined;
  const isTooSoon = key && isShut(state, key);
  // A touch on a shut key can bounce too, and the key may have opened by then.
  state.lastTouch = { ...input, key: isTooSoon ? undefined : key, at: state.now };
  const wasOffline = input.isOffline || state.isStalled || key?.kind === "early";
  if (isTooSoon) tell(state, "shut");
  else if (key) take(state, { ...newTap(state, key, words), wasOffline });
}

function isBounce({ lastTouch: last, now }: Work, { spot, key }: Touch) {
  if (!last || now - last.at >= BOUNCE_MS) return false;
  const isSameKey = key !== undefined && key.id === last.key?.id;
  // People type 22, and step a count up, faster than that.
  if (isSameKey && key.number) return false;
  if (!spot || !last.spot) return isSameKey;
  return Math.hypot(spot[0] - last.spot[0], spot[1] - last.spot[1]) < BOUNCE_PX;
}
