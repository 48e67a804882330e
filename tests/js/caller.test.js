import assert from "node:assert/strict";
import { test } from "node:test";
import { hear } from "../../static/js/caller/news.ts";
import { chooseVoice, plainTag } from "../../static/js/caller/voice.ts";

const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, default: false, ...more });
const apple = (name, lang, kind) => voice(name, lang, { voiceURI: `com.apple.${kind}.${name}`, default: true });

const SAFARI = [
  apple("Bulles", "en-US", "speech.synthesis.voice"),
  ...["en-GB", "de-DE", "zh-CN", "fr-FR"].map((lang) => apple("Eddy", lang, "eloquence")),
  ...Object.entries({ Karen: "en-AU", Daniel: "en-GB", Samantha: "en-US", Anna: "de-DE" })
    .concat(Object.entries({ Sinji: "zh-HK", Meijia: "zh-TW", Tingting: "zh-CN", Joana: "pt-PT", Luciana: "pt-BR" }))
    .map(([name, lang]) => apple(name, lang, "voice.compact")),
];
const MAC_CHROME = [
  ...["Albert", "Bulles", "Samantha"].map((name) => voice(name, "en-US")),
  ...["Eddy (Deutsch (Deutschland))", "Anna"].map((name) => voice(name, "de-DE")),
  voice("Google español", "es-ES", { localService: false }),
];
const named = (...tags) => tags.map((tag) => voice(tag, tag));
const ANDROID = named("yue_HK_#Hant", "zh_TW_#Hant", "zh_CN_#Hans", "es_US", "es_ES");
const ANDROID_FIREFOX = named("", "deu-DEU-f00", "eng-IN-f000", "eng-US-f000", "cmn-CN-default");
const CHROME_OS = [voice("eSpeak German", "de"), voice("Chrome OS Deutsch", "de-DE")];
const WINDOWS = [voice("David", "en-US"), voice("Zira", "en-US", { default: true })];

for (const [why, voices, page, preferred, expected] of [
  ["no joke voice", SAFARI, "en-GB", ["en-US", "en"], "Samantha"],
  ["the page's accent, on a phone that has none", SAFARI, "en-GB", ["fr-FR"], "Daniel"],
  ["the phone's accent", SAFARI, "en-GB", ["en-AU"], "Karen"],
  ["no robot", SAFARI, "de", ["de-DE"], "Anna"],
  ["a robot rather than silence", SAFARI, "fr", ["fr-FR"], "Eddy"],
  ["Brazil's Portuguese", SAFARI, "pt-BR", ["en-GB"], "Luciana"],
  ["Mandarin", SAFARI, "zh-Hans", ["zh-Hans"], "Tingting"],
  ["any Mandarin before Cantonese", named("zh-HK", "zh-TW"), "zh-Hans", ["en"], "zh-TW"],
  ["Cantonese in Hong Kong", SAFARI, "zh-Hans", ["zh-Hant-HK"], "Sinji"],
  ["no joke under a translated name", MAC_CHROME, "en-GB", ["fr"], "Samantha"],
  ["no robot known only by name", MAC_CHROME, "de", ["de"], "Anna"],
  ["nothing that is on the internet", MAC_CHROME, "es", ["es-ES"], undefined],
  ["Android's Chinese", ANDROID, "zh-Hans", ["en-US"], "zh_CN_#Hans"],
  ["Android's Spanish", ANDROID, "es", ["es-US"], "es_US"],
  ["never another language", ANDROID, "de", ["de"], undefined],
  ["three-letter English", ANDROID_FIREFOX, "en-GB", ["en-US"], "eng-US-f000"],
  ["three-letter German", ANDROID_FIREFOX, "de", ["de"], "deu-DEU-f00"],
  ["three-letter Mandarin", ANDROID_FIREFOX, "zh-Hans", ["en"], "cmn-CN-default"],
  ["no eSpeak", CHROME_OS, "de", ["de"], "Chrome OS Deutsch"],
  ["the system's choice among equals", WINDOWS, "en-GB", ["en-US"], "Zira"],
]) {
  test(`the voice: ${why}`, () => assert.equal(chooseVoice(voices, page, preferred)?.name, expected));
}

test("a voice is asked for under a tag that every engine reads", () => {
  assert.deepEqual(["zh_CN_#Hans", "eng-US-f000", "en_us", "de"].map(plainTag), ["zh-CN", "en-US", "en-US", "de"]);
});

const board = (version, tap, run = "a") => ({ run, version, recent: [{ id: tap }] });
const streamed = (version, silence, ...more) => ({ type: "streamed", board: board(version, ...more), silence });
const answer = (version, tap) => ({ type: "answer", reply: { board: board(version, tap) } });
const WAITING = [
  { id: "old", at: 0 },
  { id: "new", at: 9900 },
];

/** The versions that are read out at 10 s, by a page that opened on version 1. */
function said(...inputs) {
  let known = { run: "a", version: 1 };
  return inputs.flatMap((input) => {
    const [latest, news] = hear(known, input, WAITING, 10_000);
    known = latest;
    return news ? [news.version] : [];
  });
}

test("an entry that comes as an answer and on the stream is said once", () => {
  assert.deepEqual(said(answer(2, "new"), streamed(2, 0), streamed(3, 3000), answer(2, "new")), [2, 3]);
  assert.deepEqual(said(streamed(1, 0), streamed(2, 0, "new"), answer(2, "new")), [2]);
});

test("of entries that come together, the last is said", () => assert.deepEqual(said(streamed(4, 0)), [4]));

test("what was missed is never said, however it comes", () => {
  const noAnswer = { type: "answer", reply: null };
  assert.deepEqual(said(noAnswer, answer(2, "theirs"), streamed(2, 10_000), streamed(2, 0), streamed(3, 0)), [3]);
});

test("a tap that waited for the line is old news, and a fresh one is not", () => {
  assert.deepEqual(said(streamed(2, 0, "old"), answer(3, "old"), streamed(4, Infinity, "new")), [4]);
});

test("a restored backup is silent, and its next entry is said", () => {
  assert.deepEqual(said(streamed(9, 0), streamed(5, 0, "", "b"), streamed(6, 0, "", "b")), [9, 6]);
});
