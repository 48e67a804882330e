// A card flies only once. The board has it again after a reload, after Undo, and back from the log.
import { afterSwap, boardData, isNewer } from "./board.js";

let latest = { ...boardData() };
let inFlight: Element | undefined;

function dropCardThatHasFlown() {
  // Versions compare only within one run of the server.
  if (boardData().run !== latest.run) latest = { ...boardData() };
  const card = document.querySelector<HTMLElement>(".flying");
  if (!card || card === inFlight) return;
  const entry = { run: boardData().run, version: card.dataset.version };
  if (isNewer(entry, latest)) [latest, inFlight] = [entry, card];
  else card.remove();
}

afterSwap.listen(dropCardThatHasFlown);
dropCardThatHasFlown();
