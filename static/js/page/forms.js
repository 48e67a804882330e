// What Back and a reload find after a form. The server makes sending one twice harmless.
import { randomId } from "../lib/random.js";

const openedAt = location.pathname;

// Turns the answer to a refused form into a plain visit, which a browser will go back to.
history.replaceState(history.state, "");

// A form that has done its work, such as one that made a table, gives its place to another page.
document.addEventListener("submit", ({ target: form }) => {
  if (!form.dataset.back) return;
  form.action = openedAt;
  history.replaceState(null, "", form.dataset.back);
});

// WebKit brings a page back as it was left, whatever its headers say.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  if (location.pathname !== openedAt) location.reload();
  for (const id of document.querySelectorAll("input[name=id]")) id.value = randomId();
});
