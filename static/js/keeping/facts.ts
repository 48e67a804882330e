// Notes on the page what is true of this browser. static/css/keeping.css then shows the words that fit.
import { isInstalled, isSafariTab } from "../lib/installed.js";

const page = document.documentElement;

function noteKeeping(isPersistent: boolean) {
  // Safari clears a tab's data whatever it has agreed to.
  if (isSafariTab) page.dataset.keeping = "safari";
  else page.dataset.keeping = isPersistent ? "kept" : "at-risk";
}

async function askToKeepTheGames() {
  noteKeeping(await navigator.storage.persisted());
  // Firefox puts the question to the person, so it is asked only on a page that says why.
  if (document.querySelector("[data-when~=kept]")) noteKeeping(await navigator.storage.persist());
}

async function watchForUpdates() {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) return;
  const note = () => page.toggleAttribute("data-update", Boolean(registration.waiting));
  const follow = () => registration.installing?.addEventListener("statechange", note);
  registration.addEventListener("updatefound", follow);
  follow();
  note();
}

page.toggleAttribute("data-installed", isInstalled);
addEventListener("DOMContentLoaded", () => {
  askToKeepTheGames().catch(() => noteKeeping(false));
  watchForUpdates();
});
