// The caller's voice. Only a page on which it is switched on loads this: see table/caller.ts.
import { hear, type Known } from "./caller/news.js";
import { findSpeaker, type Say } from "./caller/speaker.js";
import { parse } from "./lib/dom.js";
import type { Input, Tap } from "./table/machine/state.js";

export type Caller = { say: Say; follow(input: Input, waiting: Tap[], now: number): void };
declare global {
  var startCaller: (known: Known, hasNoVoice: () => void) => Promise<Caller | undefined>;
}

/** The server puts the words on the board's first tag. */
const callOf = (html: string) =>
  parse(html.slice(0, html.indexOf(">") + 1)).firstElementChild?.getAttribute("data-call") ?? "";

globalThis.startCaller = async (first, hasNoVoice) => {
  const say = await findSpeaker(hasNoVoice);
  if (!say) return;
  let known = first;
  const follow: Caller["follow"] = (input, waiting, now) => {
    const [latest, news] = hear(known, input, waiting, now);
    known = latest;
    if (news) say(callOf(news.html));
  };
  return { say, follow };
};
