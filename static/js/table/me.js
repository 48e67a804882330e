// "This phone is Ana's": a highlight and a buzz, known to this phone alone.
import { readStored, writeStored } from "../lib/storage.js";
import { afterSwap, boardData, tablePath } from "./board.js";

const BUZZ_MS = 150;
const STORAGE_KEY = `me ${tablePath}`;

let me = String(readStored(STORAGE_KEY));
// True at first, so that opening the page never buzzes.
let wasMyTurn = true;

document.addEventListener("click", ({ target }) => {
  const choice = target.closest("button[data-me]");
  if (!choice) return;
  me = choice.dataset.me;
  writeStored(STORAGE_KEY, Number(me));
});

function markMe() {
  const { people, query } = boardData();
  const seat = people.split(" ").indexOf(me);
  for (const each of document.querySelectorAll(`#board .s${seat}`)) each.classList.add("me");
  const isMyTurn = Boolean(document.querySelector("#board:not([data-past]) #play .turn.me"));
  if (isMyTurn && !wasMyTurn && !query) navigator.vibrate?.(BUZZ_MS);
  wasMyTurn = isMyTurn;
}

afterSwap.listen(markMe);
markMe();
