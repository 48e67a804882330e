// From the page's clicks to the machine's touches.
import { keyOn, part } from "./board.js";
import type { Board, Touch } from "./types.js";

const BOARDS_KEPT = 16;

type Place = { id: string; words: string; box: DOMRect };
let earlier: [version: number, places: Place[]][] = [];
let down: PointerEvent | undefined;

const buttonAt = ({ target }: Event) => (target as Element).closest<HTMLElement>("[data-key]");
const wordsOn = (button: HTMLElement | null) =>
  (button?.dataset.words ?? button?.getAttribute("aria-label") ?? button?.textContent ?? "").trim();

/** Before another phone's board replaces this one, as a finger may be on its way to one of its keys. */
export function rememberPlaces({ version }: Board) {
  const places = [...part("board").querySelectorAll<HTMLElement>("[data-key]")].map((button) => ({
    id: button.dataset.key as string,
    words: wordsOn(button),
    box: button.getBoundingClientRect(),
  }));
  earlier = [...earlier.slice(-BOARDS_KEPT), [version, places]];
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
export function readTouch(click: MouseEvent, board: Board): [Touch, number] {
  const { timeStamp, clientX: x, clientY: y } = (click.detail > 0 && down) || click;
  light();
  const [button, spot] = [buttonAt(click), click.detail > 0 ? ([x, y] as [number, number]) : undefined];
  const onBoard = part("board").contains(click.target as Node);
  const key = button ? (onBoard ? board.keys[button.dataset.key as string] : keyOn(button)) : undefined;
  const isUnder = ({ id, box }: Place) =>
    spot ? x >= box.left && x <= box.right && y >= box.top && y <= box.bottom : id === key?.id;
  const was = onBoard ? Object.fromEntries(earlier.map(([n, places]) => [n, places.find(isUnder)])) : undefined;
  const me = Number((click.target as Element).closest<HTMLElement>("[data-me]")?.dataset.me) || undefined;
  return [{ type: "touch", spot, key, words: wordsOn(button), was, me }, performance.timeOrigin + timeStamp];
}
