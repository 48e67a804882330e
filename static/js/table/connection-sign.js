// The sign that says that a tap is not saved yet, or else that the board may be old.
import { byId } from "../lib/dom.js";

const sign = byId("link");
let offline = false;
let lateTap = null;

export const isShownOffline = () => offline;

export function showOffline(value) {
  offline = value;
  render();
}

export function showLateTap(tap) {
  lateTap = tap;
  render();
}

function wording() {
  if (lateTap) return `Not saved yet: ${lateTap.label}. Trying again…`;
  return offline ? "No connection. This board may be old." : "";
}

function render() {
  // A screen reader would read the same words again.
  if (sign.textContent !== wording()) sign.textContent = wording();
}
