// From the page's clicks to the machine's touches.
import { keyOn, part } from "./board.js";
import type { Touch } from "./machine/state.js";
import type { Board } from "./types.js";

let down: PointerEvent | undefined;

const buttonAt = ({ target }: Event) => (target as Element).closest<HTMLElement>("[data-key]");

function wordsOn(button: HTMLElement) {
  return (button.dataset.words ?? button.getAttribute("aria-label") ?? button.textContent ?? "").trim();
}

function light(event?: PointerEvent) {
  down = event;
  document.querySelector(".touched")?.classList.remove("touched");
  if (event) buttonAt(event)?.classList.add("touched");
}
// Not :active, which phones hold back until they know that the touch is no scroll.
document.addEventListener("pointerdown", light);
document.addEventListener("pointercancel", () => light());

/** The time is that of the finger coming down, because a busy page hears of a click late. */
export function readTouch(click: MouseEvent, shown: Board): [Touch, number] {
  const isKeyboard = click.detail === 0;
  const { timeStamp, clientX, clientY } = isKeyboard ? click : (down ?? click);
  light();
  const touch: Touch = { type: "touch", words: "", spot: isKeyboard ? undefined : [clientX, clientY] };
  const button = buttonAt(click);
  if (button) {
    touch.key = part("board").contains(button) ? shown.keys[button.dataset.key as string] : keyOn(button);
    touch.words = wordsOn(button);
  }
  return [touch, performance.timeOrigin + timeStamp];
}
