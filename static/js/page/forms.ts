// What Back and a reload find after a form. The server makes sending one twice harmless.
import { randomId } from "../lib/random.js";

const openedAt = location.pathname;

// Turns the answer to a refused form into a plain visit, which a browser will go back to.
history.replaceState(history.state, "");

// A form that has done its work, such as one that made a table, gives its place to another page.
document.addEventListener("submit", (event) => {
  const form = event.target as HTMLFormElement;
  if (!form.dataset.back) return;
  // A form with no action of its own goes to the page's address, which is about to change.
  form.setAttribute("action", form.action);
  history.replaceState(null, "", form.dataset.back);
});

// WebKit brings a page back as it was left, whatever its headers say.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  if (location.pathname !== openedAt) location.reload();
  for (const id of document.querySelectorAll<HTMLInputElement>("input[name=id]")) id.value = randomId();
});
