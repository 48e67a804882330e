// Steps, slides and plays through a game, and keeps its review in step. The server draws each board.
import "./page.js";
import { ask } from "./lib/ask.js";
import { byId, parse } from "./lib/dom.js";
import { showNotice } from "./page/notice.js";

const MOVE_MS = 1100;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const part = <T = HTMLElement>(id: string) => byId(id) as T;
const [player, controls, play] = [part("player"), part("controls"), part("play")];
const slider = part<HTMLInputElement>("slider");
// Only a game with a review has these.
const [fold, now] = [byId("fold"), byId("now")];

// A board is captioned by the move that led to it or, from a card of the review, by the choice made on it.
type Step = { move: number; choice: boolean };
const queryOf = ({ move, choice }: Step) => `move=${move}${choice ? "&choice" : ""}`;

let shown: Step = { move: slider.valueAsNumber, choice: "choice" in slider.dataset };
let wanted = shown;
let loading = false;
let timer: number | undefined;

async function show(step: Step) {
  const answer = await ask(`replay?${queryOf(step)}`);
  if (answer?.status !== 200) throw new Error("No board came.");
  for (const each of parse(answer.text).children) part(each.id).replaceChildren(...each.childNodes);
  shown = step;
}

function markOnChart() {
  now?.setAttribute("transform", `translate(${now.dataset.places?.split(" ")[slider.valueAsNumber]})`);
}

// One request at a time, so a quick slide skips to where the thumb is now.
async function catchUp() {
  if (loading) return;
  loading = true;
  try {
    while (queryOf(shown) !== queryOf(wanted)) await show(wanted);
  } catch {
    [wanted, slider.valueAsNumber] = [shown, shown.move];
    markOnChart();
    setPlaying(false);
    showNotice(controls.dataset.unreachable);
  }
  loading = false;
  rememberSoon();
}

const isOpen = () => player.classList.contains("open");

// So that a reload comes back here. Safari refuses an address that changes too often.
let remembering: number | undefined;
function rememberSoon() {
  clearTimeout(remembering);
  const page = isOpen() ? "replay" : "review";
  remembering = setTimeout(() => history.replaceState(null, "", `${page}?${queryOf(shown)}`), 350);
}

function setOpen(open: boolean) {
  player.classList.toggle("open", open);
  fold?.setAttribute("aria-expanded", `${open}`);
}

function goTo(move: number, choice = false) {
  // The slider keeps it within the game.
  slider.valueAsNumber = move;
  wanted = { move: slider.valueAsNumber, choice };
  markOnChart();
  catchUp();
}

const atTheEnd = () => slider.value === slider.max;

function playOn() {
  if (!loading) goTo(slider.valueAsNumber + 1);
  if (atTheEnd()) setPlaying(false);
}

function setPlaying(playing: boolean) {
  if (playing === (timer !== undefined)) return;
  clearInterval(timer);
  timer = playing ? setInterval(playOn, MOVE_MS) : undefined;
  play.classList.toggle("playing", playing);
  const label = play.getAttribute("aria-label") as string;
  play.setAttribute("aria-label", play.dataset.other as string);
  play.dataset.other = label;
}

function takeOver(move: number, choice = false) {
  setPlaying(false);
  goTo(move, choice);
}

play.addEventListener("click", () => {
  setPlaying(timer === undefined);
  if (timer === undefined) return;
  setOpen(true);
  if (atTheEnd()) goTo(0);
  else playOn();
});
// Sliding leaves the board as it is, so that a phone can follow the move on the chart.
slider.addEventListener("input", () => takeOver(slider.valueAsNumber));
controls.addEventListener("submit", (event) => {
  event.preventDefault();
  const { dataset, value } = (event as SubmitEvent).submitter as HTMLButtonElement;
  setOpen(true);
  takeOver(dataset.by ? slider.valueAsNumber + Number(dataset.by) : Number(value));
});
fold?.addEventListener("click", () => {
  setOpen(!isOpen());
  rememberSoon();
});
for (const remark of document.querySelectorAll<HTMLElement>("[data-move]")) {
  remark.addEventListener("click", (event) => {
    event.preventDefault();
    setOpen(true);
    takeOver(Number(remark.dataset.move), "choice" in remark.dataset);
    remark.scrollIntoView({ block: "nearest" });
    // The board may now cover the remark.
    fold?.focus({ preventScroll: true });
  });
}
// The slider has its own arrow keys, and with Alt they are the browser's.
addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  const by = ARROWS[key];
  if (by && target !== slider && !altKey && !metaKey) takeOver(slider.valueAsNumber + by);
});
markOnChart();
