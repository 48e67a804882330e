// Opens and closes dialogs.
import { byId } from "../lib/dom.js";

// A tap on the backdrop has the dialog itself as its target.
function isOnBackdrop({ target, clientX, clientY }) {
  if (!target.matches("dialog")) return false;
  const box = target.getBoundingClientRect();
  return clientY < box.top || clientY > box.bottom || clientX < box.left || clientX > box.right;
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("[data-close], dialog nav :is(a, button)") || isOnBackdrop(event)) target.closest("dialog").close();
  const opener = target.closest("[data-open]");
  if (opener) byId(opener.dataset.open).showModal();
});

addEventListener("popstate", () => document.querySelector("dialog[open]")?.close());
