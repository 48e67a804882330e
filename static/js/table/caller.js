// The caller: says each entry's few words once, in a voice on this device, so that no name leaves it.
import { byId } from "../lib/dom.js";
import { readStored, writeStored } from "../lib/storage.js";
import { showNotice } from "../page/notice.js";
import { afterSwap, tablePath } from "./board.js";

const STORAGE_KEY = `caller ${tablePath}`;

const speech = window.speechSynthesis;
const toggle = byId("caller");
const { lang } = document.documentElement;
let on = Boolean(readStored(STORAGE_KEY));

function findVoice() {
  const tag = (voice) => voice.lang.replace("_", "-");
  const own = (speech?.getVoices() ?? []).filter((voice) => voice.localService && tag(voice).split("-")[0] === lang.split("-")[0]);
  // Most Chinese voices that are not for the mainland speak Cantonese.
  return own.find((voice) => [lang, navigator.language, "zh-CN"].includes(tag(voice))) ?? own[0];
}

export function callOut(text) {
  const voice = on && findVoice();
  if (!voice) return;
  // What has not been said by now is old news.
  speech.cancel();
  speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}

function switchTo(wanted) {
  on = wanted;
  writeStored(STORAGE_KEY, on);
  toggle?.setAttribute("aria-pressed", on);
}

toggle?.addEventListener("click", () => {
  if (!on && !findVoice()) return showNotice(_("This device has no voice of its own for this language."));
  switchTo(!on);
  // iOS lets a page speak only once it has done so from a tap.
  if (on) callOut(_("The caller is on."));
  else speech.cancel();
});

afterSwap.listen(({ now, next, own }) => {
  const entries = next.version - now.version;
  if (next.call && (entries === 1 || (own && entries > 0))) callOut(next.call);
});

toggle?.setAttribute("aria-pressed", on);
// Some browsers list their voices only a while after they are first asked.
setTimeout(findVoice, 1000);
if (on) addEventListener("click", () => speech?.speaking || callOut(""), { once: true, capture: true });
