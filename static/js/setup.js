// The list of players: it grows as names are typed, and rows can move up.
import "./page.js";
import { byId } from "./lib/dom.js";

const people = byId("people");
const rows = [...people.children];
const nameIn = (row) => row.querySelector("input");

people.addEventListener("input", ({ target }) => {
  const next = target.closest("li").nextElementSibling;
  if (next && target.value) next.hidden = false;
});

// Enter goes on to the next name; on an empty one it starts the game.
people.addEventListener("keydown", (event) => {
  const { key, target, isComposing } = event;
  const next = target.closest("li").nextElementSibling;
  if (key !== "Enter" || isComposing || target.type !== "text" || !target.value || !next) return;
  event.preventDefault();
  nameIn(next).focus();
});

people.addEventListener("click", ({ target }) => {
  const index = rows.indexOf(target.closest("[data-up]")?.closest("li"));
  if (index < 1) return;
  const [above, here] = [rows[index - 1], rows[index]].map((row) => [...row.querySelectorAll("input")]);
  here.forEach((input, n) => {
    const field = input.type === "text" ? "value" : "checked";
    [input[field], above[n][field]] = [above[n][field], input[field]];
  });
  if (index > 1) rows[index - 1].querySelector("[data-up]").focus();
});
