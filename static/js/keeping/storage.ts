// Asks the browser to keep the games for good, and shows what is true of it.
// The app is in a frame, and only the page around it knows how it was opened.
const outer = window.top ?? window;
// Only Safari has this, and on an iPhone every browser is Safari.
const { standalone } = outer.navigator as { standalone?: boolean };
const isInstalled = standalone || outer.matchMedia("(display-mode: standalone)").matches;

function show(isPersistent = false) {
  const state = standalone === false ? "safari" : isPersistent ? "kept" : "at-risk";
  for (const each of document.querySelectorAll<HTMLElement>("[data-when]"))
    each.hidden = !each.matches(`[data-when~=${state}]`);
}

async function ask() {
  // Firefox puts the question to the person, who may never answer.
  show(await navigator.storage.persisted());
  show(await navigator.storage.persist());
}

if (isInstalled) document.getElementById("home-screen")?.remove();
if (document.querySelector("[data-when]")) ask().catch(() => show());
