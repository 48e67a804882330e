// Seating: a name that is tapped takes the next seat, and gives it up when it is tapped again.
// Each seat is a numbered row of hidden fields. See companion/web/forms/setup.py.
import "./page.js";
import { sameName } from "./lib/members.js";

function all<T extends HTMLElement>(selector: string, within: ParentNode = document) {
  return [...within.querySelectorAll<T>(selector)];
}

function one<T extends HTMLElement>(selector: string, within: ParentNode = document) {
  return within.querySelector(selector) as T;
}

function copyOf<T extends HTMLElement>(template: string) {
  return one<HTMLTemplateElement>(template).content.firstElementChild?.cloneNode(true) as T;
}

const names = one("#names");
const seats = one("#seats");
const field = one<HTMLInputElement>("#name");
const nameButtons = () => all<HTMLButtonElement>("button", names);
const starters = () => all<HTMLInputElement>("[name=starts]", seats);
const isSeated = (name: HTMLButtonElement) => "row" in name.dataset;

const isFull = () => all("li", seats).length >= Number(names.dataset.most);

function showSeating() {
  const rows = all("li", seats).map((seat) => seat.dataset.row);
  for (const name of nameButtons()) {
    name.setAttribute("aria-pressed", String(isSeated(name)));
    name.disabled = isFull() && !isSeated(name);
    one(".place", name).textContent = isSeated(name) ? String(rows.indexOf(name.dataset.row) + 1) : "";
  }
  field.setCustomValidity("");
  showField();
  one<HTMLButtonElement>("#clear").disabled = rows.length === 0;
  one("#starting").hidden = rows.length < 2;
  const [first] = starters();
  if (first && !starters().some((starter) => starter.checked)) first.checked = true;
  for (const note of all("[data-over]")) note.hidden = rows.length <= Number(note.dataset.over);
}

// A name that was typed stays within reach, to be cleared or to get the next free seat.
function showField() {
  field.disabled = isFull() && !field.value;
  for (const button of all<HTMLButtonElement>("#add, #suggested button")) button.disabled = isFull();
}

function seat(name: HTMLButtonElement) {
  const row = String(Number(all("li", seats).at(-1)?.dataset.row ?? -1) + 1);
  const values: Record<string, string | undefined> = {
    name: name.value,
    picked: name.value,
    person: name.dataset.person,
  };
  const added = copyOf("#a-seat");
  for (const input of all<HTMLInputElement>("[type=hidden]", added)) {
    input.value = values[input.name] ?? "";
    input.name += row;
  }
  one<HTMLInputElement>("[name=starts]", added).value = row;
  one("bdi", added).textContent = name.value;
  added.dataset.row = name.dataset.row = row;
  seats.append(added);
  showSeating();
}

// Any question or complaint about them goes too.
function unseat(name: HTMLButtonElement) {
  const { row } = name.dataset;
  delete name.dataset.row;
  for (const part of all(`[data-row="${row}"]`)) part.remove();
  showSeating();
}

function newButton(text: string, person: string) {
  const name = copyOf<HTMLButtonElement>("#a-name");
  name.value = one("bdi", name).textContent = text;
  name.dataset.person = person;
  return names.appendChild(name);
}

function seatFromField(text: string, person: string) {
  const name = nameButtons().find((each) => each.value === text) ?? newButton(text, person);
  if (!isSeated(name)) seat(name);
  field.value = "";
  one("#suggested").replaceChildren();
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function refuse(why = "") {
  field.setCustomValidity(why);
  return field.reportValidity();
}

// False if the name cannot be added, which the field then says.
function addTypedName() {
  const typed = field.value.trim();
  if (!typed) return true;
  if (isFull()) return refuse(field.dataset.full);
  const known = sameName(typed, all<HTMLButtonElement>("[data-person]"));
  if (known && isSeated(known)) return refuse(field.dataset.taken?.replace("{name}", () => typed));
  // Whoever saw the names like theirs and took none need not be asked "Is this Ana?".
  const sawSuggestions = one("#suggested").dataset.for === typed;
  if (known) seatFromField(known.value, known.dataset.person ?? "");
  else seatFromField(typed, sawSuggestions ? "no" : "");
  return true;
}

function pickStarter() {
  const picked = starters()[Math.floor(Math.random() * starters().length)];
  if (!picked) return;
  picked.checked = true;
  picked.focus();
  // It may have picked the same player again.
  picked.parentElement?.animate({ opacity: [0, 1] }, 400);
}

document.addEventListener("click", ({ target }) => {
  const name = (target as Element).closest<HTMLButtonElement>("button[data-person]");
  if (!name) return;
  if (name.closest("#suggested")) seatFromField(name.value, name.dataset.person ?? "");
  else if (isSeated(name)) unseat(name);
  else seat(name);
});

one("#pick").addEventListener("click", pickStarter);
one("#clear").addEventListener("click", () => nameButtons().filter(isSeated).forEach(unseat));
one("#add").addEventListener("click", () => {
  addTypedName();
  field.focus();
});

field.addEventListener("input", showSeating);
document.addEventListener("htmx:after:swap", showField);
// Enter adds the name. With none typed, it starts the game.
field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !field.value.trim()) return;
  event.preventDefault();
  addTypedName();
});

// A name that is still in the field plays too. This click also comes when Enter sends the form.
one(".dock button").addEventListener("click", (event) => {
  if (!addTypedName()) event.preventDefault();
});

showSeating();
