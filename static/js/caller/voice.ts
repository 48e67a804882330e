// Which of a device's voices the caller uses. No platform's order or default can be trusted.
export type Voice = Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "localService" | "default">;

// Apple's robotic and joke voices come first in its lists. Safari tells them by address, Chrome only by name.
const POOR_ADDRESS = /eloquence|com\.apple\.speech\.synthesis|espeak/i;
const POOR_NAMES = `Eddy Flo Grandma Grandpa Jacques Reed Rocko Sandy Shelley Fred Junior Kathy Ralph
  Albert Bad Bahh Bells Boing Bubbles Cellos Good Jester Organ Superstar Trinoids Whisper Wobble Zarvox`.split(/\s+/);
// A Mac translates its joke voices' names. They are all American, so its ordinary American voice is named here.
const GOOD = /premium|enhanced|natural|Samantha/i;
const CANTONESE = ["zh-HK", "zh-MO"];

/** As "zh-CN", from Android's "zh_CN_#Hans". Firefox there has "eng-US-f000" for "en-US". */
export function plainTag(tag: string) {
  const [first = "", ...rest] = tag.split(/[-_#]+/);
  if (!/^[a-z]{2,3}$/i.test(first)) return "";
  const region = rest.find((part) => /^[a-z]{2}$/i.test(part))?.toUpperCase();
  return new Intl.Locale(first).language + (region ? `-${region}` : "");
}

/** The best voice on the device for the page's language. `preferred` is the browser's list of languages. */
export function chooseVoice<V extends Voice>(voices: V[], page: string, preferred: readonly string[]) {
  const { language, region } = new Intl.Locale(page).maximize();
  const familiar = preferred.map(plainTag);
  function merit({ name, voiceURI, lang, default: isDefault }: Voice) {
    const tag = plainTag(lang);
    const weightiestFirst = [
      familiar.includes(tag) || !CANTONESE.includes(tag),
      !(POOR_ADDRESS.test(voiceURI) || POOR_NAMES.includes(name.split(" ")[0] ?? "")),
      tag.includes("-") && familiar.includes(tag),
      tag === `${language}-${region}`,
      GOOD.test(`${name} ${voiceURI}`),
      isDefault,
    ];
    return weightiestFirst.reduce((sum, holds) => 2 * sum + (holds ? 1 : 0), 0);
  }
  const own = voices.filter((voice) => voice.localService && plainTag(voice.lang).split("-")[0] === language);
  return own.sort((one, other) => merit(other) - merit(one))[0];
}
