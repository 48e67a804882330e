// Keeps the person's place while the board is replaced, with a keyboard or a screen reader too.
import { element } from "../lib/dom.js";
import { boardData, findButton, part } from "./board.js";

function screenKind() {
  const { id, className } = part("board").firstElementChild as Element;
  return [new URLSearchParams(boardData().query).get("view"), id, className].join();
}

/** On the same key, or else on the heading. */
function refocus(key: string) {
  const target = findButton(key) ?? part("board").querySelector("h2");
  if (target?.matches("h2")) target.tabIndex = -1;
  // Android ignores preventScroll.
  const { scrollX, scrollY } = window;
  target?.focus({ preventScroll: true });
  scrollTo(scrollX, scrollY);
}

export function keepingPlace(changeBoard: () => void) {
  const [kind, focused, { version }] = [screenKind(), document.activeElement as HTMLElement, boardData()];
  const [hadFocus, { key }] = [part("board").contains(focused), focused.dataset];
  changeBoard();
  if (hadFocus && (document.activeElement !== focused || focused.dataset.key !== key)) refocus(key ?? "");
  if (screenKind() !== kind) scrollTo(0, 0);
  if (boardData().version === version) return;
  // In a new node, so that the same words twice are still read twice.
  part("spoken").replaceChildren(element("span", `${part("said").textContent} ${part("status")?.textContent ?? ""}`));
}
