// The caller's voice. Only a page on which it is switched on loads this: see table/caller.ts.
import { hear, type Known } from "./caller/news.js";
import { chooseVoice, plainTag } from "./caller/voice.js";
import { parse } from "./lib/dom.js";
import type { Input, Tap } from "./table/machine/state.js";

export type Caller = { say(text: string): void; follow(input: Input, waiting: Tap[], now: number): void };
declare global {
  var startCaller: (known: Known, hasNoVoice: () => void) => Promise<Caller | undefined>;
}

// Some browsers list their voices only a while after they are first asked.
const [TRIES, TRY_MS] = [8, 250];
const NO_VOICE = ["language-unavailable", "voice-unavailable", "synthesis-unavailable"];

async function findVoice() {
  for (let tries = 0; tries < TRIES && window.speechSynthesis; tries++) {
    const voice = chooseVoice(speechSynthesis.getVoices(), document.documentElement.lang, navigator.languages);
    if (voice) return voice;
    await new Promise((later) => setTimeout(later, TRY_MS));
  }
}

/** The server puts the words on the board's first tag. */
const callOf = (html: string) =>
  parse(html.slice(0, html.indexOf(">") + 1)).firstElementChild?.getAttribute("data-call") ?? "";

globalThis.startCaller = async (first, hasNoVoice) => {
  const voice = await findVoice();
  if (!voice) return void hasNoVoice();
  let known = first;
  function say(text: string) {
    if (!text) return;
    // What has not been said by now is old news. A needless cancel can swallow the next words.
    if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();
    const words = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: plainTag(voice?.lang ?? "") });
    // Android also lists the languages that it has not downloaded.
    words.onerror = ({ error }) => NO_VOICE.includes(error) && hasNoVoice();
    speechSynthesis.speak(words);
  }
  function follow(input: Input, waiting: Tap[], now: number) {
    const [latest, news] = hear(known, input, waiting, now);
    known = latest;
    if (news) say(callOf(news.html));
  }
  return { say, follow };
};
