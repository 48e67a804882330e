// The Read aloud switch. What speaks is in ../caller.ts, which is fetched only once the switch is on.
import type { Caller } from "../caller.js";
import { byId, element } from "../lib/dom.js";
import { readStored, writeStored } from "../lib/storage.js";
import { showNotice } from "../page/notice.js";
import { boardData, tablePath } from "./board.js";

const STORAGE_KEY = `caller ${tablePath}`;
const toggle = byId("caller");
const isOn = () => toggle?.getAttribute("aria-pressed") === "true";
export let caller: Caller | undefined;

function switchOff(why?: string) {
  caller = undefined;
  toggle?.setAttribute("aria-pressed", "false");
  writeStored(STORAGE_KEY, false);
  window.speechSynthesis?.cancel();
  if (why) showNotice(why);
}

function switchOn(greeting: string) {
  toggle?.setAttribute("aria-pressed", "true");
  writeStored(STORAGE_KEY, true);
  async function onload() {
    const { run = "", version } = boardData();
    const hasNoVoice = () => switchOff(_("This device has no voice of its own for this language."));
    const started = await startCaller({ run, version: Number(version) }, hasNoVoice);
    if (!isOn() || caller) return;
    caller = started;
    caller?.say(greeting);
  }
  const onerror = () => switchOff(_("The caller could not be loaded. Check the Wi-Fi, and try again."));
  document.head.append(element("script", "", { src: toggle?.dataset.script, onload, onerror }));
}

// iOS lets a page speak only once it has done so from a tap.
const unlock = () => window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));

toggle?.addEventListener("click", () => {
  if (isOn()) return switchOff();
  unlock();
  switchOn(_("The caller is on."));
});
if (toggle && readStored(STORAGE_KEY)) switchOn("");
if (isOn()) addEventListener("click", unlock, { once: true, capture: true });
