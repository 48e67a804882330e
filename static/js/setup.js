// The list of players: it grows as names are typed, and rows can move up.
import "./page.js";
import { byId } from "./lib/dom.js";

const people = byId("people");
const rows = [...people.children];
const nameIn = (row) => row.querySelector("input");
const isNamed = (row) => Boolean(nameIn(row).value.trim());
const isPlaying = (row) => isNamed(row) && !row.querySelector("[type=checkbox]:checked");

// There is one empty box while the game has a seat for it, and no option goes on looking possible.
function fitToPlayers() {
  const playing = rows.filter(isPlaying).length;
  const shown = rows.findLastIndex(isNamed) + 1 + (playing < people.dataset.most);
  rows.forEach((row, place) => (row.hidden = place >= Math.max(2, shown) && !row.contains(document.activeElement)));
  for (const note of document.querySelectorAll("[data-over]")) note.hidden = playing <= note.dataset.over;
  const named = rows.map((row) => nameIn(row).value.trim());
  for (const known of document.querySelectorAll("[data-person]")) {
    known.hidden = named.includes(known.dataset.name) || playing >= people.dataset.most;
  }
}

byId("known")?.addEventListener("click", ({ target }) => {
  const known = target.closest("[data-person]")?.dataset;
  const free = rows.find((row) => !isNamed(row));
  if (!(known && free)) return;
  const [name, person, picked] = free.querySelectorAll("input");
  [name.value, person.value, picked.value] = [known.name, known.person, known.name];
  fitToPlayers();
});

// Someone whose name is typed over another's has not asked to sit out.
people.addEventListener("input", ({ target }) => {
  const sitsOut = target.type === "text" && target.closest("li").querySelector("[type=checkbox]");
  if (sitsOut) sitsOut.checked = false;
});
people.addEventListener("input", fitToPlayers);
addEventListener("pageshow", fitToPlayers);

// Enter goes on to the next name; on an empty one, or the last, it starts the game.
people.addEventListener("keydown", (event) => {
  const { key, target, isComposing } = event;
  const next = target.closest("li").nextElementSibling;
  if (key !== "Enter" || isComposing || target.type !== "text" || !target.value || !next || next.hidden) return;
  event.preventDefault();
  nameIn(next).focus();
});

people.addEventListener("click", ({ target }) => {
  const index = rows.indexOf(target.closest("[data-up]")?.closest("li"));
  if (index < 1) return;
  const [above, here] = [rows[index - 1], rows[index]].map((row) => [...row.querySelectorAll("input:not(.doubt *)")]);
  here.forEach((input, n) => {
    const field = ["radio", "checkbox"].includes(input.type) ? "checked" : "value";
    [input[field], above[n][field]] = [above[n][field], input[field]];
  });
  if (index > 1) rows[index - 1].querySelector("[data-up]").focus();
});
