// What shows while the start or an answer is awaited: its progress, and after a long silence a way out.
import { interrupt, resume, showProgress, showWorking } from "./states.js";
import { countdown } from "./timers.js";

const LONG_WORK_MS = 700;
const SILENCE_MS = 30_000;

const longWork = countdown(LONG_WORK_MS, () => showWorking(true));
const silence = countdown(SILENCE_MS, () => interrupt("slow"));
let unanswered = 0;

function progressed(done?: number) {
  showProgress(done);
  resume("slow");
  silence.restart();
}

function forget() {
  unanswered = 0;
  longWork.cancel();
  silence.cancel();
  showWorking(false);
  resume("slow");
}

export const waiting = {
  began({ isShown } = { isShown: false }) {
    unanswered += 1;
    if (unanswered > 1) return;
    progressed();
    if (isShown) longWork.restart();
  },
  progressed,
  ended() {
    unanswered -= 1;
    if (unanswered > 0) progressed();
    else forget();
  },
  forget,
};
