// Tells a finger's bounce from a second tap that was meant.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

let lastTap = { at: -Infinity };

// By place as well as by key: the first tap may have put another button under the thumb.
export function isDoubleTap(event, button) {
  const tap = { at: performance.now(), x: event.clientX, y: event.clientY, key: button?.dataset.key };
  const near = event.detail > 0 && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_PX;
  const same = button && tap.key === lastTap.key;
  const meant = same && "repeat" in button.dataset;
  if (tap.at - lastTap.at < DOUBLE_TAP_MS && (near || same) && !meant) return true;
  if (button) lastTap = tap;
  return false;
}
