// Steps, slides and plays through a game. The server draws each board.
import "./page.js";
import { ask } from "./lib/ask.js";
import { byId, parse } from "./lib/dom.js";
import { showNotice } from "./page/notice.js";

const MOVE_MS = 1100;
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const [controls, slider, play] = ["controls", "slider", "play"].map(byId);
let shown = slider.value;
let loading = false;
let timer = null;

async function show(move) {
  const answer = await ask(`?move=${move}`);
  if (answer?.status !== 200) throw new Error("No board came.");
  for (const part of parse(answer.text).children) byId(part.id).replaceChildren(...part.childNodes);
  shown = move;
}

// One request at a time, so a quick slide skips to where the thumb is now.
async function catchUp() {
  if (loading) return;
  loading = true;
  try {
    while (shown !== slider.value) await show(slider.value);
  } catch {
    slider.value = shown;
    setPlaying(false);
    showNotice(controls.dataset.unreachable);
  }
  loading = false;
  rememberSoon();
}

// So that a reload comes back here. Safari refuses an address that changes too often.
let remembering;
function rememberSoon() {
  clearTimeout(remembering);
  remembering = setTimeout(() => history.replaceState(null, "", `?move=${shown}`), 350);
}

function goTo(move) {
  slider.value = move;
  catchUp();
}

const atTheEnd = () => slider.value === slider.max;

function playOn() {
  if (!loading) goTo(slider.valueAsNumber + 1);
  if (atTheEnd()) setPlaying(false);
}

function setPlaying(playing) {
  if (playing === (timer !== null)) return;
  clearInterval(timer);
  timer = playing ? setInterval(playOn, MOVE_MS) : null;
  [play.textContent, play.dataset.other] = [play.dataset.other, play.textContent];
}

function takeOver(move) {
  setPlaying(false);
  goTo(move);
}

play.addEventListener("click", () => {
  setPlaying(timer === null);
  if (timer === null) return;
  if (atTheEnd()) goTo(0);
  else playOn();
});
slider.addEventListener("input", () => takeOver(slider.value));
controls.addEventListener("submit", (event) => {
  event.preventDefault();
  const { dataset, value } = event.submitter;
  takeOver(dataset.by ? slider.valueAsNumber + Number(dataset.by) : value);
});
// The slider has its own arrow keys, and with Alt they are the browser's.
addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  if (key in ARROWS && target !== slider && !altKey && !metaKey) takeOver(slider.valueAsNumber + ARROWS[key]);
});
