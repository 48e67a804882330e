// A new kind of screen starts at its top.
import { afterSwap, boardData, boardElement } from "./board.js";

function screenKind() {
  const { id, className } = boardElement().firstElementChild;
  return [new URLSearchParams(boardData().query).get("view"), id, className].join();
}

let shownKind = screenKind();

afterSwap.listen(() => {
  const kind = screenKind();
  if (kind !== shownKind) scrollTo(0, 0);
  shownKind = kind;
});
