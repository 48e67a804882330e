// Whose phone this is. Only the phone knows: it picks its own part out of everyone's board.
import { readStored, writeStored } from "../lib/storage.js";
import { afterSwap, boardData, tablePath } from "./board.js";

const BUZZ_MS = 150;
const STORAGE_KEY = `me ${tablePath}`;
const EVERYONE = -1;

// A person's id, or null until the question has been answered.
let me = readStored(STORAGE_KEY);
// True at first, so that opening the page never buzzes.
let wasMyTurn = true;

document.addEventListener("click", ({ target }) => {
  const choice = target.closest("button[data-me]");
  if (!choice) return;
  me = Number(choice.dataset.me || EVERYONE);
  writeStored(STORAGE_KEY, me);
  markMe();
});

function markMe() {
  const { people, query } = boardData();
  const seat = people.split(" ").indexOf(String(me));
  document.body.classList.toggle("asked", me !== null);
  for (const each of document.querySelectorAll(`#play .s${seat}`)) each.classList.add("me");
  const isMyTurn = Boolean(document.querySelector(".mine.me.up"));
  if (isMyTurn && !wasMyTurn && !query) navigator.vibrate?.(BUZZ_MS);
  wasMyTurn = isMyTurn;
}

afterSwap.listen(markMe);
markMe();
