// Speaking, for the caller and for a lesson.
import { chooseVoice, plainTag } from "./voice.js";

export type Say = (text: string) => void;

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

/** Speaks in the page's language. `hasNoVoice` is called now, or once it turns out so. */
export async function findSpeaker(hasNoVoice: () => void): Promise<Say | undefined> {
  const voice = await findVoice();
  if (!voice) return void hasNoVoice();
  return (text) => {
    if (!text) return;
    // What has not been said by now is old news. A needless cancel can swallow the next words.
    if (speechSynthesis.speaking || speechSynthesis.pending) speechSynthesis.cancel();
    const words = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: plainTag(voice.lang) });
    // Android also lists the languages that it has not downloaded.
    words.onerror = ({ error }) => NO_VOICE.includes(error) && hasNoVoice();
    speechSynthesis.speak(words);
  };
}
