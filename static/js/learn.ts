// Shows a lesson one step at a time, and reads it aloud if asked.
import "./page.js";
import { findSpeaker, type Say } from "./caller/speaker.js";
import { byId } from "./lib/dom.js";
import { showNotice } from "./page/notice.js";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const steps = [...document.querySelectorAll<HTMLElement>(".step")];
const button = (id: string) => byId(id) as HTMLButtonElement;
const [previous, next, readAloud] = [button("previous"), button("next"), button("read-aloud")];
const finish = byId("finish") as HTMLAnchorElement;

let shown = 0;
let say: Say | undefined;

function show(wanted: number) {
  shown = Math.min(Math.max(wanted, 0), steps.length - 1);
  for (const [place, step] of steps.entries()) step.hidden = place !== shown;
  previous.disabled = shown === 0;
  next.hidden = shown === steps.length - 1;
  finish.hidden = !next.hidden;
  // So that a reload comes back here, while Back leaves the lesson.
  history.replaceState(null, "", `#${shown + 1}`);
}

function read() {
  const parts = steps[shown]?.querySelectorAll("[data-read]") ?? [];
  say?.([...parts].map((part) => part.textContent).join(".\n"));
}

function turn(by: number) {
  if (!steps[shown + by]) return;
  show(shown + by);
  steps[shown]?.querySelector("h2")?.focus({ preventScroll: true });
  scrollTo(0, 0);
  read();
}

const isReading = () => readAloud.getAttribute("aria-pressed") === "true";

function stopReading() {
  say = undefined;
  readAloud.setAttribute("aria-pressed", "false");
  window.speechSynthesis?.cancel();
}

async function startReading() {
  readAloud.setAttribute("aria-pressed", "true");
  // iOS lets a page speak only once it has done so from a tap.
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  const speaker = await findSpeaker(() => {
    stopReading();
    showNotice(readAloud.dataset.noVoice);
  });
  if (!isReading()) return;
  say = speaker;
  read();
}

previous.addEventListener("click", () => turn(-1));
next.addEventListener("click", () => turn(1));
readAloud.addEventListener("click", () => (isReading() ? stopReading() : startReading()));
// With Alt, the arrows are the browser's.
addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const by = ARROWS[key];
  if (by && !altKey && !metaKey) turn(by);
});
addEventListener("pagehide", stopReading);
show((Number.parseInt(location.hash.slice(1), 10) || 1) - 1);
