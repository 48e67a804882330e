// The list of players: it grows as names are typed, and rows can move up.
import "./page.js";
import { showMembers } from "./lib/members.js";

const all = <T extends HTMLElement>(selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll<T>(selector),
];

const [people] = all("#people");
const seats = Number(people?.dataset.most);
const rows = all("#people > li");
const known = all<HTMLButtonElement>("[data-person]");
const inputs = (row: HTMLElement) => all<HTMLInputElement>("input:not(.doubt *)", row);
const nameIn = (row: HTMLElement) => inputs(row)[0]?.value.trim();
const isPlaying = (row: HTMLElement) => nameIn(row) && !row.querySelector("[type=checkbox]:checked");

// There is one empty box while the game has a seat for it, and no option goes on looking possible.
function fitToPlayers() {
  const playing = rows.filter(isPlaying).length;
  const shown = Math.max(2, rows.findLastIndex(nameIn) + 1 + Number(playing < seats));
  for (const [place, row] of rows.entries()) row.hidden = place >= shown && !row.contains(document.activeElement);
  for (const note of all("[data-over]")) note.hidden = playing <= Number(note.dataset.over);
  const named = rows.map(nameIn);
  for (const button of known) button.hidden = named.includes(button.value) || playing >= seats;
}

function pick({ value, dataset }: HTMLButtonElement) {
  const free = rows.find((row) => !nameIn(row));
  const [name, person, picked, _starts, sitsOut] = free ? inputs(free) : [];
  if (name && person && picked) [name.value, person.value, picked.value] = [value, dataset.person ?? "", value];
  // The row may have been emptied while it was ticked.
  if (sitsOut) sitsOut.checked = false;
  fitToPlayers();
}

function swap(row: HTMLElement, above: HTMLElement) {
  for (const [place, one] of inputs(row).entries()) {
    const other = inputs(above)[place] ?? one;
    if (["radio", "checkbox"].includes(one.type)) [one.checked, other.checked] = [other.checked, one.checked];
    else [one.value, other.value] = [other.value, one.value];
  }
  showMembers();
  if (above !== rows[0]) all("[data-up]", above)[0]?.focus();
}

for (const type of ["input", "pageshow"]) addEventListener(type, fitToPlayers);
for (const button of known) button.addEventListener("click", () => pick(button));

for (const [place, row] of rows.entries()) {
  const [above, below, name] = [rows[place - 1], rows[place + 1], inputs(row)[0]];
  if (above) all("[data-up]", row)[0]?.addEventListener("click", () => swap(row, above));
  // Enter goes on to the next name; on an empty one, or the last, it starts the game.
  name?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !name.value || !below || below.hidden) return;
    event.preventDefault();
    inputs(below)[0]?.focus();
  });
}
